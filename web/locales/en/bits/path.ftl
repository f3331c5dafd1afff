note-heads = Ones in the { $group }?
ask-lit = Count the lit coins that show 1. Odd or even?
ask-heads = Ones in the { $group } group: odd or even?
two-signal = The warden hid a key under square 0 or square 1. The fox left me a signal on the *right-hand coin*: it *shows the number* of the key’s square. Pick that square.
    .again = New coins, same signal. The right-hand coin *shows the number* of the key’s square. Pick that square.
two-flip = Now you leave the signal. The key is under square *{ $key }*. Turn *one coin*, so that the right-hand coin says { $key }.
four-row = Four squares need two signals. First count the ones in the *bottom row*. *Odd* means that the key is in this row. *Even* means that it is not. Zero is even.
four-column = Now count the ones in the *right-hand column*. Odd means that the key is in this column.
four-groups = The bottom row is worth 2, so we call it the *2s group*. The right-hand column is the *1s group*. The bars mark them. Count the lit coins that show 1.
eight-groups = Eight squares need *three* groups: 4s, 2s and 1s. Each is half of the board, and it works like a card: odd is face up. Count the lit coins that show 1.
eight-bars = Now nothing is lit. The *filled bars* show the group’s rows or columns. Count the coins that show 1 in line with them.
eight-flip = The key is under square *{ $key }*, and the whole table is yours. First read the board. Count the coins that show 1 in line with the filled bar.
count-lit = Now count the ones in the lit *{ $group } group*.
hint-heads = I have numbered the coins there that show 1.
hint-two-guess = { $checksum ->
    [0] The right-hand coin is on square 1. It shows *0*.
   *[other] The right-hand coin is on square 1. It shows *1*.
}
hint-two-flip = The right-hand coin is on square 1. It says *{ $checksum }* now, and it must say *{ $key }*. If it is right already, turn the other coin.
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
two-reads = { $checksum ->
    [0] Only the right-hand coin counts. It shows 0, so the key is under square *0*.
   *[other] Only the right-hand coin counts. It shows 1, so the key is under square *1*.
}
two-turn = { $key ->
    [0] The right-hand coin said 1. Turning it over makes it say *0*.
   *[other] The right-hand coin said 0. Turning it over makes it say *1*.
}
