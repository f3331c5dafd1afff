name = Aprender
invite = Escanea para aprender el truco
    .opens = Se abre sin tus respuestas ni tu progreso.

title = Aprende el truco
start = Empezar
carry-on = Continuar
done = Completada
kept = Tu progreso se queda en este dispositivo. Puedes saltar a cualquier parada.
not-kept = Puede que este navegador no recuerde tu progreso. Puedes saltar a cualquier parada.
start-afresh = ¿No eres tú? Empieza de cero
restore = Recuperar el progreso anterior
see-escape = Ver tu fuga
two = Dos monedas
    .about = Una señal: 0 o 1
four = Cuatro monedas
    .about = Dos preguntas hallan cualquier casilla
cards = Tarjetas de números
    .about = Suma 8, 4, 2 y 1
eight = Ocho monedas
    .about = Los grupos indican números
sixteen = Dieciséis monedas
    .about = Inténtalo con menos ayuda
chessboard = El tablero de ajedrez
    .about = Escapa del guardián
two-piles = Nim: dos montones
    .about = Copia y gana
three-piles = Nim: tres montones
    .about = Vence al jugador perfecto

map = Mapa
task-count = Reto { $task } de { $tasks }
skip = Saltar
show-me = Muéstrame
rub-out = Borrar
one-more = Otro parecido
try-another = Probar otro
odd-is-one = Impar: pon 1
even-is-zero = Par: pon 0
yes-is-one = Sí: pon 1
no-is-zero = No: pon 0
note-heads = Grupo { $group }: ¿caras?
note-key = Grupo { $group }: ¿llave?
note-change = Grupo { $group }: ¿cambia?
row-board = Tablero
row-board-before = Antes
row-change = Cambio

ask-guess = ¿Dónde está la llave?
ask-flip = ¿Qué moneda volteas?
ask-lit = Cuenta las caras iluminadas. ¿Par o impar?
ask-heads = Caras del grupo { $group }: ¿par o impar?
ask-key = ¿Está la llave en el grupo { $group }?
ask-change = ¿Debe cambiar el grupo { $group }?
ask-bundles = Paquetes de { $value }: ¿par o impar?
ask-cards = Forma el { $number } con las tarjetas
ask-move = ¿Qué quitas?
wardens-move = El guardián está pensando…
you-win = ¡Ganaste!

two-signal = El guardián escondió una llave bajo la casilla 0 o la casilla 1. El zorro me dejó una señal en la *moneda de la derecha*: *cara (C) significa 1* y *cruz (X) significa 0*. Elige la casilla de la llave.
    .again = Otras monedas, la misma señal. En la moneda de la derecha, *cara significa 1* y *cruz significa 0*. Elige la casilla de la llave.
two-flip = Ahora dejas tú la señal. La llave está bajo la casilla *{ $key }*. Voltea *una moneda* para que la de la derecha diga { $key }. Cara significa 1 y cruz significa 0.
two-must-flip = La llave está bajo la casilla *{ $key }*. El guardián dice que *debes* voltear una moneda. Elígela de modo que, al final, la moneda de la derecha diga { $key }.
four-row = Con cuatro casillas hacen falta dos señales. Primero cuenta las caras de la *fila de abajo*. *Impar* significa que la llave está en esta fila. *Par* significa que no. El cero es par.
four-column = Ahora cuenta las caras de la *columna de la derecha*. Impar significa que la llave está en esta columna.
four-groups = La fila de abajo vale 2, así que la llamamos *grupo 2*. La columna de la derecha es el *grupo 1*. Las barras los marcan. Cuenta las caras iluminadas.
four-flip = Ahora deja tú la señal. El tablero indica *{ $checksum }*, pero debe indicar *{ $key }*, la llave. Así que los grupos de la llave deben quedar impares. ¿En qué grupos está la llave?
    .again = El tablero indica *{ $checksum }* y debe indicar *{ $key }*. Siempre basta con una moneda. Primero averigua en qué grupos está la llave.
