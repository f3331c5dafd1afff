name = Un bit de paridad
about = Añade un bit para que se note un error.
which-bit = ¿Cuál es el bit de paridad?
sneak = ¿Puedes colarle un error al conejo?
rule = { $is-odd ->
    [yes] *Paridad impar:* el zorro añade un [bit](#bit) para que el número de unos sea [impar](#odd).
   *[no] *Paridad par:* el zorro añade un [bit](#bit) para que el número de unos sea [par](#even).
}
tap-the-line = { $is-odd ->
    [yes] El [bit de paridad](#parity-bit) hace impar el número de unos.
   *[no] El [bit de paridad](#parity-bit) hace par el número de unos.
} *Toca la línea* para voltear un bit.

bits = Bits
sent = Enviado
received = Recibido
parity-bit = Bit de paridad
left-over = sobra
column = P

counted-ones = { $ones ->
    [one] { $ones } uno
   *[other] { $ones } unos
}
pair-them = Empareja los unos. ¿Debe el zorro añadir un 0 o un 1?
wrong-bit = *✕ No es eso.* Con { $bit } como bit de paridad habría { counted-ones }. { $is-odd ->
    [yes] Eso serviría con paridad par, pero aquí la paridad es *impar*.
   *[no] Eso serviría con paridad impar, pero aquí la paridad es *par*.
}
right-bit = { $is-odd ->
    [yes] *✓ Correcto.* Así hay { counted-ones }, un número impar.
   *[no] *✓ Correcto.* Así hay { counted-ones }, un número par.
} Ahora intenta engañarme.
looks-right = Cuento { counted-ones }, así que todo parece bien. ¡Intenta engañarme!
caught = *¡Te pillé!* { $is-odd ->
    [yes] No sobra ningún 1, así que algo cambió.
   *[no] Un 1 no tiene pareja, así que algo cambió.
} { $errors ->
    [1] Prueba a voltear otro bit.
   *[other] Pero no sé dónde.
}
got-past = *✓ Me engañaste.* { $is-odd ->
    [yes] Tras voltear { $errors } bits, el número de unos vuelve a ser impar.
   *[no] Tras voltear { $errors } bits, el número de unos vuelve a ser par.
}

working = Los datos tienen { counted-ones }. { $is-odd ->
    [yes] Al añadir un { $bit }, el total es impar.
   *[no] Al añadir un { $bit }, el total es par.
}

new-bits = Otros bits
typing-help = Hasta 32 bits, sin el bit de paridad, como 1000011.
