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
step-starter =
    .part-1 =
        Cuenten los unos. ¿Su número es par o impar?
        ¿Y si se voltea una moneda? ¿Importa cuál?
step-watch =
    .part-1 =
        Ustedes son el *guardián* de una prisión. Pongan las monedas que quieran en 1 o 0, y luego escondan una *llave* bajo cualquiera de las casillas numeradas.
        Dos prisioneros quedarán libres si la encuentran.
step-four =
    .part-1 =
        Las casillas se numeran *desde 0*. Los prisioneros acuerdan un código que cuenta los unos en *grupos* de casillas.
        { lit }
    .part-3 =
        El número de unos { is-odd-in }, así que el tablero indica { $odd-sum }.
        El adivino solo tiene que decirlo en voz alta.
step-read =
    .part-2 =
        El número de unos { is-odd-in }, así que el tablero indica { $odd-sum }.
        Este número es la *suma de control*.
    .mistake = Dar el número de unos.
step-build =
    .part-1 =
        Volteen monedas hasta que el tablero indique la llave. ¿Pueden hacerlo con una sola moneda que muestre 1? ¿Con dos? ¿Con cinco?
        { spelled }
    .expect = Sirven muchos. Uno es el que tiene un solo 1, en la casilla { $key }.
