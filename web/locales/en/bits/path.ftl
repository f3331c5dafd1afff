note-heads = Ones in the { $group }?
ask-lit = Count the lit coins that show 1. Odd or even?
ask-heads = Ones in the { $group } group: odd or even?
two-signal = From now on, our code reads the *right-hand coin*. It shows the key’s square. Tap that square.
four-row = Is the key in the *bottom row*? Count its ones. [Odd](#odd) means yes, and [even](#even) means no. Zero is even.
four-groups = The bottom row is the *2s* [parity group](#group). The right-hand column is the *1s* group. Count the lit ones.
eight-groups = Each [parity group](#group) works like a card: odd is face up. Count the lit ones.
eight-bars = Nothing is lit now. Count the ones in line with the *filled bars*.
count-lit = Now count the ones in the lit *{ $group } group*.
hint-heads = I have numbered the coins there that show 1.
hint-two-guess = { $says ->
    [0] The right-hand coin is on square 1. It shows *0*.
   *[other] The right-hand coin is on square 1. It shows *1*.
}
slip-heads = { $count ->
    [0] There are *no* ones in the lit part, and zero is even. Try again.
    [one] Only ones count, and the lit part has just *{ $count }*. I have numbered it. Try again.
   *[other] Only ones count, and the lit part has *{ $count }*. I have numbered them. Try again.
}
miscounted = { $is-odd ->
    [yes] I have numbered the ones in the { $group } group: *{ $count }* is odd.
   *[no] I have numbered the ones in the { $group } group: *{ $count }* is even.
}
head-count = That is the number of ones on the whole board. Count group by group instead.
added-squares = Did you add up the squares that show 1? Add up the odd groups instead.
two-reads = { $says ->
    [0] Only the right-hand coin counts. It shows 0, so the key is under square *0*.
   *[other] Only the right-hand coin counts. It shows 1, so the key is under square *1*.
}
two-flipped = { $key ->
    [0] The right-hand coin said 1. Flipping it makes it say *0*.
   *[other] The right-hand coin said 0. Flipping it makes it say *1*.
}
