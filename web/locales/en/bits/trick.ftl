how-to-guess = Count the ones in each [parity group](#group). Add up the odd groups, and tap that square.
hint-counts = The table counts the ones in each group, before your flip. Which groups are odd?
the-secret = Count the ones in each [parity group](#group). { $groups ->
    [0] None is odd, so the board says { $sum }.
    [1] Only the { $groups } group is odd, so the board says { $sum }.
   *[other] The { $groups } groups are odd, so the board says { $sum }.
}
