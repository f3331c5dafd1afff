xor-the-heads = XOR the squares that show 1, in turn
choose-a-group = Each [parity group](#group) is half of the board. Pick one in the table to count its ones.
xor-nothing = There are no ones, so the total stays at *0*. That is the board’s number.
xor-start = Start at 0, and [XOR](#xor) in the number of each square that shows 1.
xor-last = The last 1 is on square { $square }: { $before } XOR { $square } = *{ $total }*. The groups give the same number.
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
this-head = This square
