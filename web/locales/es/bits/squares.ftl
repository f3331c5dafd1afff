face = { $is-heads ->
    [yes] muestra 1
   *[no] muestra 0
}
head-number = número en el recuento: { $place }
counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
