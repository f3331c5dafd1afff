name = Busca el patrón
about = Colorea las posiciones ganadoras y perdedoras del Nim, y pon a prueba lo que afirmas.
headline = ¿Con qué montones pierdes?
for-the-mover = Empiezas tú.

chart = Diagrama
strip-axis = Cada celda es un montón de fichas.
grid-axes = La celda 3,5 tiene 3 en el montón A y 5 en el B.
third-is = El montón C tiene *{ $size }*.
third-pile = Elige el tamaño del montón C.
pile-of = El montón { $pile } tiene { $size }
win = ganadora
loss = perdedora
blank = en blanco
win-letter = G
loss-letter = P
summary = El montón C que da una posición perdedora
corner = A \ B

how-to = { $is-strip ->
    [yes] Las flechas muestran adónde lleva cada jugada. Empieza en 0 y *elige cada montón* con el que [pierdes seguro](#losing-position).
   *[no] Las celdas de borde discontinuo están a una jugada. Empieza arriba a la izquierda y *elige cada celda* en la que [pierdes seguro](#losing-position).
}
you-say = { $wins ->
    [yes] Dices que la posición *{ $piles }* es ganadora. Entonces alguna jugada debe llevar a una perdedora.
   *[no] Dices que la posición *{ $piles }* es perdedora. Entonces ninguna jugada puede llevar a una perdedora.
}
nothing-yet = Todavía no hay nada coloreado. Primero elige una celda.
right-so-far = { $count ->
    [one] *✓ Bien hasta ahora.* Queda { $count } celda en blanco.
   *[other] *✓ Bien hasta ahora.* Quedan { $count } celdas en blanco.
}
ended = { $wins ->
    [yes] En *{ $piles }* no queda ninguna jugada. Yo hice la última, así que ganaste.
   *[no] En *{ $piles }* no queda ninguna jugada. Yo hice la última, así que perdiste.
}
can-win = Desde *{ $piles }* puedes ganar: quita *{ $count } de { $pile }*. Así me dejas { $left }, que es una posición perdedora.
cannot-win = Desde *{ $piles }*, cualquier jugada me deja una posición ganadora.
answered-by = Si dejas { $left }, yo quito *{ $count } de { $pile }*.
would-be-last = Si dejas { $left }, habrás hecho la última jugada.
finished = *✓ Todo correcto.*
notice-strip = Mira los huecos entre las posiciones perdedoras. Cuéntale a alguien cómo sigue la tira.
notice-grid = ¿Dónde están las posiciones perdedoras? ¿Qué pasa si se añade un tercer montón?
notice-sheet = Compara esta cuadrícula con las demás. ¿Puedes adivinar la siguiente?
notice-summary = La tabla muestra el menor montón C que convierte cada pareja en una posición perdedora. ¿Qué observas?
notice-binary = La tabla muestra el montón C que convierte cada pareja en una posición perdedora. Escribe A, B y C en [binario](#binary), uno debajo de otro. ¿Qué observas?

claim = { $wins ->
    [yes] Dices que la posición *{ $piles }* es ganadora para quien tiene el turno, así que empiezas tú.
   *[no] Dices que la posición *{ $piles }* es perdedora para quien tiene el turno, así que empieza la máquina.
}
claim-holds = Ganaste contra un juego perfecto, así que *tu afirmación es cierta*.
claim-fails = No había forma de ganar, así que *tu afirmación es falsa*.
claim-unsettled = Desperdiciaste una victoria, así que esta partida no lo decide.

colour-as = Colorear como
a-loss = Pierde
a-win = Gana
rest-are-wins = Las demás ganan
test-it = Ponerlo a prueba contra la máquina
back-to-chart = Volver a tu diagrama
piles = Montones
fresh-chart = Otra regla empieza un diagrama nuevo. Con «Deshacer» recuperas el tuyo.
try-two = Probar con dos montones
try-three = Probar con tres montones
next-grid = Siguiente cuadrícula
not-marks = Debe tener hasta { $limit } letras: w para ganadora, l para perdedora y x para una celda en blanco.
