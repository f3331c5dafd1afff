name = Tableros pequeños
about = Inventa tu propio código para dos, tres o cuatro monedas.

invitation = Inventa un código para { $n } monedas
task = Hay una [llave](#key) bajo una moneda. Volteas *una* para decirle al conejo dónde. Cada línea es un volteo.
goal = Consigue un ✓ en los { $count } tableros
need-must-flip = Un tablero gana su ✓ si con un volteo puedes mandar al conejo a *cualquier moneda*.
need-may-pass = Un tablero gana su ✓ si con un volteo, o ninguno, puedes mandar al conejo a *cualquier moneda*.

first-step = Al ver cada tablero, ¿bajo qué moneda busco? *Toca un ?* para decírmelo.
tap-again = Toca otra vez para pasar a la siguiente casilla.
impossible = Con { $n } monedas, ningún código funciona
blue = Azul es «llave a la izquierda». Un tablero tiene 3 volteos para 3 sitios, así que *solo uno* debe llevar al azul.
proof = *Toca tableros* para hacerlos azules. Cada volteo que lleva al azul da un punto.
blue-dots = { $blue } en azul: *{ $dots } ●*
dots-needed = Hacen falta { $count } puntos, uno por tablero.
in-threes = Cada tablero azul da { $n }. *De { $n } en { $n } no se llega a { $count }.*
works = *✓ ¡Funciona!* Siempre puedes llevarme a la llave.
try-search = ¿Será posible?
try-passing = ¿Y si el volteador puede pasar?
try-flipping = Ahora inténtalo sin pasar
try-squares = Ahora, con { $n } monedas
try-sizes = Ver qué tamaños funcionan

wins-all = Este código gana en los { $cases } casos
wins-some = Este código gana en { $won } de { $cases } casos
always-a-reply = Elija el tablero y la llave que elija el guardián, el volteador tiene respuesta.
warden-wins = El guardián gana con *{ $board }* y la llave *{ $key }*. El volteador puede dejar { $boards }, y ninguno significa { $key }.


now-means = { $board } significa { $key }.
means-nothing = { $board } no tiene significado.
found = Códigos que funcionan: { $count }.

view = Vista
square = Cuadrado
cube = Cubo
four-cube = 4-cubo
table = Tabla
which-sizes = ¿Qué tamaños?
coins = Monedas
flipper = Volteador
must-flip = Debe voltear
may-pass = Puede pasar
clear = Borrar

replies = La respuesta del volteador a cada tablero y llave
board = Tablero
meaning = Indica
key = Llave { $key }
flip = voltea { $square }
pass = pasa
lost = *✕ pierde*

known = Prueba un código conocido
xor = XOR
    .about = Haz [XOR](#xor) con los números de casilla de las caras, como en el tablero de ajedrez.
    .about-three = Numera las casillas 1, 2, 3 y haz el XOR de las caras. Los totales 1, 2, 3 significan las casillas 0, 1, 2. El total que sobra, 0, también significa la casilla 0.
same = Iguales o distintas
    .about = Monedas iguales significan 0, y monedas distintas significan 1. Pruébalo pudiendo pasar y sin poder pasar.
odd-one-out = La distinta
    .about = Todas iguales significa 0. La distinta en el medio significa 1, y en un extremo, 2. Pruébalo pudiendo pasar y sin poder pasar.
modulo = Sumar módulo n
    .about = Suma los números de casilla de las caras y quédate con el resto de dividir entre el número de casillas. Pero un volteo puede restar en vez de sumar.

searching = Buscando… { $count } hasta ahora.
out-of-must-flip = de los { $count } códigos funcionan, si hay que voltear.
out-of-may-pass = de los { $count } códigos funcionan, si se puede pasar.
previous = Anterior
showing = Se muestra el { $index } de { $count }.

argument = Por qué solo funcionan las potencias de dos
which-work = Elige un número de casillas y mira si algún código funciona.
to-boards = Volver a los tableros
size = Tamaño
one-flip = Hay { $power } tableros. Cada uno tiene { $n } volteos para señalar { $n } sitios: *justo uno* por sitio.
share-out = Los tableros azules significan la casilla 0. Cada uno está a un volteo de { $n } tableros, así que hacen falta *{ $power } ÷ { $n }*.
divides = { $power } ÷ { $n } = *{ $count }*, un número entero. Aquí funciona el código del tablero de ajedrez.
does-not-divide = { $power } ÷ { $n } = { $count }, *resto { $remainder }*. No se puede colorear parte de un tablero, así que *ningún código funciona*.
passing-still-works = Si el volteador puede pasar, con { $n } casillas sigue funcionando.
passing-works = Si el volteador puede pasar, con { $n } casillas sí funciona: numéralas desde 1, y haz que pasar represente la casilla 0.
passing-fails = Aunque el volteador pueda pasar, se sabe que con { $n } casillas no funciona (OEIS A157887).
passing-unknown = Si el volteador puede pasar, este argumento no dice nada, y no afirmamos nada sobre { $n } casillas.
