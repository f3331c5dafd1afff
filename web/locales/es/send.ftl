name = Envía un mensaje
about = Haz competir los cuatro códigos en una línea con ruido.
headline = ¿Con qué código llega bien?
sentence = Tu mensaje viaja por una línea con ruido, de cuatro en cuatro bits: una vez sin código y una vez con cada código.

send-a = Enviar
a-word = Una palabra
a-picture = Un dibujo
your-word = Tu palabra
length = Ocupa { $bytes } de { $limit } bytes. Sirve cualquier escritura, y algunas letras ocupan más de un byte.
does-not-fit = { $bytes ->
    [0] Escribe algo para enviar.
   *[other] Ocupa { $bytes } bytes, y como máximo se pueden enviar { $limit }. Acorta el texto.
}
clear = Borrar
noise = Ruido
chance = Cada bit tiene un { $noise }{ "\u00A0" }% de probabilidad de cambiar.
send = Enviarlo
send-many = Enviarlo 1000 veces

bare = Sin código
parity-bit = Bit de paridad
block = Bloque de paridad
voting = Votación
hamming = Código de Hamming

arrivals = Lo que llega
code = Código
arrives = Llega como
bits-sent = Bits enviados
repaired = Repa{ "\u00AD" }rados
noticed = Detec{ "\u00AD" }tados
missed = Sin detectar
legend = Las tres últimas columnas cuentan los bits que cambiaron. Una marca punteada es un daño que el receptor detectó. Una marca continua es un daño que no detectó.
picture-right = El dibujo tal como se envió
picture-damaged = Un dibujo dañado
predict = Primero haz una predicción. ¿El código que envía más bits es siempre el más seguro?
no-noise = Sin ruido, siempre llega intacto. Sube el ruido.
arrived-under = { $codes ->
    [0] Esta vez no llegó intacto de ninguna forma. Prueba con menos ruido.
   *[other] Llegó intacto así: *{ $codes }*. ¿Fue suerte? Envíalo 1000 veces para averiguarlo.
}

plot = Cuántas veces llega intacto
up-axis = Veces que llega intacto, de 1000
across-axis = Ruido, en porcentaje. Las marcas son ensayos y las líneas son exactas.
arrived-right = Intacto al { $noise }{ "\u00A0" }%
expected = Exacto, redondeado
about-plot = Intacto significa que se lee bien y no hace saltar la alarma. Un bit de paridad no repara nada, así que nunca aumenta esa probabilidad. Lo que aporta es la alarma.
