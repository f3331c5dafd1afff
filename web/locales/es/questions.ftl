topic-parity = Grupo par o impar
topic-xor = XOR de dos números
topic-board-number = Leer el tablero
topic-flip = Elegir el volteo
topic-nim-sum = Suma nim
topic-verdict = Ganar o perder
topic-move = Jugada ganadora
topic-flipped = Hallar la moneda volteada
topic-binary = Tarjetas binarias

ask-parity = ¿El número de caras del grupo { $group } es par o impar?
ask-xor = ¿Cuánto es { $first } XOR { $second }?
ask-board-number = ¿Qué número dice este tablero?
ask-flip = La llave está bajo la casilla { $key }. ¿Qué casilla volteas?
ask-nim-sum = ¿Cuál es la suma nim de estos montones?
ask-verdict = Te toca. Si nadie se equivoca, ¿ganas o pierdes?
ask-move = Encuentra una jugada ganadora.
ask-flipped = Todos los grupos eran pares hasta que se volteó una moneda. ¿En qué casilla está?
ask-binary = Voltea tarjetas para formar el { $number }.
given-binary = Los puntos visibles deben sumar ese número. Boca arriba es 1 y boca abajo es 0.
given-xor = 1 [XOR](#xor) 0 es 1, pero 1 XOR 1 es 0. Hazlo en cada columna binaria.
given-nim-sum = Para la [suma nim](#nim-sum), suma las columnas impares en binario.
given-board-number = Suma los [grupos](#group) que tienen un número impar de caras.
given-board = Solo cuentan las caras. Las barras señalan cada [grupo de paridad](#group).
how-parity = Cuenta a lo largo de las barras *rellenas*. Luego elige tu respuesta.
how-number = Escribe tu respuesta como un número normal, no en [binario](#binary).
how-board-number = Escribe [el número del tablero](#board-number), o toca la casilla que lo lleva.
how-flip = Un solo volteo hará que el tablero diga *{ $key }*. Toca esa moneda o escribe su casilla.
how-flipped = Toca la moneda volteada o escribe su casilla.
how-verdict = Tu rival nunca falla.
how-move = Toca una ficha para quitarla junto con las de su derecha.
how-binary = Toca una tarjeta para voltearla. Luego pulsa *{ check }*.

odd = Impar
even = Par
win = Gano
lose = Pierdo
answer = Respuesta
take = Quitar
check = Comprobar
ask-the-class = Preguntar a la clase con un QR
cards = Tarjetas
card = La tarjeta del { $card }
no-cards = Primero voltea una tarjeta.
no-answer = Primero da una respuesta.
is-that-binary = ¿Está en binario? Escríbelo como un número normal, del 0 al { $limit }.
not-a-number = { $found } no es un número entero del 0 al { $limit }.
right = *✓ Respuesta correcta: { $answer }.*
wrong = ✕ Respuesta incorrecta: { $answer }.
wrong-cards = ✕ Tus tarjetas suman { $total }, no { $number }.
any-answer = { $answers }
the-answer-is = La respuesta es: *{ $answers }*.

row-first = Primero
row-second = Segundo
own-working = *Borrador.* Toca una casilla para poner 1 o 0.
note-box = Borrador: { $row }, { $group }, { $digit }
blank-note = vacía
xor = XOR
your-answer = Tu respuesta

group-holds = { $heads ->
    [one] El grupo { $group } tiene { $heads } cara
   *[other] El grupo { $group } tiene { $heads } caras
}{ $is-odd ->
    [yes] , un número impar.
   *[no] , un número par.
}
heads-in = { $heads } en el grupo { $group }
group-counts = Caras: { $counts }.
board-says = { $parts ->
    [0] Ningún grupo es impar, así que el tablero dice { $total }.
    [1] Solo un grupo es impar, así que el tablero dice { $total }.
   *[other] Suma los grupos impares: { $parts }, así que el tablero dice { $total }.
}
must-change = La llave es { $key }. { $groups ->
    [0] Ningún grupo debe cambiar, así que voltea la casilla 0.
    [1] Solo debe cambiar el grupo { $groups }.
   *[other] Deben cambiar los grupos { $groups }. { $parts }.
}
in-binary = En binario, { $sum }, que es { $total }.
odd-columns = En binario: { $piles }. Las columnas impares suman { $total }.
cards-make = { $parts ->
    [1] Basta con la tarjeta del { $parts }, así que { $number } es { $binary } en binario.
   *[other] { $parts }, así que { $number } es { $binary } en binario.
}
can-leave-odd = La última ficha pierde, y puedes dejar un número impar de fichas sueltas y nada más.
face-odd = La última ficha pierde, y te encuentras con un número impar de fichas sueltas.
not-zero = No es 0, así que puedes ganar.
from-zero = Con suma nim 0, todas las jugadas pierden.
must-become = Deja { $left } en el montón { $pile } para que todas las columnas sean pares.

hint = *Pista.*
working-started = Ya empecé el procedimiento.
cards-so-far = Por ahora tus tarjetas suman *{ $total }*.
start-with = Empieza por la columna del { $group }.
nudge-parity = Sigue las barras de ese grupo por el borde del tablero, y cuenta solo las caras que hay ahí.
nudge-binary = Empieza por la tarjeta más grande. Si cabe, ponla boca arriba. Luego forma lo que falta de la misma manera.
nudge-xor = Descompón cada número en 1, 2, 4, 8, etc., como en 5 = 4 + 1. Quédate con las partes que solo tiene uno de los dos.
nudge-board-number = Cuenta las caras de cada grupo. Luego suma los valores de los grupos impares.
nudge-flip = Primero halla qué dice el tablero. ¿Qué grupos deben cambiar para que diga la llave?
nudge-nim-sum = Escribe cada montón en binario. Suma los valores de las columnas con un número impar de unos.
nudge-endgame = Cuando solo quedan fichas sueltas, quien se encuentra con un número impar de ellas quita la última.
nudge-verdict = Calcula la suma nim. Si es 0, cualquier jugada favorece al rival.
nudge-move = Busca la columna impar de mayor valor y un montón con un 1 en ella. Cambia ese montón para que todas las columnas sean pares.

keys-coin = *Volteaste la moneda de la llave.* Voltea la casilla que está justo en los grupos que deben cambiar.
    .name = Voltear la moneda de la llave
boards-square = *Eso es lo que dice ahora el tablero.* Compáralo con la llave, grupo por grupo.
    .name = Voltear la casilla que dice el tablero
carries = *Sumaste los números.* Mira el 1, el 2 y los demás por separado: ¿par o impar?
    .name = Sumar llevando
modulo = *Sumaste y te quedaste con el resto.* Mira el 1, el 2 y los demás por separado: ¿par o impar?
    .name = Sumar y quedarse con el resto
head-count = *Ese es el número de caras.* Hay que contarlas grupo por grupo.
    .name = Dar el número de caras
backwards = *Lo leíste al revés.* El 1 está a la derecha.
    .name = Leer los dígitos al revés
from-one = *Contaste las casillas desde 1.* La casilla de arriba a la izquierda es la 0.
    .name = Contar las casillas desde 1
other-rule =
    .wins = *Eso corresponde a la otra regla.* Aquí la última ficha gana.
    .loses = *Eso corresponde a la otra regla.* Aquí la última ficha pierde.
    .name = Jugar con la otra regla de la última ficha
took-nim-sum = *Quitaste tantas fichas como indica la suma nim.* Lo que hace falta es dejar pares todas las columnas.
    .name = Quitar tantas fichas como indica la suma nim
miscounted =
    .column = *Cuenta otra vez la columna del { $group }.* Las demás están bien.
    .group = *Cuenta otra vez el grupo { $group }.* Está iluminado en el tablero.
    .name = Contar mal un grupo o una columna
cards-backwards = *Tus tarjetas están en orden inverso.* Guíate por el número de cada tarjeta y empieza por la más grande que quepa.
card-needed = *Mira la tarjeta del { $card }.* Como falta formar { $left }, la necesitas.
card-too-big = { $left ->
    [0] *Mira la tarjeta del { $card }.* Ya no falta nada por formar, así que no la necesitas.
   *[other] *Mira la tarjeta del { $card }.* Como solo falta formar { $left }, es demasiado grande.
}
leaves-odd = Esa jugada deja impar la *columna del { $group }*.
look-at-column = Mira la *columna del { $group }*. ¿Es par o impar?
first-wrong-group = El primer grupo en el que falla tu respuesta es el *grupo { $group }*.
first-wrong-column = La primera columna que está mal es la del *{ $group }*.
too-large = Ese número es demasiado grande.
other-slips = Otros errores
