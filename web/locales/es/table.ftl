group = Grupo de paridad
column = Columna
number = Número
count-group = Contar el grupo { $group }

heads = N.º de caras
ones = N.º de unos
checksum = Tablero dice
key = Llave
flip = Volteo
nim-sum = Suma nim

odd-is-one = impar es 1
if-they-differ = 1 si difieren
after-the-move = tras la jugada
