counted-heads = { $heads ->
    [one] { $heads } uno
   *[other] { $heads } unos
}
lit = { $lit-group ->
    [0] { "" }
   *[other] La parte iluminada es el *grupo { $lit-group }*. Tiene { $lit-heads ->
        [one] { $lit-heads } uno
       *[other] { $lit-heads } unos
    }: { $lit-is-odd ->
        [yes] *impar*.
       *[no] *par*.
    }
}
step-trick =
    .part-1 =
        Ustedes son el *guardián* de una prisión. Pongan las monedas que quieran en 1 o 0, y luego escondan una *llave* bajo cualquiera de las casillas numeradas.
        Dos prisioneros quedarán libres si la encuentran.
step-odd-or-even =
    .part-1 = Cuenten los unos. ¿Su número es par o impar?
step-two =
    .part-2 =
        El código de los prisioneros: mirar solo la casilla de la derecha, el *grupo 1*. Un número impar de unos ahí significa 1. Un número par significa 0.
        ¿Qué número indica este tablero?
step-four =
    .part-5 =
        El número de unos { is-odd-in }, así que el tablero indica { $odd-sum }.
        Volteen monedas para indicar cada número del 0 al { $last-square }.
step-checksum =
    .part-1 =
        La tabla cuenta los unos de cada grupo. Escriban 1 para impar y 0 para par.
        ¿Qué número indica el tablero?
    .part-2 =
        El número de unos { is-odd-in }, así que el tablero indica { $odd-sum }.
        Este número es la *suma de control*. El adivino solo tiene que decirlo en voz alta.
    .mistake = Dar el número de unos.
step-read-64 =
    .part-3 =
        El número de unos { is-odd-in }.
        La suma de control es { $odd-sum }.
step-same-table =
    .part-1 =
        Este tablero tiene unos en estas casillas: { head-squares }. Piensen en esos números como montones de Nim.
        ¿Qué relación habrá entre la suma de control y la suma nim?
    .expect = El número de una casilla que muestra 1. Los dos totales son { $checksum }.
    .mistake = Asociar un montón con un grupo, y no con una casilla que muestra 1.
step-repair =
    .part-2 =
        El ruido ha volteado una moneda en secreto.
        Cuenten los unos de cada grupo. ¿Pueden encontrarla?
