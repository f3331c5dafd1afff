type-or-paste = Escribe o pega los bits
parity = Paridad
even = Par
odd = Impar
comes-last = Al final
comes-first = Al principio
noisy-line = Línea con ruido

byte = Byte { $number }
parity-byte = Paridad
counts = Total

block = Bloque
bit = Bit { $number }
bit-shows = El bit { $number } es { $is-one ->
    [yes] 1
   *[no] 0
}
row = Fila { $number }
column = Columna { $number }
place = { $row }, { $column }
blank = en blanco
added = de paridad
shade = { $is-one ->
    [yes] oscura
   *[no] clara
}
count = { $fails ->
    [yes] { $line }: suma { $ones } y falla la comprobación.
   *[no] { $line }: suma { $ones }.
}
