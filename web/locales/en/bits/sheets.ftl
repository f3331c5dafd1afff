row-heads = Ones
reminder = Only ones count. The 2s parity group is every row or column marked 2. Write 1 for odd, and 0 for even.
board-described = { $squares } squares. Ones on: { $heads }
