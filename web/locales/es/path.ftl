name = Aprender
invite = Escanea para aprender el truco
    .opens = Se abre sin tus respuestas ni tu progreso.

title = Aprende el truco
    .about = Empieza con dos monedas y escapa de un tablero entero.
start = Empezar
carry-on = Continuar
done = Completada
kept = Tu progreso se queda en este dispositivo.
not-kept = Puede que este navegador no recuerde tu progreso.
start-afresh = ¿No eres tú? Empieza de cero
restore = Recuperar el progreso anterior
see-escape = Ver tu fuga
practice = Práctica
    .about = Preguntas rápidas de monedas, binario y Nim
glossary = Glosario
invent = Inventa un código
    .about = ¿Vencerás al guardián?
two = Dos monedas
    .about = Una señal: 0 o 1
four = Cuatro monedas
    .about = ¿Par o impar?
cards = Tarjetas de números
    .about = Suma 8, 4, 2 y 1
eight = Ocho monedas
    .about = Los grupos suman un número
sixteen = Dieciséis monedas
    .about = Inténtalo con menos ayuda
chessboard = El tablero de ajedrez
    .about = Escapa del guardián
two-piles = Nim: dos montones
    .about = Copia y gana
three-piles = Nim: tres montones
    .about = Vence al jugador perfecto
ask-code = Inventa un código para hallar la llave
invent-how = El zorro voltea una moneda para indicarme la llave. En cada tablero, *toca el ?* donde debo buscar.
code-goal = Consigue un ✓ en los 4 tableros
code-tick = Un tablero lo gana si, con un volteo, el zorro puede mandar al conejo a *cualquier casilla*.
one-flip = un volteo
look-under = Si las monedas son { $coins }, elige la casilla { $square }
test-code = Probar mi código
tell-me = Dime un código
code-unfinished = En algunos tableros aún falta la llave. Toca una casilla en cada uno.
code-beaten = *✕ ¡Gano yo!* Pongo *{ $coins }* y escondo la llave bajo la casilla *{ $key }*. Al voltear una moneda queda { $left } o { $right }, y ambos mandan al conejo a la casilla { $square }. Cambia tu código.
code-works = *✓ ¡No puedo vencer tu código!*
code-reads = { $square ->
    [0] Solo lee la *moneda de la izquierda*. La otra queda de reserva para voltearla.
   *[other] Solo lee la *moneda de la derecha*. La otra queda de reserva para voltearla.
}
code-told = El conejo solo lee la *moneda de la derecha*. Si está mal, la volteo. Si ya está bien, volteo la otra.

map = Mapa
task-count = Reto { $task } de { $tasks }
skip = Saltar
skip-for-good = Saltar (sin vuelta)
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
our-code = La moneda derecha dice
you = Tú
your-turn = Tu turno
warden = El guardián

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

