counted-heads = { $heads ->
    [one] { $heads } one
   *[other] { $heads } ones
}
lit = { $lit-group ->
    [0] { "" }
   *[other] The *{ $lit-group } group* holds { $lit-heads ->
        [one] { $lit-heads } one
       *[other] { $lit-heads } ones
    }: { $lit-is-odd ->
        [yes] *odd*.
       *[no] *even*.
    }
}
step-starter =
    .ask = Count the ones together. Then everyone holds up a letter.
step-four =
    .part-1 =
        Squares are numbered *from 0*. The code counts ones in *[parity groups](#group)*, which the bars mark. Parity means odd or even.
        { lit }
    .ask = Point at each bar, and count the ones in its row or column.
step-read =
    .mistake = Giving the number of ones.
step-build =
    .expect = Many work. One is a lone 1 on square { $key }.
