name = Código de Hamming
about = Repara un mensaje con los mismos grupos del tablero de ajedrez.
memory = La memoria con corrección de errores de los servidores usa esta idea para reparar un bit cambiado en una palabra, y para detectar dos.

has-one-turned = ¿Se ha volteado alguna moneda?
which-was-turned = ¿Qué moneda se volteó?
repair-went-wrong = La reparación salió mal
repaired = La casilla { $square } está reparada
looks-intact = El bloque parece intacto, pero no lo está
intact = El bloque está intacto
wrongly-blames = El código culpa por error a la casilla { $square }
error-on = El error está en la casilla { $square }
two-errors = El código detecta dos errores

check-coin = Esa es una moneda de control. Se ajusta sola al mensaje, así que haz clic en una de las otras.
count-first = Todos los grupos tenían un número par de caras cuando se envió el bloque. Cuéntalas y luego mira el procedimiento.
find-it = Todos los grupos eran pares cuando se envió el bloque. Luego se volteó una moneda, y sus grupos se volvieron impares.
unnoticed = Todos los grupos son pares, pero *{ $count } monedas* difieren de las enviadas. El receptor no puede saberlo.
even-again = Todos los grupos vuelven a ser pares, y ya se puede leer el mensaje.
write-it = Haz clic en las monedas para escribir el mensaje, y mira cómo las de control mantienen pares todos los grupos.
all-even = Todos los grupos son pares, así que el *síndrome* (la suma de control del bloque) es 0. Voltea cualquier moneda, o deja que el ruido voltee una en secreto.
two-as-one = En realidad se voltearon *2 monedas*. El código simple lee dos errores como uno. Un bloque con casilla 0 los detectaría.
even-as-one = En realidad se voltearon *{ $count } monedas*. El código simple las lee como un solo error.
odd-as-one = En realidad se voltearon *{ $count } monedas*. El código toma cualquier número impar de errores por uno solo.
counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
}
only-zero = Todos los grupos son pares, pero el bloque tiene { counted-heads }, un número impar. Solo la casilla 0 causa eso.
odd-groups-spell = Los grupos impares indican *{ $square }*: solo esa casilla invierte exactamente { $groups ->
    [1] el grupo { $groups }.
   *[other] los grupos { $groups }.
}
cannot-repair = En realidad se voltearon *{ $count } monedas*. El código ve que algo está mal, pero no puede repararlo.
cannot-locate = Hay grupos impares, pero el bloque tiene { counted-heads }, un número par. Un solo error no puede causar eso. El código no puede saber dónde están los errores.
clicked = { $is-heads ->
    [yes] La casilla { $square } muestra cara.
   *[no] La casilla { $square } muestra cruz.
}

how-to-find = Elige un grupo en la tabla para contarlo. Luego haz clic en la casilla que indican los grupos impares.
found-it = *✓ La encontraste.* Voltear de nuevo la casilla { $square } ha reparado el bloque.
in-an-even-group = *✕ No es la { $square }.* Está en el *grupo { $group }*, el iluminado, que sigue siendo par. La moneda volteada está fuera de ese grupo.
outside-an-odd-group = *✕ No es la { $square }.* El *grupo { $group }*, el iluminado, es impar, así que la moneda volteada está dentro de él.
more-than-one = Se volteó más de una moneda, así que los grupos no pueden encontrarlas. Abre el *Procedimiento* para ver por qué.

sent = Enviado
reads = Leído
what-the-message-is = El mensaje lo forman, en orden, las monedas que no son de control.
reads-rightly = El mensaje se lee *tal como se envió*.
reads-wrongly = El mensaje se lee *mal*.
syndrome = Síndrome

write = Escribir
make-an-error = Causar un error
noise = Ruido secreto
errors = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
repair = Reparar
block = Bloque
extended = { $count } monedas, con casilla 0
plain = { $count } monedas, simple
new-message = Otro mensaje
show-coins = Monedas
show-working = Procedimiento
