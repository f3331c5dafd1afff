name = Tablero
title = Un volteo señala cualquier casilla
puzzle = Coloca las monedas y esconde la llave. Voltea una, y quien vea solo las monedas podrá hallarla. [La historia](#story)

which-coin = ¿Qué moneda voltearías?
xor-the-heads = XOR de las caras, una a una
which-groups = ¿Qué grupos son impares?
says = El tablero dice { $checksum }
guesser-reads = ¡La llave está en la { $checksum }!
flip-square = Voltea la casilla { $square }
flip-labelled = Voltea la casilla { $square } ({ $label })

named-groups = { $groups ->
    [1] el grupo { $groups }
   *[other] los grupos { $groups }
}
predict = La llave está bajo la casilla *{ $key }*. Di tu respuesta, y luego pulsa Grupos.
choose-a-group = Cada [grupo de paridad](#group) es medio tablero. Elige uno en la tabla para contar sus caras.
flip-reason = { $groups ->
    [0] El tablero ya dice *{ $key }*. La casilla 0 no está en ningún [grupo de paridad](#group): no cambia nada.
    [1] Cambia el [grupo de paridad](#group) { $groups }, y el tablero dice *{ $key }*.
   *[other] Cambian los [grupos de paridad](#group) { $groups }, y el tablero dice *{ $key }*.
}
after-flip = { $groups ->
    [0] La casilla 0 no cambió ningún grupo. El tablero sigue diciendo *{ $key }*.
   *[other] La casilla { $square } cambió { named-groups }. Ahora el tablero dice *{ $key }*.
}
xor-nothing = No hay caras, así que el total se queda en *0*. Ese es el número del tablero.
xor-start = Empieza en 0 y haz [XOR](#xor) con el número de casilla de cada cara.
xor-last = La última cara está en la casilla { $square }: { $before } XOR { $square } = *{ $total }*. Los grupos dan el mismo número.
xor-step = La cara { $done } de { $heads } está en la casilla { $square }. El total pasa a ser { $before } XOR { $square } = *{ $total }*.

counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
}
turned = { $is-heads ->
    [yes] La casilla { $square } ahora muestra cara.
   *[no] La casilla { $square } ahora muestra cruz.
}
key-hidden = La llave está bajo la casilla { $key }.
filled = { $is-heads ->
    [yes] Todas las monedas muestran cara.
   *[no] Todas las monedas muestran cruz.
}
new-board = Un tablero nuevo de { $squares } casillas, con { counted-heads }.
undone = Deshecho. El tablero tiene { counted-heads }.
redone = Rehecho. El tablero tiene { counted-heads }.

type-or-paste = O escribe o pega las monedas
typing-help = C o 1 es cara; X o 0 es cruz. Primero va la casilla 0, y luego fila por fila. También sirven las celdas de una hoja de cálculo.
symbol-is-heads = { $symbol } es cara
read = { $rows ->
    [one] Se leyó { $rows } fila de { $width }, con { counted-heads }.
   *[other] Se leyeron { $rows } filas de { $width }, con { counted-heads }.
}
key-stayed = La llave sigue bajo la casilla { $key }.
key-moved = Este tablero no tiene casilla { $old-key }, así que la llave pasó a la casilla { $key }.

show-coins = Monedas
show-groups = Grupos
show-number = Número
show-flip = Volteo
make-flip = Hacer el volteo
step-by-step = Paso a paso
another = Otras monedas
method = Método
by-groups = Contar grupos
by-xor = XOR de caras
next-head = Siguiente cara
to-the-end = Hasta el final
labels = Etiquetas
decimal = Decimal
binary = Binario
chess = Ajedrez
no-labels = Ninguna
all-heads = Todo caras
all-tails = Todo cruces
to-nim = Abrir las caras como montones de Nim

fool-us = Intenta engañarnos
learn = Aprende el truco

row-before = Antes
row-flipped = Volteada
now-the-key = la llave
total-so-far = Total parcial
this-head = Esta cara
new-total = Nuevo total
from-the-groups = según los grupos
keys-square = Llave (casilla)
