face = { $is-heads ->
    [yes] muestra 1
   *[no] muestra 0
}
head-number = número en el recuento: { $place }
counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
spelling = { $groups ->
    [0] Todos los grupos tienen un número par de unos, así que la suma de control es { $sum }.
    [1] Solo el grupo { $groups } tiene un número impar de unos, así que la suma de control es { $sum }.
   *[other] Los grupos { $groups } tienen un número impar de unos, así que la suma de control es { $sum }.
}
