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
    .ask = Cuenten juntos los unos. Luego todos levantan una letra.
step-four =
    .part-1 =
        Las casillas se numeran *desde 0*. El código cuenta unos en *[grupos de paridad](#group)*, marcados con barras. Paridad es ser par o impar.
        { lit }
    .ask = Señala cada barra y cuenta los unos de su fila o columna.
step-read =
    .mistake = Dar el número de unos.
step-build =
    .expect = Sirven muchos. Uno es el que tiene un solo 1, en la casilla { $key }.
