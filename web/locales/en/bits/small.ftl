xor =
    .about = [XOR](#xor) the numbers of the squares that show 1, as on the chessboard.
    .about-three = Number the squares 1, 2, 3 and XOR those that show 1. Totals 1, 2, 3 mean squares 0, 1, 2. The spare total, 0, also means square 0.
modulo =
    .about = Add the numbers of the squares that show 1, and keep the remainder on dividing by the number of squares. But a flip may subtract instead of add.
