name = Un bit de paridad
about = Añade un bit para que se note un error.
which-bit = ¿Cuál es el bit de paridad?
sneak = ¿Puedes colar un error?
noticed = El daño se detecta
missed = Los errores no se detectan
rule = { $is-odd ->
    [yes] Con *paridad impar* se envía un bit más, para que el número de unos sea *impar*.
   *[no] Con *paridad par* se envía un bit más, para que el número de unos sea *par*.
} Se llama *bit de paridad*.
receiver = { $is-odd ->
    [yes] El receptor cuenta los unos y espera un número *impar*.
   *[no] El receptor cuenta los unos y espera un número *par*.
} Cambia bits de la fila *Recibido*, o deja que lo haga el ruido.

bits = Bits
sent = Enviado
received = Recibido
parity-bit = Bit de paridad
column = P

counted-ones = { $ones ->
    [one] { $ones } uno
   *[other] { $ones } unos
}
wrong-bit = *✕ No es eso.* Con { $bit } como bit de paridad habría { counted-ones }. { $is-odd ->
    [yes] Eso serviría con paridad par, pero aquí la paridad es *impar*.
   *[no] Eso serviría con paridad impar, pero aquí la paridad es *par*.
}
right-bit = { $is-odd ->
    [yes] *✓ Correcto.* Así hay { counted-ones }, un número impar.
   *[no] *✓ Correcto.* Así hay { counted-ones }, un número par.
} Ahora intenta engañarme.
turn-some = Los bits me han llegado tal como se enviaron. Intenta engañarme.
caught = Cuento { counted-ones }, así que algo está mal. Pero no sé dónde. { $errors ->
    [1] ¿Y si cambias un segundo bit?
   *[other] Un número impar de errores siempre se nota.
}
got-past = *✓ Me engañaste.* Cada error cambia la cuenta en uno, así que con { $errors } errores parece correcta.

working = Los datos tienen { counted-ones }. { $is-odd ->
    [yes] Al añadir un { $bit }, el total es impar.
   *[no] Al añadir un { $bit }, el total es par.
}
limits = Un bit de paridad detecta cualquier número impar de errores, pasa por alto cualquier número par y no localiza ninguno.

noise = Añadir ruido
new-bits = Otros bits
typing-help = Hasta 32 bits, sin el bit de paridad, como 1000011.
