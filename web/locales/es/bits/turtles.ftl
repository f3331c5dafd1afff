turning-rule = Voltea una moneda *de 1 a 0*. Si quieres, voltea también *una* moneda a su izquierda, muestre 1 o 0.
mock-rule = Voltea una moneda *de 1 a 0*. Si quieres, voltea también *una o dos* monedas a su izquierda, muestren 1 o 0.
last-move-wins = Gana quien deja la fila *sin unos*.
verdict = { $nim-sum ->
    [0] Los montones de los unos tienen suma nim *{ $nim-sum }*. Cualquier jugada la cambia, y eso le da al rival una jugada ganadora.
   *[other] Los montones de los unos tienen suma nim *{ $nim-sum }*. Una jugada ganadora la deja en 0.
}
how-to-move = *Elige una moneda que muestre 1* y cualquier moneda que quieras voltear con ella. Luego pulsa el botón que hay bajo la fila.
no-coin = Primero elige una moneda que muestre 1.
not-heads = La moneda { $coin } muestra 0. La moneda elegida que esté más a la derecha debe mostrar 1.
piles-are = { $is-mock ->
    [yes] Cada moneda que muestra 1 se comporta como el *montón de Nim* que tiene encima. Escribe esos tamaños en binario. ¿Qué tienen en común?
   *[no] Un 1 en la moneda 5 se comporta como un *montón de Nim* de 5. Elige una jugada y observa los montones.
}
like-taking = Es como quitar *{ $count }* del montón de { $size } para dejar { $left }. { $cancels ->
    [yes] Ya había un montón de { $left }, y dos montones iguales *se anulan*.
   *[no] El nuevo 1 es ese montón más pequeño.
}
head = Moneda { $coin }
coin = { $is-heads ->
    [yes] Moneda { $coin }, muestra 1
   *[no] Moneda { $coin }, muestra 0
}
head-with-pile = Moneda { $coin }, muestra 1, como un montón de { $value }
heads-on = { $coins ->
    [0] No hay unos.
    [1] Hay un 1 en la moneda { $coins }.
   *[other] Hay unos en las monedas { $coins }.
}
typing-help = Por ejemplo, 0010101. Hasta 32 monedas, empezando por la moneda 1.
found = { $is-empty ->
    [yes] Sin unos, no hay jugada.
   *[no] Cualquier jugada desde ella tiene respuesta.
} Has encontrado *{ $count } de { $total }*.
