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
    .part-1 =
        Count the ones. Is their number odd or even?
        What if one coin is flipped? Does it matter which?
step-watch =
    .part-1 =
        You are a prison *warden*. Flip any coins to 1 or 0. Then hide a *key* under any square.
        Two prisoners go free if they can find it.
step-four =
    .part-1 =
        Squares are numbered *from 0*. The prisoners’ code counts ones in *[parity groups](#group)* of squares.
        { lit }
step-read =
    .mistake = Giving the number of ones.
step-build =
    .part-1 =
        Flip coins until the board says the key. Can you do it with just one coin showing 1? With two? With five?
        { says-key }
    .expect = Many work. One is a lone 1 on square { $key }.
