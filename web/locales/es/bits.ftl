type-or-paste = Escribe o pega los bits
parity = Paridad
even = Par
odd = Impar

byte = Byte { $number }
parity-byte = Paridad
counts = Total

block = Bloque
bit = Bit { $number }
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
