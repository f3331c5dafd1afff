name = Tableros pequeños
about = Inventa tu propio código para dos, tres o cuatro monedas.

invitation = Inventa una estrategia para { $n } monedas
task = Aquí están las { $count } formas en que pueden quedar { $n } monedas. Cada línea es un volteo. Desde cualquier tablero, el volteador debe poder señalar cualquier casilla.

first-step = Yo solo veo las monedas. *Elige cualquier tablero* para decirme qué casilla significa. Elígelo otra vez para pasar a la casilla siguiente.
still-blank = { $count ->
    [one] *Un tablero* sigue sin significado.
   *[other] *{ $count } tableros* siguen sin significado.
} Elige un tablero para darle uno o para cambiárselo.
beaten = Todos los tableros tienen significado, pero el guardián aún puede ganar. Cambia el significado de un tablero que el volteador pueda dejar.
impossible = Nadie puede lograrlo: con { $n } casillas, *ninguna estrategia funciona*. ¿Y si yo pudiera dejar las monedas como están?
works = *¡Funciona!* Esconda donde esconda la llave el guardián, las monedas pueden señalarla.
try-search = ¿Será posible?
try-passing = Permitir pasar al volteador
try-flipping = Ahora inténtalo sin pasar
try-squares = Ahora, con { $n } casillas
try-sizes = Ver qué tamaños funcionan

wins-all = Esta estrategia gana en los { $cases } casos
wins-some = Esta estrategia gana en { $won } de { $cases } casos
always-a-reply = Elija el tablero y la llave que elija el guardián, el volteador tiene respuesta.
not-yet = El guardián coloca *{ $board }* con la llave bajo la casilla *{ $key }*. El volteador puede dejar { $boards }. Ninguno de ellos significa { $key } todavía.
warden-wins = El guardián gana con *{ $board }* y la llave bajo la casilla *{ $key }*. El volteador solo puede dejar { $boards }, y ninguno significa { $key }.

means = significa

now-means = { $board } significa { $key }.
means-nothing = { $board } no tiene significado.
found = Estrategias que funcionan: { $count }.

view = Vista
square = Cuadrado
cube = Cubo
four-cube = 4-cubo
table = Tabla
which-sizes = ¿Qué tamaños?
squares = Casillas
flipper = Volteador
must-flip = Debe voltear
may-pass = Puede pasar
clear = Borrar

replies = La respuesta del volteador a cada tablero y llave
board = Tablero
meaning = Indica
key = Llave { $key }
turn = voltea { $square }
pass = pasa
lost = *✕ pierde*

known = Prueba una estrategia conocida
xor = XOR
    .about = Haz XOR con los números de casilla de las caras, como en el tablero de ajedrez.
    .about-three = Numera las casillas 1, 2, 3 y haz el XOR de las caras. Los totales 1, 2, 3 significan las casillas 0, 1, 2. El total que sobra, 0, también significa la casilla 0.
same = Iguales o distintas
    .about = Monedas iguales significan 0, y monedas distintas significan 1. Pruébala pudiendo pasar y sin poder pasar.
odd-one-out = La distinta
    .about = Todas iguales significa 0. La distinta en el medio significa 1, y en un extremo, 2. Pruébala pudiendo pasar y sin poder pasar.
modulo = Sumar módulo n
    .about = Suma los números de casilla de las caras y quédate con el resto de dividir entre el número de casillas. Pero un volteo puede restar en vez de sumar.

how-many = ¿Cuántas estrategias funcionan?
searching = Buscando… { $count } hasta ahora.
out-of-must-flip = de un total de { $count }, si el volteador debe voltear.
out-of-may-pass = de un total de { $count }, si el volteador puede pasar.
previous = Anterior
showing = Se muestra la { $index } de { $count }.

argument = Por qué solo funcionan las potencias de dos
size = Tamaño
one-neighbour = Hay { $power } tableros. Desde cada uno, el volteador puede llegar a otros { $n }, y hay { $n } llaves posibles. Así que cada llave debe ser el significado de *exactamente un* vecino.
share-out = Elige una llave. Cada tablero es vecino de exactamente un tablero con ese significado, y cada uno de estos es vecino de { $n } tableros. Así que *{ $power } ÷ { $n }* tableros tienen ese significado.
divides = { $power } ÷ { $n } = *{ $count }*, un número entero. Hay estrategias posibles, y XOR es una de ellas.
does-not-divide = { $power } ÷ { $n } = { $count }, *resto { $remainder }*. No es un número entero de tableros, así que *ninguna estrategia funciona*. Solo una potencia de dos divide a una potencia de dos.
passing-still-works = Si el volteador puede pasar, con { $n } casillas sigue funcionando.
passing-works = Si el volteador puede pasar, con { $n } casillas sí funciona: numéralas desde 1, y haz que pasar represente la casilla 0.
passing-fails = Aunque el volteador pueda pasar, se sabe que con { $n } casillas no funciona (OEIS A157887).
passing-unknown = Si el volteador puede pasar, este argumento no dice nada, y no afirmamos nada sobre { $n } casillas.
