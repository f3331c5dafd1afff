no-coins = No se escribió nada. Escribe 1 o 0 por cada moneda.
not-a-coin = { $found }, en la fila { $row }, posición { $place }, no es una moneda. Usa 1 y 0.
mixed-coins = { $found }, en la fila { $row }, posición { $place }, está escrito de forma distinta a las monedas anteriores. Usa solo 1 y 0, sin números de fila ni de columna.
empty-square = La fila { $row } tiene una celda vacía en la posición { $place }. Cada casilla necesita una moneda, aunque muestre 0.
one-coin-or-two = ¿{ $found } es una moneda o dos? Escribe las monedas con 1 y 0.
which-is-heads = ¿Qué símbolo significa 1: { $first } o { $second }?
