name = Voto por mayoría
about = Envía cada bit tres veces y deja que las copias voten.
which-bit = ¿Cuál era el bit { $number }?
rule = Cada bit se envió *tres veces*, y el ruido ha cambiado algunas copias. Confía en lo que dice la *mayoría* de las tres.
fool-it = ¿Puedes burlar la votación?
fooled = La votación se equivoca
be-the-noise = Ahora el ruido eres tú. Cambia las copias que quieras y observa la fila de abajo.

copies = Copias
copy = Copia { $number }
reads = Votación

right = *✓ Correcto.* La mayoría de esas copias dice { $bit }.
wrong = *✕ No es eso.* Mira la columna marcada: { $copies } de sus 3 copias dicen { $bit }.
all-read = El mensaje es *{ $message }*. { $errors ->
    [0] Ninguna copia quedó en minoría.
    [one] La votación reparó { $errors } error.
   *[other] La votación reparó { $errors } errores.
}
outvoted = *✓ Me engañaste.* La mayoría de las copias del bit { $number } están mal, así que ganan la votación, y yo no puedo saberlo.

the-votes = La votación da
limits = La votación repara un error en cada trío, pero dos la engañan. Envía el triple de bits.
new-message = Otro mensaje
typing-help = Los bits tal como se recibieron, en tríos, como 110 000 101. Hasta 48 bits.
