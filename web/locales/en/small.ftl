### Small boards. A strategy gives each board a meaning: the square that the guesser will name.
###
### $board (Text): a board's coins, written in the language's two marks, such as HTH
### $boards (Alternatives): the boards that the flipper can leave
### $key (Number): a square
### $square (Number): the square to turn
### $won (Number): how many cases the strategy wins
### $cases (Number): how many there are
### $count (Count): a number of strategies, or of boards
### $index (Count): a strategy's place among those that work
### $n (Number): how many squares the board has
### $power (Text): 2 to the power of that, such as 2³
### $remainder (Number): what is left over

name = Small boards
about = Invent your own code for two, three or four coins.

## Before any board has a meaning

invitation = Invent a strategy for { $n } coins
task = Here are all { $count } ways that { $n } coins can lie. Each line is one flip. From every board, the flipper must be able to point to every square.

## What the characters say, and the button under it

first-step = I only see the coins. *Pick any board* to tell me which square it means. Pick it again for the next square.
still-blank = { $count ->
    [one] *One board* still has no meaning.
   *[other] *{ $count } boards* still have no meaning.
} Pick a board to give it one, or to change it.
beaten = Every board has a meaning, but the warden can still win. Change the meaning of a board that the flipper can leave.
impossible = Nobody can do it: with { $n } squares, *no strategy works*. What if I could leave the coins alone?
works = *It works!* Wherever the warden hides the key, the coins can point to it.
try-search = Can it be done at all?
try-passing = Let the flipper pass
try-flipping = Now try it without passing
try-squares = Now try { $n } squares
try-sizes = See which sizes work

## How the strategy does

wins-all = This strategy wins all { $cases } cases
wins-some = This strategy wins { $won } of { $cases } cases
always-a-reply = Whatever board and key the warden chooses, the flipper has a reply.
not-yet = The warden lays out *{ $board }* with the key under square *{ $key }*. The flipper can leave { $boards }. None of those means { $key } yet.
warden-wins = The warden wins with *{ $board }* and the key under square *{ $key }*. The flipper can only leave { $boards }, and none means { $key }.

# Between a board and its meaning, on a button.
means = means

## For a screen reader

now-means = { $board } means { $key }.
means-nothing = { $board } has no meaning.
found = Working strategies: { $count }.

## Views and controls

view = View
square = Square
cube = Cube
four-cube = 4-cube
table = Table
which-sizes = Which sizes?
squares = Squares
flipper = Flipper
must-flip = Must flip
may-pass = May pass
clear = Clear

## The table of replies

replies = The flipper’s reply to each board and key
board = Board
meaning = Means
key = Key { $key }
turn = turn { $square }
pass = pass
lost = *✕ lost*

## Known strategies

known = Try a known strategy
xor = XOR
    .about = XOR the heads’ square numbers, as on the chessboard.
    .about-three = Number the squares 1, 2, 3 and XOR the heads. Totals 1, 2, 3 mean squares 0, 1, 2. The spare total, 0, also means square 0.
same = Same or different
    .about = Matching coins mean 0, and different coins mean 1. Try it with and without passing.
odd-one-out = Odd one out
    .about = All the same means 0. The odd one out in the middle means 1, and at an end means 2. Try it with and without passing.
modulo = Add modulo n
    .about = Add the heads’ square numbers, and keep the remainder on dividing by the number of squares. But a flip may subtract instead of add.

## The search

how-many = How many strategies work?
searching = Searching… { $count } so far.
# These two follow a large figure: the number that work.
out-of-must-flip = of all { $count }, when the flipper must flip.
out-of-may-pass = of all { $count }, when the flipper may pass.
previous = Previous
showing = Showing { $index } of { $count }.

## The counting argument

argument = Why only powers of two work
size = Size
one-neighbour = There are { $power } boards. From each, the flipper can reach { $n } others, and there are { $n } keys. So each key must be the meaning of *exactly one* neighbour.
share-out = Pick one key. Every board is next to exactly one board with that meaning, and each of those is next to { $n } boards. So *{ $power } ÷ { $n }* boards have that meaning.
divides = { $power } ÷ { $n } = *{ $count }*, a whole number. A strategy is possible, and XOR is one.
does-not-divide = { $power } ÷ { $n } = { $count }, *remainder { $remainder }*. That is no whole number of boards, so *no strategy works*. Only a power of two divides a power of two.
passing-still-works = If the flipper may pass, { $n } squares still work.
passing-works = If the flipper may pass, { $n } squares do work: number them from 1, and let passing stand for square 0.
passing-fails = Even if the flipper may pass, { $n } squares are known to fail (OEIS A157887).
passing-unknown = If the flipper may pass, this argument says nothing, and we make no claim about { $n } squares.
