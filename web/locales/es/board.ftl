name = Tablero

which-coin = ¿Qué moneda voltearías?
xor-the-heads = XOR de las caras, una a una
which-groups = ¿Qué grupos son impares?
spells = El tablero indica { $checksum }
guesser-reads = El adivino lee { $checksum }: la llave
turn-over = Voltea la casilla { $square }
turn-over-labelled = Voltea la casilla { $square } ({ $label })

named-groups = { $groups ->
    [1] el grupo { $groups }
   *[other] los grupos { $groups }
}
predict = La llave está bajo la casilla *{ $key }*. Haz una predicción y luego mira el procedimiento paso a paso.
choose-a-group = Cada grupo es la mitad del tablero, y solo cuentan sus caras. Elige un grupo en la tabla para ir contándolas. El cero es par.
flip-reason = { $groups ->
    [0] El tablero ya indica la llave, { $key }, pero hay que voltear una moneda. La casilla 0 no está en ningún grupo, así que no cambia nada.
   *[other] Las monedas indican un número: ahora, { $checksum }. La llave está bajo la casilla { $key }. Voltear la { $square } cambia { named-groups } (las barras rellenas), y entonces indican { $key }.
}
after-flip = { $groups ->
    [0] Voltear la casilla 0 no cambió ningún grupo. Las monedas siguen indicando *{ $key }*.
   *[other] Voltear la casilla { $square } cambió { named-groups }. Ahora las monedas indican *{ $key }*, así que el adivino no necesita nada más para encontrar la llave.
}
xor-nothing = No hay caras, así que el total se queda en *0*. Esa es la suma de control.
xor-start = Empieza en 0 y haz XOR con el número de casilla de cada cara. XOR escribe 1 donde dos dígitos binarios difieren y 0 donde coinciden.
xor-last = La última cara está en la casilla { $square }: { $before } XOR { $square } = *{ $total }*. Esa es la suma de control, la misma que dan los grupos.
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
show-checksum = Suma
show-flip = Volteo
make-flip = Hacer el volteo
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
about-groups = Las barras marcan *grupos* de casillas. Suma los grupos con un número impar de caras: eso es lo que *indica* el tablero.

fool-us = Intenta engañarnos
    .about = Esconde la llave. La encontraremos.
learn = Aprende el truco
    .about = Empieza con solo dos monedas.

row-before = Antes
    .note = suma anterior
row-turned = Volteada
now-the-key = ahora, la llave
total-so-far = Total parcial
this-head = Esta cara
new-total = Nuevo total
from-the-groups = según los grupos
of-the-board = del tablero
keys-square = Llave (casilla)
