name = Voto por mayoría
about = Envía cada bit tres veces y deja que las copias voten.
which-bit = ¿Cuál era el bit { $number }?
rule = El zorro envió cada [bit](#bit) *tres veces*, pero el ruido pudo voltear algunas copias.
fool-it = ¿Puedes burlar la votación?
be-the-noise = Ahora el ruido eres tú. *Toca la línea* para voltear una copia.

copy = Copia { $number }
reads = Votación

right = *✓ Acertaste el bit { $number }.*
count-them = ¿La mayoría de las tres copias iluminadas es 0 o 1?
wrong = *✕ No es eso.* { $copies } de las 3 copias iluminadas dicen { $bit }.
all-read = El mensaje es *{ $message }*. { $errors ->
    [0] Ninguna copia quedó en minoría.
    [one] La votación reparó { $errors } error.
   *[other] La votación reparó { $errors } errores.
}
outvoted = *✓ Me engañaste.* La mayoría de las copias del bit { $number } están mal, así que ganan la votación, y yo no puedo saberlo.

the-votes = La votación da
new-message = Otro mensaje
typing-help = Los bits tal como se recibieron, en tríos, como 110 000 101. Hasta 48 bits.
