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
step-trick =
    .part-1 =
        You are a prison *warden*. Turn any coins to 1 or 0, then hide a *key* under any of the numbered squares.
        Two prisoners go free if they can find it.
step-odd-or-even =
    .part-1 = Count the ones. Is their number odd or even?
step-two =
    .part-2 =
        Their code: watch only the right-hand square, the *1s group*. An odd number of ones there means 1. Even means 0.
        Which number does this board spell?
step-four =
    .part-5 =
        The number of ones is odd in { odd-groups }, so the board spells { $odd-sum }.
        Turn coins to spell each number from 0 to { $last-square }.
step-checksum =
    .part-1 =
        The table counts the ones in each group. Write 1 for odd and 0 for even.
        Which number does the board spell?
    .part-2 =
        The number of ones is odd in { odd-groups }, so the board spells { $odd-sum }.
        This number is the *checksum*. The guesser just says it aloud.
    .mistake = Giving the number of ones.
step-read-64 =
    .part-3 =
        The number of ones is odd in { odd-groups }.
        The checksum is { $odd-sum }.
step-same-table =
    .part-1 =
        This board has ones on these squares: { head-squares }. Think of those numbers as Nim piles.
        How will the checksum compare with the nim-sum?
    .expect = The number of a square that shows 1. Both totals are { $checksum }.
    .mistake = Matching a pile to a group, not to a square that shows 1.
