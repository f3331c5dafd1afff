### Turning Turtles and Mock Turtles: games with a row of turtles, which count from 1.
### A turtle is standing or on its back. Played with coins, those are heads and tails.
###
### $player (Choice): first, second, you or computer
### $is-mock (Flag): whether the game is Mock Turtles
### $turtle (Number): a turtle's place
### $turtles (List): several places
### $is-standing (Flag): whether a turtle is standing
### $has-room (Flag): whether the move may flip one more
### $value (Number): the size of the Nim pile that a standing turtle plays like
### $size (Number): a pile's size
### $left (Number): its size after a move
### $count (Number): how many tokens, turtles or rows
### $total (Number): how many losing rows there are
### $cancels (Flag): whether the move leaves two equal piles
### $nim-sum (Number): the XOR of the piles
### $is-empty (Flag): whether no turtle is standing

name = Turning Turtles
mock = Mock Turtles
about = Flip turtles, and find the Nim that hides in the row.
turning-rule = Flip one *standing* turtle onto its back. You may also flip any *one* with a smaller number.
mock-rule = Flip one *standing* turtle onto its back. You may also flip any *one or two* with smaller numbers.
last-move-wins = Whoever leaves *none standing* wins.
who-can-win = { $is-mock ->
    [yes] Mock Turtles: who can win?
   *[no] Turning Turtles: who can win?
}
verdict = { $nim-sum ->
    [0] The piles have [nim-sum](#nim-sum) *{ $nim-sum }*. Any move changes that, and then the other player can win.
   *[other] The piles have [nim-sum](#nim-sum) *{ $nim-sum }*. To win, make it 0.
}

## Playing

how-to-move = *Pick a standing turtle.*
example = Example move
how-to-finish = { $has-room ->
    [yes] Press *Flip*, or first pick another turtle with a smaller number.
   *[no] Now press *Flip*.
}
pick-a-larger = Now pick a *standing* turtle with a number above { $turtle }.
flip = { $turtles ->
    [0] Flip
   *[other] Flip { $turtles }
}
flipped = { $player ->
    [first] Player 1 flipped { $turtles }.
    [second] Player 2 flipped { $turtles }.
    [you] You flipped { $turtles }.
   *[computer] The computer flipped { $turtles }.
}
none-picked = First pick a standing turtle.
too-many = A move flips at most { $count } turtles. Pick one again to let it go.
not-standing = Turtle { $turtle } is on its back. Your turtle with the largest number must be standing.
show-turtles = Turtles
show-piles = Piles
working = The working
# Before buttons that name the coins of each winning move.
to-win-flip = To win, flip
try-longer = Try { $count } turtles
try-mock = Try Mock Turtles

## The piles

piles-are = { $is-mock ->
    [yes] Each standing turtle plays like the *Nim pile* above it. Write the sizes in [binary](#binary). What do they share?
   *[no] Turtle 5, standing, plays like a *Nim pile* of 5. Pick a turtle, and watch the piles.
}
like-taking-all = That is like taking the whole pile of { $size }.
like-taking = That is like taking *{ $count }* from the pile of { $size }, to leave { $left }. { $cancels ->
    [yes] There was a pile of { $left } already, and two equal piles *cancel*.
   *[no] The turtle that stands up is that smaller pile.
}
like-mock = That is like cutting the pile of { $size } down to *{ $left }*.
# A row of the table.
numbered = Turtle { $turtle }

## The review, and a screen reader

row = Row of turtles
spoken = { $is-standing ->
    [yes] Turtle { $turtle }, standing
   *[no] Turtle { $turtle }, on its back
}
with-pile = Turtle { $turtle }, standing, like a pile of { $value }
standing = { $turtles ->
    [0] No turtle is standing.
    [one] Turtle { $turtles } is standing.
   *[other] Turtles { $turtles } are standing.
}
nim-sum-is = The nim-sum is *{ $nim-sum }*.
would-have-won = Flipping { $turtles } would have won.

## Setting up

rules = Rules
# Before buttons with numbers of coins.
random-row = A random row of
type-row = Or type the row
typing-help = For example TTHTHTH, where H is standing. Up to 32 turtles.
read = { $count ->
    [one] Read { $count } turtle.
   *[other] Read { $count } turtles.
}
last-wins-only = Turtles are solved only for the game in which the last move wins.

## The hunt for rows that the player to move must lose

needs-turtles = A row in this game needs { $count } turtles.
hunt-name = The losing rows
hunt-headline = Find the { $count } losing rows
none-standing = None
shelf = *{ $count }* standing
how-to-hunt = Make a [losing row](#losing-position), where the next player loses. For example, *tap turtles* { $turtles }.
the-game = These are the rules.
test-row = Test this row
found-so-far = *{ $count } of { $total }* found
refuted = The next player wins by flipping *{ $turtles }*. What kind of row must that leave?
make-that-move = Make that move
found = { $is-empty ->
    [yes] With none standing, there is no move.
   *[no] Every move from it can be answered.
} You have found *{ $count } of { $total }*.
far-apart = Any two rows differ in at least *{ $count }* turtles. Where could that be useful?
all-hamming = { $is-mock ->
    [yes] Of these { $total } rows, { $count } pass every check of the [extended Hamming code](#hamming-code). They are exactly its blocks.
   *[no] Of these { $total } rows, { $count } pass every check of the [Hamming code](#hamming-code). They are exactly its blocks.
}
check-as-block = Check a row as a Hamming block
