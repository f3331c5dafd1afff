### Turning Turtles and Mock Turtles: games with a row of coins, which count from 1.
###
### $player (Choice): first, second, you or computer
### $is-mock (Flag): whether the game is Mock Turtles
### $coin (Number): a coin's place
### $coins (List): several places
### $is-heads (Flag): whether a coin shows heads
### $value (Number): the size of the Nim pile that a head plays like
### $size (Number): a pile's size
### $left (Number): its size after a move
### $count (Number): how many tokens, coins or rows
### $total (Number): how many losing rows there are
### $cancels (Flag): whether the move leaves two equal piles
### $nim-sum (Number): the XOR of the piles
### $is-empty (Flag): whether the row has no head

name = Turning Turtles
mock = Mock Turtles
about = A game with coins that is Nim in disguise.
turning-rule = Turn one *head* to tails. If you like, also turn *one* coin to its left, head or tail.
mock-rule = Turn one *head* to tails. If you like, also turn *one or two* coins to its left, head or tail.
last-move-wins = Whoever leaves *no heads* wins.
who-can-win = { $is-mock ->
    [yes] Mock Turtles: who can win?
   *[no] Turning Turtles: who can win?
}
verdict = { $nim-sum ->
    [0] The heads’ piles have nim-sum *{ $nim-sum }*. Any move changes that, which hands the other player a winning move.
   *[other] The heads’ piles have nim-sum *{ $nim-sum }*. A winning move makes it 0.
}

## Playing

how-to-move = *Pick a head*, and any coin that you want to turn with it. Then press the button under the row.
turn = { $coins ->
    [0] Turn the picked coins
    [one] Turn coin { $coins }
   *[other] Turn coins { $coins }
}
turned = { $player ->
    [first] Player 1 turned { $coins }.
    [second] Player 2 turned { $coins }.
    [you] You turned { $coins }.
   *[computer] The computer turned { $coins }.
}
no-coin = Pick a head first.
too-many = A move turns at most { $count } coins. Pick one of yours again to let it go.
not-heads = Coin { $coin } shows tails. The picked coin that is furthest to the right must be a head.
show-coins = Coins
show-piles = Piles
# Before buttons that name the coins of each winning move.
to-win-turn = To win, turn
try-longer = Try { $count } coins
try-mock = Try Mock Turtles

## The piles

piles-are = { $is-mock ->
    [yes] Each head plays like the *Nim pile* above it. Write those sizes in binary. What do they have in common?
   *[no] A head on coin 5 plays like a *Nim pile* of 5. Pick a move, and watch the piles.
}
like-taking-all = That is like taking the whole pile of { $size }.
like-taking = That is like taking *{ $count }* from the pile of { $size }, to leave { $left }. { $cancels ->
    [yes] There was a pile of { $left } already, and two equal piles *cancel*.
   *[no] The new head is that smaller pile.
}
like-mock = That changes the nim-sum just as cutting the pile of { $size } down to *{ $left }* would.
# A row of the table.
head = Head on { $coin }

## The review, and a screen reader

row = Row of coins
coin = { $is-heads ->
    [yes] Coin { $coin }, heads
   *[no] Coin { $coin }, tails
}
head-with-pile = Coin { $coin }, heads, like a pile of { $value }
heads-on = { $coins ->
    [0] There are no heads.
    [one] There is a head on { $coins }.
   *[other] There are heads on { $coins }.
}
nim-sum-is = The nim-sum is *{ $nim-sum }*.
would-have-won = Turning { $coins } would have won.

## Setting up

rules = Rules
# Before buttons with numbers of coins.
random-row = A random row of
type-coins = Or type the coins
typing-help = For example TTHTHTH. Up to 32 coins, with coin 1 first.
read = { $count ->
    [one] Read { $count } coin.
   *[other] Read { $count } coins.
}
last-wins-only = Turtles are solved only for the game in which the last move wins.

## The hunt for rows that the player to move must lose

needs-coins = This game’s hunt needs { $count } coins.
hunt-name = The losing rows
hunt-headline = Find the { $count } losing rows
how-to-hunt = Turn coins to lay out a row in which the player to move *must lose*.
this-loses = This row loses
refuted = The player to move wins by turning *{ $coins }*. What kind of row must that leave?
make-that-move = Make that move
found = { $is-empty ->
    [yes] With no head, there is no move.
   *[no] Every move from it can be answered.
} You have found *{ $count } of { $total }*.
far-apart = Any two of these differ in at least *{ $count }* coins. Where else would that be useful?
all-hamming = { $is-mock ->
    [yes] Of these { $total } rows, { $count } pass every check of the *extended Hamming code*. They are exactly its blocks.
   *[no] Of these { $total } rows, { $count } pass every check of the *Hamming code*. They are exactly its blocks.
}
check-as-block = Check the last row as a Hamming block