two-signal = Desde ahora, nuestro código lee la *moneda de la derecha*. [Cara](#heads) dice 1 y [cruz](#tails) dice 0. Toca la casilla de la llave.
    .again = Otras monedas, el mismo código. ¿Qué dice la *moneda de la derecha*? Toca esa casilla.
two-flip = Ahora eres el [volteador](#flipper). La llave está bajo la casilla *{ $key }*. Voltea *una moneda* para que la de la derecha diga { $key }.
two-must-flip = La llave está bajo la casilla *{ $key }*. *Debes* voltear una moneda. Después, la de la derecha debe decir { $key }.
four-row = ¿Está la llave en la *fila de abajo*? Cuenta sus caras. [Impar](#odd) significa que sí, y [par](#even), que no. El cero es par.
four-column = Ahora, la *columna de la derecha*. Impar significa que la llave está en ella.
four-groups = La fila de abajo es el [grupo de paridad](#group) *2*. La columna de la derecha es el grupo *1*. Cuenta las caras iluminadas.
four-flip = El tablero dice *{ $says }*, pero la llave está en la *{ $key }*. Solo los grupos de la llave deben quedar impares. ¿Cuáles son?
    .again = El tablero dice *{ $says }*. Al voltear una moneda debe decir *{ $key }*. Empieza por los grupos de la llave.
cards-first = Toca tarjetas hasta que sumen el número. Luego pulsa *Comprobar*.
cards-biggest = Empieza por la *tarjeta más grande que quepa*. Luego forma lo que falta.
cards-binary = La tarjeta del 4 sola se escribe *0100*: 1 es boca arriba y 0 es boca abajo. Eso es [binario](#binary).
eight-groups = Cada [grupo de paridad](#group) funciona como una tarjeta: impar es boca arriba. Cuenta las caras iluminadas.
eight-bars = Ya no hay nada iluminado. Cuenta las caras alineadas con las *barras rellenas*.
eight-flip = La llave está bajo la casilla *{ $key }*. Primero lee el tablero: empieza por el grupo iluminado.
sixteen-groups = Cuatro [grupos de paridad](#group), como las cuatro tarjetas. Para iluminar uno, toca su nombre en la tabla.
sixteen-guess = Ahora la tabla es solo para tus notas. Toca la casilla de la llave y luego *Comprobar*.
sixteen-flip = La llave está bajo la casilla *{ $key }*. ¿Qué grupos deben cambiar? Toca la moneda y luego *Comprobar*.
escape-as-guesser = ¡64 casillas y sin ayuda! Encuentra mi llave, [adivino](#guesser), si puedes. Toca su casilla y luego *Comprobar*.
escape-as-flipper = Mi llave está bajo la casilla *{ $key }*. Toca una moneda, [volteador](#flipper), y luego *Comprobar*. ¿La hallará el conejo?
nim-rules = Quita *las que quieras* de un solo [montón](#pile): toca ese número. Quien quite la *última ficha gana*.
nim-again = Montones nuevos. ¿Puedes ganar otra vez, sin pistas?
nim-bundles = Un montón de 5 es un [paquete](#bundle) de 4 y otro de 1. El secreto: deja un número *par* de cada tamaño.
    .again = Cuenta otra vez los paquetes de cada tamaño. En la tabla, un 1 es un paquete.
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
    [0] Ningún grupo es impar. Toca la casilla que no está en ningún grupo.
    [1] Solo el grupo *{ $groups }* es impar. Su valor es [el número del tablero](#board-number). Toca esa casilla.
   *[other] Los grupos *{ $groups }* son impares. Su suma es [el número del tablero](#board-number). Toca esa casilla.
}
add-odd-groups = Suma los valores de los grupos *impares* y elige esa casilla.
flip-the-one = Al voltear una moneda cambian todos los grupos en los que está. { $groups ->
    [0] Voltea la única moneda que no está en *ningún grupo*.
    [1] Voltea la única moneda que está en el *grupo { $groups }* y en ningún otro.
   *[other] Voltea la única moneda que está en los *grupos { $groups }* y en ningún otro.
}
add-changes = Suma los valores de los grupos que deben *cambiar* y voltea la moneda de esa casilla.
make-even = Deja *pares todas las columnas*. Elige fichas de un montón y mira la tabla antes de quitarlas.
your-move = Te toca.

lit-squares = Las casillas iluminadas son la { $first } y la 3.
hint-heads = He numerado las caras que hay ahí.
hint-key = ¿Es la { $key } una de ellas?
hint-change = Mira los dos dígitos de arriba en la columna del *{ $group }*. Un 1 y un 0 son distintos. Dos unos o dos ceros, no.
hint-bundles = Cuenta los unos de la columna coloreada de la tabla. Cada uno es un paquete de { $value }. El cero es par.
hint-two-guess = { $says ->
    [0] La moneda de la derecha está en la casilla 1. Muestra *X*, es decir, cruz. Cara significa 1 y cruz significa 0.
   *[other] La moneda de la derecha está en la casilla 1. Muestra *C*, es decir, cara. Cara significa 1 y cruz significa 0.
}
hint-two-flip = La moneda de la derecha dice *{ $says }* y debe decir *{ $key }*. Si ya está bien, voltea la otra.
hint-four = La fila de abajo tiene las casillas 2 y 3. La columna de la derecha tiene las casillas 1 y 3.
hint-square = { $groups ->
    [0] ¿Qué casilla no está alineada con ninguna barra?
    [1] Toma el valor del *grupo { $groups }*. Esa casilla está alineada con todas las barras rellenas, y con ninguna otra.
   *[other] Suma los valores de los *grupos { $groups }*. Esa casilla está alineada con todas las barras rellenas, y con ninguna otra.
}
hint-cards = La tarjeta más grande que cabe es la del *{ $value }*. Lo que falta por formar es { $number }.
hint-two-piles = Mi secreto: deja los montones *iguales*. Quita del más grande.
hint-pile = El mayor tamaño con un número impar de paquetes es *{ $value }*, y el montón *{ $pile }* tiene uno así. Quita de ese montón hasta que todas las columnas sean pares.

right = *✓ Correcto.*
wrong = *✕ No es eso.*
now-without-help = Ahora intenta uno sin ayuda.
right-group = *✓ Acertaste el grupo { $group }.*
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
said-square = Esa es la casilla que el tablero dice ahora.
head-count = Ese es el número de caras de todo el tablero. Hay que contar grupo por grupo.
backwards = ¿Leíste los dígitos al revés? El que vale 1 está a la derecha.
added-rows = ¿Sumaste los dos números? Hay que comparar sus dígitos.
added-squares = ¿Sumaste las casillas de las caras? Hay que sumar los grupos impares.
would-say = Al voltear la casilla { $square }, el tablero diría { $says }.
cards-make = Tus tarjetas suman *{ $number }*. Mira la tarjeta marcada.
cards-backwards = Tus tarjetas están en orden inverso, así que suman *{ $number }*.
left-one-pile = Ahora el guardián puede quitar todo el otro montón y ganar.
left-unequal = Los montones no son iguales. Ahora el guardián puede igualarlos y copiar todas tus jugadas.
left-odd = { $groups ->
    [1] Así queda impar la columna del *{ $groups }*, y el guardián puede ganar.
   *[other] Así quedan impares las columnas del *{ $groups }*, y el guardián puede ganar.
}

two-reads = { $says ->
    [0] Solo cuenta la moneda de la derecha. Muestra cruz, así que la llave está bajo la casilla *0*.
   *[other] Solo cuenta la moneda de la derecha. Muestra cara, así que la llave está bajo la casilla *1*.
}
two-flipped = { $key ->
    [0] La moneda de la derecha decía 1. Al voltearla queda en cruz y dice *0*.
   *[other] La moneda de la derecha decía 0. Al voltearla queda en cara y dice *1*.
}
two-spare = La moneda de la derecha ya estaba bien, así que hay que voltear la otra. Nadie lee la casilla 0: está *de reserva*.
four-found = Con dos preguntas de par o impar se encuentra cualquiera de las cuatro casillas.
cards-sum = Las tarjetas que hay que usar: { $sum }. Con unos y ceros, es *{ $binary }*.
board-says = { $groups ->
    [0] Ningún grupo es impar, así que el tablero dice *{ $says }*.
    [1] Solo el grupo { $groups } es impar, así que el tablero dice *{ $says }*.
   *[other] Los grupos { $groups } son impares. { $sum }, así que el tablero dice { $says }.
}
flipped = { $groups ->
    [0] La casilla 0 no está en ningún grupo, así que el tablero sigue diciendo *{ $key }*.
    [1] Voltear la casilla { $square } cambió el grupo { $groups }. Ahora el tablero dice *{ $key }*: ¡la llave!
   *[other] Voltear la casilla { $square } cambió los grupos { $groups }. Ahora el tablero dice *{ $key }*: ¡la llave!
}
to-change = { $groups ->
    [0] Ningún grupo debe cambiar, así que voltea la casilla *{ $square }*.
    [1] Solo debe cambiar el grupo { $groups }, así que voltea la casilla *{ $square }*.
   *[other] Deben cambiar los grupos { $groups }. { $sum }, así que voltea la casilla { $square }.
}
all-even = Todas las columnas son pares. Cualquier jugada del guardián volverá a dejar alguna impar.
won-by-copying = Quitaste la última ficha. Con montones iguales, podías copiar cada jugada.
won-by-columns = Mantuviste pares todas las columnas, y por eso quitaste la última ficha.
winning-move = Una jugada ganadora era quitar *{ $count }* del montón *{ $pile }*.

escaped = ¡Escapaste!
    .how = Encontraste la llave como *adivino* y dejaste la señal como *volteador*. ¡Con las 64 casillas y sin ayuda!
    .tip = Un último consejo: si [el número del tablero](#board-number) ya es el correcto, voltea la casilla 0. No está en ningún grupo.
perform = Hazle el truco a alguien
    .about = Esa persona esconde la llave mientras no miras. La máquina voltea una moneda y tú encuentras la llave.
on-to-nim = Ahora, el Nim
    .about = Con la misma idea le ganas una partida al guardián.
winner = ¡Venciste al jugador perfecto!
    .how = El tablero de ajedrez y el Nim tienen el mismo secreto: preguntar si cada columna es *par o impar*.
    .names = Escribir 1 en cada columna impar se llama [XOR](#xor). En el Nim, el número que resulta es la [suma nim](#nim-sum).
play-nim = Juega al Nim con alguien
    .about = Elige los montones que quieras y mira quién puede ganar.
back-to-map = Volver al mapa