cards-first = Los tableros más grandes también tienen un grupo 4 y un grupo 8, así que practica con tarjetas. Pon tarjetas boca arriba hasta que sumen el número. Luego pulsa *Comprobar*.
cards-biggest = Empieza por la *tarjeta más grande que quepa*. Luego forma lo que falta.
cards-binary = Bajo cada tarjeta, *1* significa boca arriba y *0* significa boca abajo. Esta forma de escribir un número se llama *binario*.
eight-groups = Con ocho casillas hacen falta *tres* grupos: 4, 2 y 1. Cada uno es la mitad del tablero y funciona como una tarjeta: impar es boca arriba. Cuenta las caras iluminadas.
eight-bars = Ahora no hay nada iluminado. Las *barras rellenas* muestran las filas o columnas del grupo. Cuenta las caras alineadas con ellas.
eight-flip = La llave está bajo la casilla *{ $key }*, y toda la tabla es tuya. Primero lee el tablero. Cuenta las caras alineadas con la barra rellena.
sixteen-groups = Con dieciséis casillas hacen falta *cuatro* grupos, como las cuatro tarjetas. Para iluminar un grupo, pulsa su dibujo en la tabla.
sixteen-guess = Esta vez no revisaré tu tabla. Úsala para tomar notas, si quieres. Luego elige la casilla de la llave y pulsa *Comprobar*.
sixteen-flip = La llave está bajo la casilla *{ $key }*. Lee el tablero y mira qué grupos deben cambiar. Luego elige la moneda y pulsa *Comprobar*.
escape-as-guesser = ¡64 casillas, seis grupos y ninguna ayuda! Los dos botones escriben notas en tu tabla. Encuentra mi llave, *adivino*, si puedes.
escape-as-flipper = Mi llave está bajo la casilla *{ $key }*. Elige una moneda, *volteador*, y pulsa *Comprobar*. ¿Encontrará el conejo la llave?
nim-rules = Juega por turnos con el guardián. Quita *las fichas que quieras* de *un solo montón*. La *última ficha gana*. Mi secreto: deja los montones *iguales*. Elige una ficha para quitarla junto con las de su derecha.
nim-again = Montones nuevos, y ya no te doy más consejos. Gana quien quita la última ficha. Empiezas tú.
nim-bundles = ¡Tres montones! Divide cada uno en *paquetes* de 4, 2 y 1, como las tarjetas. El secreto es dejar un número *par* de cada tamaño. ¿Cuántos montones tienen un paquete de este tamaño?
    .again = Cuenta otra vez los paquetes de cada tamaño. En la tabla, un 1 representa un paquete.
nim-game = Ahora, una partida entera. Después de cada jugada tuya, deja *pares todas las columnas*. La tabla muestra lo que dejaría tu jugada.
nim-alone = ¡Sin paquetes y sin tabla! Yo nunca me equivoco. Pero empiezas tú…

count-lit = Ahora cuenta las caras del *grupo { $group }*, el iluminado.
follow-bar = Ahora sigue las barras del *grupo { $group }*.
about-key-row = Ahora, la llave. Escribe 1 en cada grupo en el que esté la casilla *{ $key }*.
about-change-row = Compara los dos dígitos de esta columna. Si son *distintos*, ese grupo debe cambiar.
next-wrong-note = También hay que revisar esta nota.
other-role = { $was-guesser ->
    [yes] Para quedar libre, también debes lograrlo como *volteador*.
   *[no] Para quedar libre, también debes lograrlo como *adivino*.
}
next-column = Ahora, la columna del *{ $group }*.
four-where = { $square ->
    [0] La llave *no* está en la fila de abajo y *no* está en la columna de la derecha.
    [1] La llave *no* está en la fila de abajo, pero *sí* en la columna de la derecha.
    [2] La llave *sí* está en la fila de abajo, pero *no* en la columna de la derecha.
   *[other] La llave *sí* está en la fila de abajo y *sí* está en la columna de la derecha.
} Solo una casilla cumple eso.
add-these = { $groups ->
    [0] Ningún grupo es impar, así que el tablero *indica* la casilla que no está en ningún grupo. Elígela.
    [1] Solo el grupo *{ $groups }* es impar. Su valor es el número que *indica* el tablero. Elige esa casilla.
   *[other] Los grupos impares son *{ $groups }*. Suma sus valores: ese es el número que *indica* el tablero. Elige esa casilla.
}
add-odd-groups = Suma los valores de los grupos *impares* y elige esa casilla.
turn-the-one = Al voltear una moneda cambian todos los grupos en los que está. { $groups ->
    [0] Voltea la única moneda que no está en *ningún grupo*.
    [1] Voltea la única moneda que está en el *grupo { $groups }* y en ningún otro.
   *[other] Voltea la única moneda que está en los *grupos { $groups }* y en ningún otro.
}
add-changes = Suma los valores de los grupos que deben *cambiar* y voltea la moneda de esa casilla.
make-equal = Deja los montones *iguales* otra vez.
make-even = Deja *pares todas las columnas*. Elige fichas de un montón y mira la tabla antes de quitarlas.
your-move = Te toca.

