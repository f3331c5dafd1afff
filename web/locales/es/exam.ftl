topic-parity-bit = Bit de paridad
topic-block = Bloque de paridad
topic-vote = Voto por mayoría
sheet-title = Detección de errores: variante { $variant }

given-bits =
    .even = Estos bits se van a enviar con *paridad par*.
    .odd = Estos bits se van a enviar con *paridad impar*.
given-byte = Este byte incluye un bit de paridad y llegó sin errores.
ask-which-parity = ¿Qué paridad se usó: par o impar?
given-block =
    .even = Este bloque se envió con *paridad par*. Un bit cambió por el camino.
    .odd = Este bloque se envió con *paridad impar*. Un bit cambió por el camino.
ask-block = ¿Qué bit está mal? Indica su número de byte y su número de bit.
given-vote = Cada bit de un mensaje se envió *tres veces*, y llegaron estos bits.
ask-vote = Usa el voto por mayoría para hallar el mensaje.
how-parity-bit = El [bit de paridad](#parity-bit) va en la última casilla. Elige 1 o 0.
how-which-parity = Uno de estos es el [bit de paridad](#parity-bit). Elige tu respuesta.
how-block = Toca el [bit](#bit) erróneo o escribe dónde está.
how-vote = Escribe el mensaje: un [bit](#bit) por cada tres.

byte = Byte
bit = Bit
place = Byte { $byte }, bit { $bit }
in-parity-byte = Bit { $bit } del byte de paridad
no-such-place = Elige un bit del bloque, o indica un byte del 1 al { $rows } y un bit del 1 al { $columns }.
not-bits = { $count ->
    [one] Escribe { $count } bit, 0 o 1: uno por trío.
   *[other] Escribe { $count } bits, cada uno 0 o 1: uno por trío.
} No quites los ceros del principio.

byte-holds = { $is-odd ->
    [yes] El número de unos es { $ones }, que es impar.
   *[no] El número de unos es { $ones }, que es par.
}
they-cross = El número de unos es { $across } en el byte { $byte }, y { $down } en la columna { $bit }. { $is-odd ->
    [yes] Ambos deberían ser impares.
   *[no] Ambos deberían ser pares.
} El bit erróneo está donde se cruzan.
gives = { $three } da { $bit }
votes = Por mayoría, { $votes }.

nudge-parity-bit = Cuenta los unos. El bit de paridad también cuenta, y el total debe ser impar con paridad impar, o par con paridad par.
nudge-which-parity = Cuenta todos los unos del byte. ¿Ese número es par o impar?
nudge-block = Cuenta los unos de cada fila y luego los de cada columna. Solo una fila y una columna incumplen la regla.
nudge-vote = Mira los tríos uno por uno y escribe el bit que más aparece en cada uno.

swapped = *Intercambiaste la fila y la columna.* El byte es la fila y el bit es la columna.
    .name = Intercambiar fila y columna
from-zero = *Contaste desde 0.* Aquí el primer byte y el primer bit llevan el número 1.
    .name = Contar bytes y bits desde 0
from-right = *El byte es correcto, pero contaste el bit desde la derecha.* Aquí el bit 1 está a la izquierda.
    .name = Contar los bits desde la derecha
first-copy = *Esa es la primera copia de cada bit.* La primera copia también puede estar mal, así que confía en lo que dice la mayoría de las tres.
    .name = Confiar en la primera copia
odd-one-out = *Confiaste en la copia distinta.* Esa copia es el error, así que confía en las dos que coinciden.
    .name = Confiar en la copia distinta
look-again = Mira otra vez el bit { $number }, que llegó como *{ $three }*. ¿Qué dice la mayoría de sus copias?
