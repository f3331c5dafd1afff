name = Voltear tortugas
mock = Falsas tortugas
about = Un juego con monedas que es un Nim disfrazado.
turning-rule = Voltea una *cara* para que quede en cruz. Si quieres, voltea también *una* moneda a su izquierda, sea cara o cruz.
mock-rule = Voltea una *cara* para que quede en cruz. Si quieres, voltea también *una o dos* monedas a su izquierda, sean cara o cruz.
last-move-wins = Gana quien deja la fila *sin caras*.
who-can-win = { $is-mock ->
    [yes] Falsas tortugas: ¿quién puede ganar?
   *[no] Voltear tortugas: ¿quién puede ganar?
}
verdict = { $nim-sum ->
    [0] Los montones de las caras tienen suma nim *{ $nim-sum }*. Cualquier jugada la cambia, y eso le da al rival una jugada ganadora.
   *[other] Los montones de las caras tienen suma nim *{ $nim-sum }*. Una jugada ganadora la deja en 0.
}

named-coins = { $coins ->
    [1] la moneda { $coins }
   *[other] las monedas { $coins }
}
how-to-move = *Elige una cara* y cualquier moneda que quieras voltear con ella. Luego pulsa el botón que hay bajo la fila.
turn = { $coins ->
    [0] Voltear las elegidas
    [1] Voltear la { $coins }
   *[other] Voltear { $coins }
}
turned = { $player ->
    [first] El jugador 1 volteó { named-coins }.
    [second] El jugador 2 volteó { named-coins }.
    [you] Volteaste { named-coins }.
   *[computer] La máquina volteó { named-coins }.
}
no-coin = Primero elige una cara.
too-many = En una jugada se voltean como máximo { $count } monedas. Vuelve a pulsar una de las elegidas para soltarla.
not-heads = La moneda { $coin } muestra cruz. La moneda elegida que esté más a la derecha debe ser una cara.
show-coins = Monedas
show-piles = Montones
to-win-turn = Para ganar, voltea
try-longer = Probar con { $count } monedas
try-mock = Probar Falsas tortugas

piles-are = { $is-mock ->
    [yes] Cada cara se comporta como el *montón de Nim* que tiene encima. Escribe esos tamaños en binario. ¿Qué tienen en común?
   *[no] Una cara en la moneda 5 se comporta como un *montón de Nim* de 5. Elige una jugada y observa los montones.
}
like-taking-all = Es como quitar todo el montón de { $size }.
like-taking = Es como quitar *{ $count }* del montón de { $size } para dejar { $left }. { $cancels ->
    [yes] Ya había un montón de { $left }, y dos montones iguales *se anulan*.
   *[no] La nueva cara es ese montón más pequeño.
}
like-mock = Eso cambia la suma nim igual que reducir el montón de { $size } a *{ $left }*.
head = Cara en la { $coin }

row = Fila de monedas
coin = { $is-heads ->
    [yes] Moneda { $coin }, cara
   *[no] Moneda { $coin }, cruz
}
head-with-pile = Moneda { $coin }, cara, como un montón de { $value }
heads-on = { $coins ->
    [0] No hay caras.
    [1] Hay una cara en la moneda { $coins }.
   *[other] Hay caras en las monedas { $coins }.
}
nim-sum-is = La suma nim es *{ $nim-sum }*.
would-have-won = Se ganaba volteando { named-coins }.

rules = Reglas
random-row = Fila al azar de
type-coins = O escribe las monedas
typing-help = Por ejemplo, XXCXCXC. Hasta 32 monedas, empezando por la moneda 1.
read = { $count ->
    [one] Se leyó { $count } moneda.
   *[other] Se leyeron { $count } monedas.
}
last-wins-only = Los juegos de tortugas solo están resueltos cuando la última jugada gana.

needs-coins = La búsqueda de este juego necesita { $count } monedas.
hunt-name = Las filas perdedoras
hunt-headline = Encuentra las { $count } filas perdedoras
how-to-hunt = Voltea monedas para formar una fila en la que quien tiene el turno *pierda seguro*.
this-loses = Esta fila pierde
refuted = Quien tiene el turno gana volteando *{ named-coins }*. ¿Qué tipo de fila tiene que quedar entonces?
make-that-move = Hacer esa jugada
found = { $is-empty ->
    [yes] Sin caras, no hay jugada.
   *[no] Cualquier jugada desde ella tiene respuesta.
} Has encontrado *{ $count } de { $total }*.
far-apart = Dos cualesquiera de estas filas difieren en al menos *{ $count }* monedas. ¿Dónde más sería útil eso?
all-hamming = { $is-mock ->
    [yes] De estas { $total } filas, { $count } pasan todas las comprobaciones del *código de Hamming extendido*. Son exactamente sus bloques.
   *[no] De estas { $total } filas, { $count } pasan todas las comprobaciones del *código de Hamming*. Son exactamente sus bloques.
}
check-as-block = Comprobar la última fila como bloque de Hamming
