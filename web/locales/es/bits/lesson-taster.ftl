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
step-trick =
    .part-1 =
        Ustedes son el *guardián* de una prisión. Pongan las monedas que quieran en 1 o 0. Luego escondan una *llave* bajo cualquier casilla.
        Dos prisioneros quedarán libres si la encuentran.
step-odd-or-even =
    .part-1 = Cuenten los unos. ¿Su número es par o impar?
step-two =
    .part-2 =
        El código de los prisioneros: mirar solo la casilla de la derecha. Es el *[grupo de paridad](#group) 1*. Un número impar de unos ahí significa 1. Un número par significa 0.
        ¿Qué número dice este tablero?
step-checksum =
    .part-1 =
        La tabla cuenta los unos de cada grupo. Escriban 1 para impar y 0 para par.
        ¿Qué número dice el tablero?
    .mistake = Dar el número de unos.
step-same-table =
    .part-1 =
        Este tablero tiene unos en estas casillas: { head-squares }. Piensen en esos números como montones de Nim.
        ¿Qué relación habrá entre el número del tablero y la suma nim?
    .expect = El número de una casilla que muestra 1. Los dos totales son { $checksum }.
    .mistake = Asociar un montón con un grupo, y no con una casilla que muestra 1.
