counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
lit = { $lit-group ->
    [0] { "" }
   *[other] El *grupo { $lit-group }* tiene { $lit-heads ->
        [one] { $lit-heads } uno
       *[other] { $lit-heads } unos
    }: { $lit-is-odd ->
        [yes] *impar*.
       *[no] *par*.
    }
}
step-odd-or-even =
    .part-1 = Cuenten los unos. ¿Su número es par o impar?
step-two =
    .part-2 =
        Su código cuenta los unos de la casilla derecha: el *[grupo de paridad](#group) 1*. Impar es 1 y par es 0.
        ¿Qué dice este tablero?
step-four =
    .part-1 = Las casillas se numeran *desde 0*. El código cuenta unos en dos *[grupos de paridad](#group)*: una columna y una fila. Paridad es ser par o impar.
step-checksum =
    .mistake = Dar el número de unos.
step-same-table =
    .part-1 =
        Este tablero tiene unos en estas casillas: { head-squares }. Véanlas como montones de Nim.
        ¿Cómo serán el número del tablero y la suma nim?
    .expect = El número de una casilla que muestra 1. Los dos totales son { $checksum }.
    .mistake = Asociar un montón con un grupo, y no con una casilla que muestra 1.
