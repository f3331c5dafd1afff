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
step-trick =
    .part-1 =
        You are a prison *warden*. Flip any coins to 1 or 0. Then hide a *key* under any square.
        Two prisoners go free if they can find it.
step-odd-or-even =
    .part-1 = Count the ones. Is their number odd or even?
step-two =
    .part-2 =
        Their code: watch only the right-hand square. It is the *1s [parity group](#group)*. An odd number of ones there means 1. Even means 0.
        What does this board say?
step-checksum =
    .part-1 =
        The table counts the ones in each group. Write 1 for odd and 0 for even.
        What does the board say?
    .mistake = Giving the number of ones.
step-same-table =
    .part-1 =
        This board has ones on these squares: { head-squares }. Think of those numbers as Nim piles.
        How will the board’s number compare with the nim-sum?
    .expect = The number of a square that shows 1. Both totals are { $checksum }.
    .mistake = Matching a pile to a group, not to a square that shows 1.
