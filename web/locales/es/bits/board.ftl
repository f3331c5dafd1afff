xor-the-heads = XOR de las casillas con 1, una a una
choose-a-group = Cada [grupo de paridad](#group) es medio tablero. Elige uno en la tabla para contar sus unos.
xor-nothing = No hay unos, así que el total se queda en *0*. Ese es el número del tablero.
xor-start = Empieza en 0 y haz [XOR](#xor) con el número de cada casilla que muestre 1.
xor-last = El último 1 está en la casilla { $square }: { $before } XOR { $square } = *{ $total }*. Los grupos dan el mismo número.
xor-step = Paso { $done } de { $heads }: la casilla { $square } muestra 1. El total pasa a ser { $before } XOR { $square } = *{ $total }*.
counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
turned = { $is-heads ->
    [yes] La casilla { $square } ahora muestra 1.
   *[no] La casilla { $square } ahora muestra 0.
}
filled = { $is-heads ->
    [yes] Todas las monedas muestran 1.
   *[no] Todas las monedas muestran 0.
}
typing-help = Escribe 1 o 0 por cada moneda. Primero va la casilla 0, y luego fila por fila. También sirven las celdas de una hoja de cálculo.
symbol-is-heads = { $symbol } significa 1
by-xor = XOR de unos
next-head = Siguiente 1
all-heads = Todo unos
all-tails = Todo ceros
to-nim = Abrir los unos como montones de Nim
this-head = Esta casilla
