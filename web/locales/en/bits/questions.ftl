ask-parity = Is the number of ones in the { $group } group odd or even?
given-checksum = Add up the groups that hold an odd number of ones. The bars show each group.
given-board = Only ones count. The bars show each group.
group-holds = { $heads ->
    [one] The { $group } group holds { $heads } one
   *[other] The { $group } group holds { $heads } ones
}{ $is-odd ->
    [yes] , which is odd.
   *[no] , which is even.
}
group-counts = Ones: { $counts }. Writing 1 for odd gives { $binary }, which is { $total }.
nudge-parity = Follow that group’s bars along the edge of the board, and count only the coins there that show 1.
nudge-checksum = Count the ones in each group. Then add up the values of the odd groups.
head-count = *That is the number of ones.* Count them group by group instead.
    .name = Giving the number of ones
