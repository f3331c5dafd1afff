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
step-starter =
    .part-1 =
        Cuenten los unos. ¿Su número es par o impar?
        ¿Y si se voltea una moneda? ¿Importa cuál?
step-watch =
    .part-1 =
        Ustedes son el *guardián* de una prisión. Pongan las monedas que quieran en 1 o 0. Luego escondan una *llave* bajo cualquier casilla.
        Dos prisioneros quedarán libres si la encuentran.
step-four =
    .part-1 =
        Las casillas se numeran *desde 0*. El código de los prisioneros cuenta los unos en *[grupos de paridad](#group)* de casillas.
        { lit }
step-read =
    .mistake = Dar el número de unos.
step-build =
    .part-1 =
        Volteen monedas hasta que el tablero diga la llave. ¿Pueden hacerlo con una sola moneda que muestre 1? ¿Con dos? ¿Con cinco?
        { says-key }
    .expect = Sirven muchos. Uno es el que tiene un solo 1, en la casilla { $key }.
