from-a-board = Un 1 en la casilla 5 pasa a ser un montón de 5. El tablero dice *{ $number }* y la [suma nim](#nim-sum) es *{ $nim-sum }*: es la misma tabla.
