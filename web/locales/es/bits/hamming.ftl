count-first = Todos los grupos tenían un número par de unos cuando se envió el bloque. Cuéntalos y luego mira el procedimiento.
counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
clicked = { $is-heads ->
    [yes] La casilla { $square } muestra 1.
   *[no] La casilla { $square } muestra 0.
}