lit-squares = Las casillas iluminadas son la { $first } y la 3.
hint-heads = He numerado las caras que hay ahí.
hint-key = ¿Es la { $key } una de ellas?
hint-change = Mira los dos dígitos de arriba en la columna del *{ $group }*. Un 1 y un 0 son distintos. Dos unos o dos ceros, no.
hint-bundles = Cuenta los unos de la columna coloreada de la tabla. Cada uno es un paquete de { $value }. El cero es par.
hint-two-guess = { $checksum ->
    [0] La moneda de la derecha está en la casilla 1. Muestra *X*, es decir, cruz. Cara significa 1 y cruz significa 0.
   *[other] La moneda de la derecha está en la casilla 1. Muestra *C*, es decir, cara. Cara significa 1 y cruz significa 0.
}
hint-two-flip = La moneda de la derecha está en la casilla 1. Ahora dice *{ $checksum }* y debe decir *{ $key }*. Cara significa 1 y cruz significa 0. Si ya está bien, voltea la otra moneda.
hint-four = La fila de abajo tiene las casillas 2 y 3. La columna de la derecha tiene las casillas 1 y 3.
hint-square = { $groups ->
    [0] ¿Qué casilla no está alineada con ninguna barra?
    [1] Toma el valor del *grupo { $groups }*. Esa casilla está alineada con todas las barras rellenas, y con ninguna otra.
   *[other] Suma los valores de los *grupos { $groups }*. Esa casilla está alineada con todas las barras rellenas, y con ninguna otra.
}
hint-cards = La tarjeta más grande que cabe es la del *{ $value }*. Lo que falta por formar es { $number }.
hint-two-piles = Quita del montón *más grande* hasta que sea igual al otro.
hint-pile = El mayor tamaño con un número impar de paquetes es *{ $value }*, y el montón *{ $pile }* tiene uno así. Quita de ese montón hasta que todas las columnas sean pares.

right = *✓ Correcto.*
wrong = *✕ No es eso.*
now-without-help = Ahora intenta uno sin ayuda.
right-count = { $is-odd ->
    [yes] *✓ Correcto*, { $count } es impar.
   *[no] *✓ Correcto*, { $count } es par.
}
buttons-first = Primero responde con los *dos botones* de abajo.
card-first = Primero pon una tarjeta boca arriba.
square-first = Primero elige una casilla del tablero.
move-made = Ya hiciste tu jugada.
warden-took = El guardián quitó { $count } del montón { $pile }.
slip-heads = { $count ->
    [0] *No* hay caras en la parte iluminada, y el cero es par. Inténtalo de nuevo.
    [one] Solo cuentan las caras, y la parte iluminada tiene solo *{ $count }*. La he numerado. Inténtalo de nuevo.
   *[other] Solo cuentan las caras, y la parte iluminada tiene *{ $count }*. Las he numerado. Inténtalo de nuevo.
}
slip-key = { $is-in ->
    [yes] La casilla de la llave, la { $key }, está *dentro* del grupo { $group }, el iluminado. Inténtalo de nuevo.
   *[no] La casilla de la llave, la { $key }, está *fuera* del grupo { $group }, el iluminado. Inténtalo de nuevo.
}
slip-change = { $differ ->
    [yes] En la columna del { $group }, el tablero y la llave tienen dígitos *distintos*. Inténtalo de nuevo.
   *[no] En la columna del { $group }, el tablero y la llave ya tienen *el mismo* dígito. Inténtalo de nuevo.
}
slip-bundles = { $count ->
    [0] *Ningún* montón tiene un paquete de { $value }, y el cero es par. Inténtalo de nuevo.
    [one] Solo *{ $count }* montón tiene un paquete de { $value }. Inténtalo de nuevo.
   *[other] *{ $count }* montones tienen un paquete de { $value }. Inténtalo de nuevo.
}

