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
step-odd-or-even =
    .part-1 = Count the ones. Is their number odd or even?
step-two =
    .part-2 =
        Their code counts ones in the right-hand square: the *1s [parity group](#group)*. Odd means 1, and even means 0.
        What does this board say?
step-four =
    .part-1 = Squares are numbered *from 0*. The code counts ones in two *[parity groups](#group)*: a column and a row. Parity means odd or even.
step-checksum =
    .mistake = Giving the number of ones.
step-same-table =
    .part-1 =
        This board has ones on these squares: { head-squares }. Think of those numbers as Nim piles.
        How will the board’s number compare with the nim-sum?
    .expect = The number of a square that shows 1. Both totals are { $checksum }.
    .mistake = Matching a pile to a group, not to a square that shows 1.
