xor-the-heads = XOR the squares that show 1, in turn
choose-a-group = Each group is half of the board, and only its ones count. Choose a group in the table to count along. Zero is even.
xor-nothing = There are no ones, so the total stays at *0*. That is the checksum.
xor-start = Start at 0, and XOR in the number of each square that shows 1. XOR writes 1 where two binary digits differ, and 0 where they match.
xor-last = The last 1 is on square { $square }: { $before } XOR { $square } = *{ $total }*. That is the checksum, the same as the groups give.
xor-step = Step { $done } of { $heads }: square { $square } shows 1. The total becomes { $before } XOR { $square } = *{ $total }*.
counted-heads = { $heads ->
    [one] { $heads } one
   *[other] { $heads } ones
}
turned = { $is-heads ->
    [yes] Square { $square } now shows 1.
   *[no] Square { $square } now shows 0.
}
filled = { $is-heads ->
    [yes] Every coin shows 1.
   *[no] Every coin shows 0.
}
typing-help = Write 1 or 0 for each coin. Square 0 comes first, then row by row. Cells from a spreadsheet work too.
symbol-is-heads = { $symbol } means 1
by-xor = XOR the ones
next-head = Next 1
all-heads = All ones
all-tails = All zeros
to-nim = Open the ones as Nim piles
about-groups = The bars mark *groups* of squares. Add up the groups with an odd number of ones: that is what the board *spells*.
this-head = This square
