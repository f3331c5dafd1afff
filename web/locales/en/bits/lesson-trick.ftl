counted-heads = { $heads ->
    [one] { $heads } one
   *[other] { $heads } ones
}
lit = { $lit-group ->
    [0] { "" }
   *[other] The lit part is the *{ $lit-group } group*. It holds { $lit-heads ->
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
        What if one coin is turned? Does it matter which?
step-watch =
    .part-1 =
        You are a prison *warden*. Turn any coins to 1 or 0, then hide a *key* under any of the numbered squares.
        Two prisoners go free if they can find it.
step-four =
    .part-1 =
        Squares are numbered *from 0*. The prisoners agree a code that counts ones in *groups* of squares.
        { lit }
    .part-3 =
        The number of ones is odd in { odd-groups }, so the board spells { $odd-sum }.
        The guesser just says it aloud.
step-read =
    .part-2 =
        The number of ones is odd in { odd-groups }, so the board spells { $odd-sum }.
        This number is the *checksum*.
    .mistake = Giving the number of ones.
step-build =
    .part-1 =
        Turn coins until the board spells the key. Can you do it with just one coin showing 1? With two? With five?
        { spelled }
    .expect = Many work. One is a lone 1 on square { $key }.
