name = Envía un mensaje
about = Haz competir los cuatro códigos en una línea con ruido.
headline = ¿Con qué código llega bien?
sentence = Un mensaje, cinco líneas con ruido. Cada código añade [bits](#bit) *dorados* y redondos.
marks = Una *✕ roja* es un píxel erróneo. Un *marco azul* es un daño que el código notó.
marks-resending = Una *✕ roja* es un píxel erróneo. Un *marco azul* se notó y se reenvió.

a-picture = Un dibujo
use-a-picture = Usar un dibujo
draw = Toca para dibujar
your-word = Tu palabra
type-a-word = Escribe algo
or-a-word = O escribe algo
does-not-fit = { $bytes ->
    [0] Escribe algo para enviar.
   *[other] Ocupa { $bytes } bytes, y como máximo se pueden enviar { $limit }. Acorta el texto.
}
clear = Borrar el dibujo
chance = El ruido voltea unos *{ $noise }* de cada 100 bits
send = Enviarlo
send-many = Enviarlo 1000 veces
resend = Reenviar si se nota un error

bare = Sin código
parity-bit = Bit de paridad
block = Bloque de paridad
voting = Votación
hamming = Código de Hamming

bits-sent = { $bits } bits
bits-flipped = Volteados: { $bits }
asked-again = Reenvíos: { $requests }
safe = ✓ Llegó bien
noticed = ! Error notado
missed = ✕ Error sin notar
predict = ¿En qué código confías? Envíalo y compruébalo.
no-noise = Sin ruido, siempre llega intacto. Sube el ruido.
arrived-under = { $codes ->
    [0] Esta vez no llegó intacto de ninguna forma. Prueba con menos ruido.
   *[other] Llegó intacto así: *{ $codes }*. ¿Fue suerte? Envíalo 1000 veces para averiguarlo.
}

up-axis = Veces que llega bien, de 1000
arrived-safely = Llegó bien: *{ $safe }* de { $trials }.
across-axis = Ruido: volteados de cada 100 bits
expected = Esperado: { $safe }
average-bits = { bits-sent } de media
about-plot = Un bit de paridad me avisa, pero no repara. Cambia el ruido: ¿qué código aguanta más?
about-resending = Un bit de paridad no repara, pero puedo pedir un reenvío. Cambia el ruido: ¿cuánto cuesta eso?
