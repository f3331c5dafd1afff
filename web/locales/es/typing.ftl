use-this = Usar esto
copy = Copiar
draft-kept = Escribiste esto antes y todavía no lo has usado. Para descartarlo, vacía el cuadro y ciérralo.
skipped = { $titles ->
    [1] Se omitió { $titles } por parecer un título.
   *[other] Se omitieron { $titles } por parecer títulos.
}
more-lines = { $count ->
    [one] { $count } línea más
   *[other] { $count } líneas más
}
too-long = Ese texto es demasiado largo. El límite es de { $limit } caracteres.

no-coins = No se escribió nada. Escribe C para cara y X para cruz.
not-a-coin = { $found }, en la fila { $row }, posición { $place }, no es una moneda. Usa C y X, o 1 y 0.
mixed-coins = { $found }, en la fila { $row }, posición { $place }, está escrito de forma distinta a las monedas anteriores. Usa solo C y X, o solo 1 y 0, sin números de fila ni de columna.
empty-square = La fila { $row } tiene una celda vacía en la posición { $place }. Cada casilla necesita una moneda, aunque sea cruz.
counted-coins = { $count ->
    [one] { $count } moneda
   *[other] { $count } monedas
}
short-row = La fila { $row } es corta: tiene { counted-coins }, no { $expected }.
long-row = La fila { $row } es larga: tiene { counted-coins }, no { $expected }.
one-coin-or-two = ¿{ $found } es una moneda o dos? Escribe las monedas con C y X.
which-is-heads = ¿Qué símbolo significa cara: { $first } o { $second }?
between-sizes = Hay { counted-coins }. Los tamaños más cercanos son { $below } y { $above }.
too-many-coins = Hay { counted-coins }. El tamaño máximo es { $below }.
too-few-coins = Hay { counted-coins }. El tamaño mínimo es { $above }.

counted-bits = { $count ->
    [one] { $count } bit
   *[other] { $count } bits
}
read-bits = { $count ->
    [one] Se leyó { counted-bits }.
   *[other] Se leyeron { counted-bits }.
}
no-bits = No se escribió nada. Escribe los bits con 0 y 1.
only-bits = Escribe los bits con 0 y 1, seguidos o separados por espacios.
not-a-bit = { $found }, en la fila { $row }, posición { $place }, no es un bit. Usa 0 y 1.
empty-bit = La fila { $row } tiene una celda vacía en la posición { $place }. Cada celda necesita un 0 o un 1.
uneven-bits = La fila { $row } tiene { counted-bits }, no { $expected }.
not-so-many-bits = Hay { counted-bits }, no { $expected }.
bits-between = Hay { counted-bits }. Debe haber entre { $lowest } y { $highest }.
several-rows = Hay { $rows } filas con etiqueta. Deja solo la que quieras.
not-in-threes = Hay { counted-bits }, y eso no da un número entero de tríos.
other-numbering = Tus posiciones no son las mías. Con { counted-bits }, la posición más baja es la { $lowest }.
not-a-block = Con sus bits de paridad, es un bloque de { $rows } × { $columns }. Debe tener de 2 a 16 filas y de 2 a 16 columnas.

no-piles = No se escribió nada. Escribe los tamaños de los montones, como 3, 5, 7.
not-a-pile = { $found } no es un tamaño de montón. Usa solo cifras, como 3, 5, 7.
not-whole = { $found } no es un número entero.
negative = Un montón no puede ser negativo: { $found }.
thousands = ¿Es un montón de { $found } o son dos montones? Escribe cada montón sin nada entre sus dígitos y sin un 0 delante.
one-pile-or-two = ¿{ $found } es un montón o dos? Escribe números enteros separados por espacios.
empty-pile = El montón { $place } es una celda vacía. Escribe 0 para un montón vacío.
which-column = Esa tabla tiene varias filas y varias columnas de números. Deja solo la fila o la columna con los tamaños de los montones.
odd-label = ¿{ $found } es un montón? Su nombre no se parece a los demás. Quítalo, o quita todos los nombres.
pile-too-large = { $found } es demasiado grande. El mayor montón permitido es de { $limit }.
too-many-piles = Hay { $count } montones. El máximo permitido es { $limit }.
no-tokens = No hay fichas. Al menos un montón debe tener una.

bad-link = No se abrió este enlace: { $name } no puede ser { $found }.
damaged-link = No se abrió este enlace: está cortado o fue modificado.
not-from-link = Lo que ves abajo no procede del enlace.
not-one-of = Debe ser { $values }.
not-between = Debe ser un número entero del { $lowest } al { $highest }.
not-a-group = Debe ser una potencia de dos menor que el número de casillas.
not-meanings = Debe indicar una casilla, o x, para cada tablero.
newer-version = Se creó con una versión más reciente de Parity Lab. Recarga esta página con conexión.
not-in-first-version = El enlace también dice v=1, y esa versión solo tiene los ocho primeros temas y los niveles 1 a 3. Cámbialo a v=2.
repeated = El enlace lo incluye dos veces, con valores distintos.
contradiction = No encaja con el resto del enlace.
bad-move = La jugada { $turn } no es válida. A1 significa una ficha del primer montón.
