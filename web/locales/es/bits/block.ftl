rule = { $is-cards ->
    [yes] { $is-odd ->
        [yes] Al principio, cada fila y cada columna tenía un número [*impar*](#odd) de unos.
       *[no] Al principio, cada fila y cada columna tenía un número [*par*](#even) de unos.
    }
   *[no] { $is-odd ->
        [yes] Este bloque se envió con [*paridad impar*](#odd): un número impar de unos en cada fila y en cada columna.
       *[no] Este bloque se envió con [*paridad par*](#even): un número par de unos en cada fila y en cada columna.
    }
} Por eso es un *bloque de paridad*.
rule-unchecked = { $is-cards ->
    [yes] Al principio, todas las columnas, y todas las filas menos la última, tenían un número *impar* de unos.
   *[no] Este bloque se envió con *paridad impar*: un número impar de unos en cada columna, y en cada fila menos la última.
}
how-to-add = { $is-cards ->
    [yes] { $is-odd ->
        [yes] Voltea cartas de la última columna y de la última fila hasta que cada fila y cada columna tenga un número [*impar*](#odd) de unos.
       *[no] Voltea cartas de la última columna y de la última fila hasta que cada fila y cada columna tenga un número [*par*](#even) de unos.
    }
   *[no] { $is-odd ->
        [yes] Ajusta la última columna y la última fila para que cada fila y cada columna tenga un número [*impar*](#odd) de unos.
       *[no] Ajusta la última columna y la última fila para que cada fila y cada columna tenga un número [*par*](#even) de unos.
    }
}
counted = { $is-cards ->
    [yes] { $ones ->
        [one] { $ones } uno
       *[other] { $ones } unos
    }
   *[no] { $ones ->
        [one] { $ones } uno
       *[other] { $ones } unos
    }
}
