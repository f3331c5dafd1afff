name = Código de Hamming
about = Tres círculos señalan el único bit erróneo.
is-one-wrong = ¿Hay algún bit mal?
which-is-wrong = ¿Qué bit está mal?
repair-went-wrong = La reparación salió mal
repaired = El bit { $square } está reparado
looks-intact = Los errores se cuelan
intact = Ningún bit está mal
encoded = El mensaje está listo para enviar
wrongly-blames = El código culpa mal al bit { $square }
error-on = El bit { $square } está mal
two-errors = El código nota dos errores
several-errors = Hay más de un bit erróneo
rule = { $is-circles ->
    [yes] Cada círculo es un grupo, enviado con un número [par](#even) de unos.
   *[no] Cada [grupo de paridad](#group) se envió con un número par de unos.
}
find-it = El ruido volteó un [bit](#bit). *Tócalo.*
noise-struck = Luego el ruido actuó en secreto.
write-it = Toca los bits para escribir tu mensaje.
flip-one = Toca un bit para causar un error.
counted-ones = { $ones ->
    [one] { $ones } uno
   *[other] { $ones } unos
}
bits = { $count } bits
odd-circles = { $count ->
    [1] Un círculo es impar. ¿Qué bit está en ese círculo y en ningún otro?
    [2] Dos círculos son impares. ¿Qué bit está en los dos, y no en el tercero?
   *[other] Los tres círculos son impares. ¿Qué bit está en los tres?
}
how-to-find = Toca cada grupo de la tabla para contar sus unos. ¿Qué bit está solo en los impares?
look-first = ¿Hay algún grupo impar? Decide qué significa y luego mira el procedimiento.
group-count = { $is-circles ->
    [yes] El círculo { $group } tiene *{ counted-ones }*.
   *[no] El grupo { $group }, iluminado, tiene *{ counted-ones }*.
} { $is-odd ->
    [yes] Es *impar*.
   *[no] Es *par*.
}
parity-bit = Ese es un bit de paridad. Se ajusta solo, así que toca otro.
parity-bits-follow = Mira los [bits de paridad](#parity-bit) marcados. Mantienen pares todos los grupos.
all-even = Todos los grupos son pares, así que no veo ningún error.
even-again = Todos los grupos vuelven a ser pares, así que puedo leer el mensaje.
unnoticed = Hay *{ bits }* mal, pero todos los grupos son pares. No puedo saberlo.
two-as-one = En realidad se voltearon *2 bits*, pero parecen un solo error. Un bloque con bit 0 lo notaría.
several-as-one = En realidad se voltearon *{ bits }*, pero parecen un solo error.
only-zero = Todos los grupos son pares, pero el bloque entero es impar, con { counted-ones }. Solo el bit 0 causa eso.
odd-groups = { $groups ->
    [1] Solo el grupo { $groups } es impar, así que el bit { $square } está mal.
   *[other] Los grupos { $groups } son impares. { $sum }, así que el bit { $square } está mal.
}
cannot-repair = En realidad se voltearon *{ bits }*. Veo que algo está mal, pero no puedo repararlo.
cannot-locate = Hay grupos impares, pero el bloque entero es par, con { counted-ones }. Un solo error no causa eso, y no puedo encontrar dos.
past-the-end = Los grupos { $groups } son impares. { $sum }, pero no existe el bit { $square }. No puedo repararlo.
found-it = *✓ Lo encontraste.* { $groups ->
    [0] Ningún grupo era impar, y solo el bit { $square } no está en ninguno.
    [1] Solo el grupo { $groups } era impar, y el bit { $square } no está en otro.
   *[other] Los grupos { $groups } eran impares, y { $sum }. ¡Su suma es el bit erróneo!
}
in-an-even-group = *✕ No es el bit { $square }.* { $is-circles ->
    [yes] Está en el círculo { $group }, que sigue siendo par. Busca fuera.
   *[no] Está en el grupo { $group }, iluminado, que sigue siendo par. Busca fuera.
}
outside-an-odd-group = *✕ No es el bit { $square }.* { $is-circles ->
    [yes] El círculo { $group } es impar, así que busca dentro.
   *[no] El grupo { $group }, iluminado, es impar, así que busca dentro.
}
more-than-one = Se volteó más de un bit, así que los grupos no pueden encontrarlos. Mira el procedimiento para ver por qué.
circle = { $is-odd ->
    [yes] Círculo { $group } *{ counted-ones }: impar*
   *[no] Círculo { $group } *{ counted-ones }: par*
}
line-count = { $is-odd ->
    [yes] { counted-ones }: *impar*
   *[no] { counted-ones }: par
}
gold-edge = El borde dorado marca un [bit de paridad](#parity-bit).
bit-in-circles = { $groups ->
    [1] Bit { $square }, en el círculo { $groups }
   *[other] Bit { $square }, en los círculos { $groups }
}
its-ones = Sus unos
says = El bloque dice
syndrome = su síndrome
sent = Mensaje enviado
reads = Mensaje leído
before-repair = Mensaje sin reparar
another = Otro
repair = Reparar
tap-to = Toca para
write = Escribir
make-an-error = Causar un error
new-message = Escribir otro mensaje
noise = Ruido secreto
errors = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
block = Bloque
extended = { bits }, con bit 0
in-a-row = { bits }, en fila
type-bits = Escribir
content = Bits
to-check = Palabra recibida
to-encode = Mensaje por enviar
positions = Posiciones
rising = Suben: 1, 2, 3
falling = Bajan: 3, 2, 1
word-help = De 3 a 64 bits, como en tu libro. Una palabra de 4, 8, 16, 32 o 64 tiene bit 0.
message-help = Hasta 57 bits, como 1001101. Los bits de paridad se añaden solos.
