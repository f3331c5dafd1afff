count-first = Every group had an even number of ones when the block was sent. Count them, then show the working.
counted-heads = { $heads ->
    [one] { $heads } one
   *[other] { $heads } ones
}
clicked = { $is-heads ->
    [yes] Square { $square } shows 1.
   *[no] Square { $square } shows 0.
}
