name = Voltear tortugas
mock = Falsas tortugas
about = Voltea tortugas y descubre el Nim que se esconde en la fila.
turning-rule = Voltea una tortuga que esté *de pie*. Puedes voltear también *una tortuga* con un número menor.
mock-rule = Voltea una tortuga que esté *de pie*. Puedes voltear también *una o dos tortugas* con números menores.
last-move-wins = Gana quien no deja *ninguna de pie*.
who-can-win = { $is-mock ->
    [yes] Falsas tortugas: ¿quién puede ganar?
   *[no] Voltear tortugas: ¿quién puede ganar?
}
verdict = { $nim-sum ->
    [0] Los montones tienen [suma nim](#nim-sum) *{ $nim-sum }*. Cualquier jugada la cambia, y entonces el rival puede ganar.
   *[other] Los montones tienen [suma nim](#nim-sum) *{ $nim-sum }*. Para ganar, déjala en 0.
}

named-turtles = { $turtles ->
    [1] la tortuga { $turtles }
   *[other] las tortugas { $turtles }
}
how-to-move = *Elige una tortuga que esté de pie.*
example = Una jugada
how-to-finish = { $has-room ->
    [yes] Pulsa *Voltear*, o elige antes otra tortuga con un número menor.
   *[no] Ahora pulsa *Voltear*.
}
pick-a-larger = Ahora elige una tortuga *de pie* con un número mayor que { $turtle }.
flip = { $turtles ->
    [0] Voltear
   *[other] Voltear { $turtles }
}
flipped = { $player ->
    [first] El jugador 1 volteó { named-turtles }.
    [second] El jugador 2 volteó { named-turtles }.
    [you] Volteaste { named-turtles }.
   *[computer] La máquina volteó { named-turtles }.
}
none-picked = Primero elige una tortuga que esté de pie.
too-many = En una jugada se voltean como máximo { $count } tortugas. Vuelve a pulsar una para soltarla.
not-standing = La tortuga { $turtle } está boca arriba. La de mayor número que elijas debe estar de pie.
show-turtles = Tortugas
show-piles = Montones
working = Procedimiento
to-win-flip = Para ganar, voltea
try-longer = Probar con { $count } tortugas
try-mock = Probar Falsas tortugas

piles-are = { $is-mock ->
    [yes] Cada tortuga de pie se juega como el *montón de Nim* que tiene encima. Escribe los tamaños en [binario](#binary). ¿Qué tienen en común?
   *[no] La tortuga 5, de pie, se juega como un *montón de Nim* de 5. Elige una tortuga y observa los montones.
}
like-taking-all = Es como quitar todo el montón de { $size }.
like-taking = Es como quitar *{ $count }* del montón de { $size } para dejar { $left }. { $cancels ->
    [yes] Ya había un montón de { $left }, y dos montones iguales *se anulan*.
   *[no] La tortuga que se levanta es ese montón más pequeño.
}
like-mock = Eso cambia la suma nim igual que reducir el montón de { $size } a *{ $left }*.
numbered = Tortuga { $turtle }

row = Fila de tortugas
spoken = { $is-standing ->
    [yes] Tortuga { $turtle }, de pie
   *[no] Tortuga { $turtle }, boca arriba
}
with-pile = Tortuga { $turtle }, de pie, como un montón de { $value }
standing = { $turtles ->
    [0] No hay ninguna tortuga de pie.
    [1] La tortuga { $turtles } está de pie.
   *[other] Las tortugas { $turtles } están de pie.
}
nim-sum-is = La suma nim es *{ $nim-sum }*.
would-have-won = Se ganaba volteando { named-turtles }.

rules = Reglas
random-row = Fila al azar de
type-row = O escribe la fila
typing-help = Por ejemplo, XXCXCXC, donde C está de pie. Hasta 32 tortugas.
read = { $count ->
    [one] Se leyó { $count } tortuga.
   *[other] Se leyeron { $count } tortugas.
}
last-wins-only = Los juegos de tortugas solo están resueltos cuando la última jugada gana.

needs-turtles = Una fila de este juego necesita { $count } tortugas.
hunt-name = Las filas perdedoras
hunt-headline = Encuentra las { $count } filas perdedoras
none-standing = Ninguna
shelf = *{ $count }* de pie
how-to-hunt = Forma una [fila perdedora](#losing-position), donde pierde quien mueve. Por ejemplo, *toca las tortugas* { $turtles }.
the-game = Estas son las reglas.
test-row = Comprobar esta fila
found-so-far = Llevas *{ $count } de { $total }*
refuted = Quien tiene el turno gana volteando *{ named-turtles }*. ¿Qué tipo de fila tiene que quedar entonces?
make-that-move = Hacer esa jugada
found = { $is-empty ->
    [yes] Sin ninguna de pie, no hay jugada.
   *[no] Cualquier jugada desde ella tiene respuesta.
} Has encontrado *{ $count } de { $total }*.
far-apart = Dos filas cualesquiera difieren en al menos *{ $count }* tortugas. ¿Dónde sería útil eso?
all-hamming = { $is-mock ->
    [yes] De estas { $total } filas, { $count } pasan todas las comprobaciones del [código de Hamming extendido](#hamming-code). Son exactamente sus bloques.
   *[no] De estas { $total } filas, { $count } pasan todas las comprobaciones del [código de Hamming](#hamming-code). Son exactamente sus bloques.
}
check-as-block = Comprobar una fila como bloque de Hamming