miscounted = { $is-odd ->
    [yes] He numerado las caras del grupo { $group }: *{ $count }* es impar.
   *[no] He numerado las caras del grupo { $group }: *{ $count }* es par.
}
keys-coin = Esa es la moneda de la llave, pero el conejo no puede ver qué moneda volteas.
spelled-square = Esa es la casilla que el tablero indica ahora.
head-count = Ese es el número de caras de todo el tablero. Hay que contar grupo por grupo.
backwards = ¿Leíste los dígitos al revés? El que vale 1 está a la derecha.
added-rows = ¿Sumaste los dos números? Hay que comparar sus dígitos.
added-squares = ¿Sumaste las casillas de las caras? Hay que sumar los grupos impares.
would-spell = Al voltear la casilla { $square }, el tablero indicaría { $checksum }.
cards-make = Tus tarjetas suman *{ $number }*. Mira la tarjeta marcada.
cards-backwards = Tus tarjetas están en orden inverso, así que suman *{ $number }*.
left-one-pile = Ahora el guardián puede quitar todo el otro montón y ganar.
left-unequal = Los montones no son iguales. Ahora el guardián puede igualarlos y copiar todas tus jugadas.
left-odd = { $groups ->
    [1] Así queda impar la columna del *{ $groups }*, y el guardián puede ganar.
   *[other] Así quedan impares las columnas del *{ $groups }*, y el guardián puede ganar.
}

two-reads = { $checksum ->
    [0] Solo cuenta la moneda de la derecha. Muestra cruz, así que la llave está bajo la casilla *0*.
   *[other] Solo cuenta la moneda de la derecha. Muestra cara, así que la llave está bajo la casilla *1*.
}
two-turn = { $key ->
    [0] La moneda de la derecha decía 1. Al voltearla queda en cruz y dice *0*.
   *[other] La moneda de la derecha decía 0. Al voltearla queda en cara y dice *1*.
}
two-spare = La moneda de la derecha ya estaba bien, así que hay que voltear la otra. Nadie lee la casilla 0: está *de reserva*.
four-found = Con dos preguntas de par o impar se encuentra cualquiera de las cuatro casillas.
cards-sum = Las tarjetas que hay que usar: { $sum }. Con unos y ceros, es *{ $binary }*.
spells = { $groups ->
    [0] Ningún grupo es impar, así que el tablero indica { $sum }.
    [1] Solo el grupo { $groups } es impar, así que el tablero indica { $sum }.
   *[other] Los grupos { $groups } son impares, así que el tablero indica { $sum }.
}
flipped = { $groups ->
    [0] La casilla 0 no está en ningún grupo, así que el tablero sigue indicando *{ $key }*.
    [1] Voltear la casilla { $square } cambió el grupo { $groups }. Ahora el tablero indica *{ $key }*: ¡la llave!
   *[other] Voltear la casilla { $square } cambió los grupos { $groups }. Ahora el tablero indica *{ $key }*: ¡la llave!
}
to-change = { $groups ->
    [0] Ningún grupo debe cambiar, así que la moneda que hay que voltear es la { $sum }.
    [1] Solo debe cambiar el grupo { $groups }, así que la moneda que hay que voltear es la { $sum }.
   *[other] Solo deben cambiar los grupos { $groups }, así que la moneda que hay que voltear es { $sum }.
}
all-even = Todas las columnas son pares. Cualquier jugada del guardián volverá a dejar alguna impar.
won-by-copying = Quitaste la última ficha. Con montones iguales, podías copiar cada jugada.
won-by-columns = Mantuviste pares todas las columnas, y por eso quitaste la última ficha.
winning-move = Una jugada ganadora era quitar *{ $count }* del montón *{ $pile }*.

escaped = ¡Escapaste!
    .how = Encontraste la llave como *adivino* y dejaste la señal como *volteador*. Y lo hiciste con las 64 casillas, sin ayuda.
    .tip = El número que indica un tablero se llama su *suma de control*. Si ya es el correcto, voltea la casilla 0, que no está en ningún grupo.
perform = Hazle el truco a alguien
    .about = Esa persona esconde la llave mientras no miras. La máquina voltea una moneda y tú encuentras la llave.
on-to-nim = Ahora, el Nim
    .about = Con la misma idea le ganas una partida al guardián.
winner = ¡Venciste al jugador perfecto!
    .how = El tablero de ajedrez y el Nim tienen el mismo secreto: preguntar si cada columna es *par o impar*.
    .names = Escribir 1 en cada columna impar se llama *XOR*. En el Nim, el número que resulta es la *suma nim*.
play-nim = Juega al Nim con alguien
    .about = Elige los montones que quieras y mira quién puede ganar.
back-to-map = Volver al mapa
