xor =
    .about = Haz [XOR](#xor) con los números de las casillas que muestran 1, como en el tablero de ajedrez.
    .about-three = Numera las casillas 1, 2, 3 y haz el XOR de las que muestran 1. Los totales 1, 2, 3 significan las casillas 0, 1, 2. El total que sobra, 0, también significa la casilla 0.
modulo =
    .about = Suma los números de las casillas que muestran 1 y quédate con el resto de dividir entre el número de casillas. Pero un volteo puede restar en vez de sumar.
