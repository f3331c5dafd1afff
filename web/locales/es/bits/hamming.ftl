intro = En un *código de Hamming*, la mayoría de las monedas llevan un mensaje. Cada moneda de *control* es un *bit de paridad*: hace que su grupo tenga un número par de unos. Si una moneda se voltea por el camino, los grupos impares indican su casilla.
count-first = Todos los grupos tenían un número par de unos cuando se envió el bloque. Cuéntalos y luego mira el procedimiento.
counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
clicked = { $is-heads ->
    [yes] La casilla { $square } muestra 1.
   *[no] La casilla { $square } muestra 0.
}
