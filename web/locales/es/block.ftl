name = El truco de cartas
about = Voltea una carta en secreto. El conejo siempre la encuentra.

lay-out = { $is-cards ->
    [yes] Coloca las cartas
   *[no] Elige los bits
}
flip-one = { $is-cards ->
    [yes] Voltea una carta en secreto
   *[no] Cambia un bit en secreto
}
add-yours = Añade la fila y la columna
which-one = { $is-cards ->
    [yes] ¿Qué carta se volteó?
   *[no] ¿Qué bit está mal?
}
can-you-fool = ¿Puedes engañar al conejo?
intact = Ninguna comprobación falla
located = { $is-byte ->
    [yes] Byte { $row }, bit { $column }
   *[no] Fila { $row }, columna { $column }
}
bit-in-place = bit { $column }
several-errors = Más de un error

any-pattern = Toca para voltear. Forma el patrón que quieras.
any-at-all = Se han añadido una fila y una columna. Puedes hacer un cambio donde quieras, en la parte vieja o en la nueva.
rule = { $is-cards ->
    [yes] { $is-odd ->
        [yes] Al principio, cada fila y cada columna tenía un número [*impar*](#odd) de cartas oscuras.
       *[no] Al principio, cada fila y cada columna tenía un número [*par*](#even) de cartas oscuras.
    }
   *[no] { $is-odd ->
        [yes] Este bloque se envió con [*paridad impar*](#odd): un número impar de unos en cada fila y en cada columna.
       *[no] Este bloque se envió con [*paridad par*](#even): un número par de unos en cada fila y en cada columna.
    }
} Por eso es un *bloque de paridad*.
rule-unchecked = { $is-cards ->
    [yes] Al principio, todas las columnas, y todas las filas menos la última, tenían un número *impar* de cartas oscuras.
   *[no] Este bloque se envió con *paridad impar*: un número impar de unos en cada columna, y en cada fila menos la última.
}
how-to-add-first = { $is-odd ->
    [yes] Ajusta la primera columna para que cada fila, menos la última, sea *impar*. Luego ajusta la última fila para que cada columna sea *impar*.
   *[no] Ajusta la primera columna para que cada fila, menos la última, sea *par*. Luego ajusta la última fila para que cada columna sea *par*.
}
how-to-add-unchecked = Ajusta la última columna para que cada fila, menos la última, sea *impar*. Luego ajusta la última fila para que cada columna sea *impar*.
how-to-add = { $is-cards ->
    [yes] { $is-odd ->
        [yes] Voltea cartas de la última columna y de la última fila hasta que cada fila y cada columna tenga un número [*impar*](#odd) de cartas oscuras.
       *[no] Voltea cartas de la última columna y de la última fila hasta que cada fila y cada columna tenga un número [*par*](#even) de cartas oscuras.
    }
   *[no] { $is-odd ->
        [yes] Ajusta la última columna y la última fila para que cada fila y cada columna tenga un número [*impar*](#odd) de unos.
       *[no] Ajusta la última columna y la última fila para que cada fila y cada columna tenga un número [*par*](#even) de unos.
    }
}
how-to-fool = Voltea cuanto quieras. El conejo comprueba cada fila y cada columna.
last-row-unchecked = Con paridad impar, un bloque de esta forma no puede tener también impar la última fila. Por eso esa fila no se comprueba.

says-make-it-hard = Cuando termines, añadiré una fila y una columna, solo para que sea más difícil.
says-not-looking = No estoy mirando. Avísame cuando hayas hecho un cambio.
says-none-flipped = Todavía no ha cambiado nada. Haz un cambio y luego pregúntame.
says-found = ¡Está aquí! Y no tuve que memorizar el patrón.

counted = { $is-cards ->
    [yes] { $ones ->
        [one] { $ones } carta oscura
       *[other] { $ones } cartas oscuras
    }
   *[no] { $ones ->
        [one] { $ones } uno
       *[other] { $ones } unos
    }
}
says-my-secret = Este es mi secreto: la fila y la columna añadidas no van al azar. Ahora ponlas tú.
added-rightly = *✓ Correcto.* Ahora, un solo cambio estropeará solo su fila y su columna.
row-fails = *✕ Todavía no.* La fila { $row } tiene { counted }. Cambia el final de esa fila.
line-fails = *✕ Todavía no.* «{ $line }» tiene { counted }. Cambia su bit de paridad.
column-fails = *✕ Todavía no.* La columna { $column } tiene { counted }. Cambia el pie de esa columna.

says-pick = Cuenta cada fila y cada columna. Luego elige dónde está el cambio.
why-intact = Ninguna comprobación falla, así que no hay señal de error.
why-one = Solo fallan una fila y una columna. El error está donde se cruzan.
why-in-last-row = Falla una columna y ninguna de las filas comprobadas, así que el error está en la última fila.
why-several = Un único error estropearía solo una fila y una columna. Estas comprobaciones muestran que hay más, pero no dónde.
others-fail-too = Esa fila y esa columna sí fallan, pero también fallan otras.
only-row-fails = Esa fila sí falla, pero esa columna está bien. Busca a lo largo de la fila.
only-column-fails = Esa columna sí falla, pero esa fila está bien. Busca a lo largo de la columna.
neither-fails = Esa fila está bien, y esa columna también. Prueba con otra fila.
in-unchecked-row = { $fails ->
    [yes] Esa columna sí falla, pero también falla algo más. Cuenta las demás.
   *[no] Esa columna está bien. Busca una que falle.
}
some-line-fails = Al menos una fila o una columna falla. Cuéntalas otra vez.
count-again = Las comprobaciones no muestran más de un error. Cuenta otra vez.

one-is-found = Un solo error siempre se encuentra. Prueba con dos.
says-try-me = ¿Puedes hacer que señale el lugar equivocado? ¿Y que no note nada?
noticed = Noto que algo está mal, pero no sé dónde. ¿Puedes ocultármelo?
innocent = *✓ Me engañaste.* Tus { $errors } errores parecen uno solo, y señalo un lugar que nunca tocaste. ¿Puedes lograr que no note nada?
only-one-seen = *✓ Me engañaste.* Tus { $errors } errores parecen uno solo, así que solo repararía ese.
unseen = *✓ Me engañaste por completo.* Tus { $errors } errores dejan todas las comprobaciones como estaban.

add-mine = Ya terminé
find-it = Encuéntralo
teach-me = Enséñame
again = Otra vez
no-error = No hay error
several = Más de uno
try-to-fool = Intentar engañar
flip-back = Quitar los cambios
part = Parte
watch = Mirar
add = Añadir
find = Buscar
fool = Engañar
rows = Filas
columns = Columnas
drawn-as = Mostrar
cards = Cartas
bytes = Bytes
typing-help = El bloque entero tal como se recibió, una fila por línea, con sus bits de paridad. Puede llevar sus propios encabezados. De 2 × 2 a 16 × 16.
typing-data-help = Solo los datos, una fila por línea, sin bits de paridad. Hasta 15 × 15.
read = { $rows ->
    [one] Se leyó { $rows } fila de { $columns }.
   *[other] Se leyeron { $rows } filas de { $columns }.
}
