turning-rule = Turn one coin *from 1 to 0*. If you like, also turn *one* coin to its left, whatever is showing.
mock-rule = Turn one coin *from 1 to 0*. If you like, also turn *one or two* coins to its left, whatever is showing.
last-move-wins = Whoever leaves *no ones* wins.
verdict = { $nim-sum ->
    [0] The piles of the ones have nim-sum *{ $nim-sum }*. Any move changes that, which hands the other player a winning move.
   *[other] The piles of the ones have nim-sum *{ $nim-sum }*. A winning move makes it 0.
}
how-to-move = *Pick a coin that shows 1*, and any coin that you want to turn with it. Then press the button under the row.
no-coin = First pick a coin that shows 1.
not-heads = Coin { $coin } shows 0. The picked coin that is furthest to the right must show 1.
piles-are = { $is-mock ->
    [yes] Each coin that shows 1 plays like the *Nim pile* above it. Write those sizes in binary. What do they have in common?
   *[no] A 1 on coin 5 plays like a *Nim pile* of 5. Pick a move, and watch the piles.
}
like-taking = That is like taking *{ $count }* from the pile of { $size }, to leave { $left }. { $cancels ->
    [yes] There was a pile of { $left } already, and two equal piles *cancel*.
   *[no] The new 1 is that smaller pile.
}
head = Coin { $coin }
coin = { $is-heads ->
    [yes] Coin { $coin }, shows 1
   *[no] Coin { $coin }, shows 0
}
head-with-pile = Coin { $coin }, shows 1, like a pile of { $value }
heads-on = { $coins ->
    [0] There are no ones.
    [one] There is a 1 on coin { $coins }.
   *[other] There are ones on coins { $coins }.
}
typing-help = For example 0010101. Up to 32 coins, with coin 1 first.
found = { $is-empty ->
    [yes] With no ones, there is no move.
   *[no] Every move from it can be answered.
} You have found *{ $count } of { $total }*.
