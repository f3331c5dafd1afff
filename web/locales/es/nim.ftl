name = Nim

took = { $player ->
    [first] El jugador 1 quitó { $count } del montón { $pile }.
    [second] El jugador 2 quitó { $count } del montón { $pile }.
    [you] Quitaste { $count } del montón { $pile }.
   *[computer] La máquina quitó { $count } del montón { $pile }.
}
piles-are = Los montones son { $piles }.

who-can-win = Nim: ¿quién puede forzar la victoria?
every-bundle = ¿Tienen pareja todos los paquetes?
took-the-last = { $player ->
    [first] El jugador 1 quitó la última ficha.
    [second] El jugador 2 quitó la última ficha.
    [you] Quitaste la última ficha.
   *[computer] La máquina quitó la última ficha.
}
invitation = Dos jugadores, por turnos. ¿Es mejor empezar o ir segundo?
bundles-endgame = La última ficha pierde, y como mucho un montón tiene más de 1. Emparejar paquetes ya no gana: cuenta las fichas sueltas.
about-bundles = Un montón de 7 forma [paquetes](#bundle) de 4, 2 y 1. Empareja cada paquete con uno igual de otro montón.
from-a-board = Una cara en la casilla 5 pasa a ser un montón de 5. El tablero dice *{ $number }* y la [suma nim](#nim-sum) es *{ $nim-sum }*: es la misma tabla.
over = No quedan fichas.
unbalanced = { $groups ->
    [1] La columna del { $groups } es impar, así que la [suma nim](#nim-sum) es *{ $nim-sum }*.
   *[other] Las columnas del { $groups } son impares, así que la [suma nim](#nim-sum) es *{ $nim-sum }*.
} Para ganar, deja pares todas las columnas.
balanced = Todas las columnas son pares, así que la [suma nim](#nim-sum) es *0*. Cualquier jugada deja impar alguna columna, y entonces el rival puede ganar.
mirror-wins = Dos montones iguales tienen [suma nim](#nim-sum) *0*. El rival gana *jugando en espejo*: copia cada jugada en el otro montón.
mirror-loses = Dos montones iguales tienen [suma nim](#nim-sum) *0*. El rival gana *jugando en espejo*, hasta que un montón baja de 2.
last-big-pile = Solo un montón tiene más de 1, y la última ficha pierde. No busques la [suma nim](#nim-sum) 0: deja un número *impar* de fichas sueltas.
odd-singles = La [suma nim](#nim-sum) es { $nim-sum }, pero aquí engaña. Solo quedan fichas sueltas, y { $count } es *impar*, así que quien tiene el turno quita la última y pierde.
even-singles = La [suma nim](#nim-sum) es { $nim-sum }, pero aquí engaña. Solo quedan fichas sueltas, y { $count } es *par*, así que el rival quita la última y pierde.

how-to-move = *Elige fichas* de un montón. Luego pulsa Quitar.
or-type = O escribe
take = Quitar
no-count = Primero elige algunas fichas, o escribe cuántas quieres quitar.
not-whole = Quita un número entero de fichas.
empty-pile = El montón { $pile } está vacío.
bundled = Montón { $pile }: { $size } = *{ $bundles }*
pick-a-winner = Elige una *jugada ganadora*:
show-tokens = Fichas
show-bundles = Paquetes
why = ¿Por qué esta jugada?

try-piles = Probar con montones de { $piles }
try-last-loses = Probar con «la última ficha pierde»

last-token = Última ficha
token-wins = gana
token-loses = pierde
type-piles = O escribe los montones
typing-help = Por ejemplo, 3, 5, 7. Hasta 16 montones de hasta 1023 fichas.
random = Al azar
add-pile = Añadir montón
remove-pile = Quitar montón
one-more = Una ficha más en el montón { $pile }
one-less = Una ficha menos en el montón { $pile }
read = { $count ->
    [one] Se leyó { $count } montón: { $piles }.
   *[other] Se leyeron { $count } montones: { $piles }.
}

better-move = { $count } de { $pile }
would-have-won = Se ganaba quitando { $moves }.
standing = { $piles } · suma nim *{ $nim-sum }*

leave = Dejar
highest-column = La columna impar de mayor valor es la del *{ $group }*.
pile-with-one = Una columna impar tiene al menos un 1. El *montón { $pile }* tiene uno ahí.
flip-digits = Cambia el dígito del montón { $pile } en cada columna impar: { $size } XOR { $nim-sum } = *{ $left }*. Ahora todas las columnas son pares.
it-shrinks = Su 1 de la columna del { $group } pasó a ser 0, y las columnas menores suman menos de { $value }. Así que el montón disminuye: *quita { $count }*.
any-move-upsets = Todas las columnas son pares. Una jugada cambia un solo montón, así que al menos una columna se vuelve impar.
for-example = Por ejemplo, pasar el montón { $pile } de { $size } a { $left } altera { $groups ->
    [1] la columna del { $groups }.
   *[other] las columnas del { $groups }.
} Señala cualquier ficha para probar otra jugada.
reply-with-singles = Entonces solo un montón tiene más de 1, así que el rival deja un número impar de fichas sueltas.
reply-by-balancing = Entonces el rival puede volver a dejar pares todas las columnas.
reply-mirrors = Con dos montones iguales, esa respuesta es *jugar en espejo*: quitar la misma cantidad del otro montón.
reply-mirrors-until = Con dos montones iguales, esa respuesta es *jugar en espejo*. Cuando un montón baja de 2, el rival ya no copia: deja una sola ficha en total.
singles-go-singly = Cuando solo quedan fichas sueltas, cada jugada quita exactamente una.
odd-singles-lose = Así que quien se encuentra con un número *impar* de ellas quita la última ficha y pierde.
leave-singles = { $left ->
    [one] *Quita { $count } de { $pile }* para dejar { $left } ficha suelta.
   *[other] *Quita { $count } de { $pile }* para dejar { $left } fichas sueltas.
}
no-escape = { $count ->
    [one] Quien tiene el turno se encuentra con { $count } ficha suelta y no tiene salida.
   *[other] Quien tiene el turno se encuentra con { $count } fichas sueltas y no tiene salida.
}
