ask-parity = Is the number of ones in the { $group } group odd or even?
given-board-number = Add up the [groups](#group) that have an odd number of ones.
given-board = Only ones count. The bars show where each [parity group](#group) is.
group-holds = { $heads ->
    [one] The { $group } group holds { $heads } one
   *[other] The { $group } group holds { $heads } ones
}{ $is-odd ->
    [yes] , which is odd.
   *[no] , which is even.
}
group-counts = Ones: { $counts }.
nudge-parity = Follow that group’s bars along the edge of the board, and count only the coins there that show 1.
nudge-board-number = Count the ones in each group. Then add up the values of the odd groups.
head-count = *That is the number of ones.* Count them group by group instead.
    .name = Giving the number of ones
