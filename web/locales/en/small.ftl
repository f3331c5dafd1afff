### Small boards. A strategy gives each board a meaning, shown as a colour: the square that the guesser will name.
###
### $board (Text): a board's coins, written in the language's two marks, such as HTH
### $boards (Alternatives): the boards that the flipper can leave
### $key (Number): a square
### $square (Number): the square to flip
### $won (Number): how many cases the strategy wins
### $cases (Number): how many there are
### $count (Count): a number of strategies, or of boards
### $index (Count): a strategy's place among those that work
### $n (Number): how many squares the board has
### $power (Text): 2 to the power of that, such as 2³
### $share (Text): the boards that each colour needs, such as 2⅔
### $remainder (Number): what is left over

name = Small boards
about = Invent your own code for two, three or four coins.

## Before any board has a meaning

invitation = Can { $n } coins point to any key?
task = A board’s colour says where the [key](#key) is. Each line is one flip.
need-must-flip = Every board needs *every colour* among its neighbours.
need-may-pass = Every board needs *every colour*, on itself or a neighbour.

## What the guesser says, and the button under it

first-step = I see only the coins. *Tap a board* to tell me which square it means. Tap again for the next colour.
impossible = No strategy works for { $n } coins
proof = All { $count } boards need exactly *one* neighbour of colour { $key }. Each board of that colour has { $n } neighbours. So we need *{ $count } ÷ { $n }* of them, which is not a whole number!
badges = The number at each corner counts its neighbours of colour { $key }. The thick lines lead to them.
works = *✓ It works!* Every board can reach every colour.
try-search = Can it be done at all?
try-passing = What if the flipper may pass?
try-flipping = Now try it without passing
try-squares = Now try { $n } coins
try-sizes = See which sizes work

## How the strategy does

wins-all = This strategy wins all { $cases } cases
wins-some = This strategy wins { $won } of { $cases } cases
always-a-reply = Whatever the warden picks, the flipper has a reply.
not-yet = The warden picks *{ $board }* and key *{ $key }*. The flipper can leave { $boards }. Make one of them mean { $key }.
warden-wins = The warden wins with *{ $board }* and key *{ $key }*. The flipper can leave { $boards }, and none means { $key }.

## The tally of colours

colour = Colour
reach = In reach of *{ $board }*
missing = not yet
boards = Boards of this colour
share = Each needs { $count } ÷ { $n } = *{ $share }* boards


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
coins = Coins
flipper = Flipper
must-flip = Must flip
may-pass = May pass
clear = Clear

## The table of replies

replies = The flipper’s reply to each board and key
board = Board
meaning = Means
key = Key { $key }
flip = flip { $square }
pass = pass
lost = *✕ lost*

## Known strategies

known = Try a known strategy
xor = XOR
    .about = [XOR](#xor) the heads’ square numbers, as on the chessboard.
    .about-three = Number the squares 1, 2, 3 and XOR the heads. Totals 1, 2, 3 mean squares 0, 1, 2. The spare total, 0, also means square 0.
same = Same or different
    .about = Matching coins mean 0, and different coins mean 1. Try it with and without passing.
odd-one-out = Odd one out
    .about = All the same means 0. The odd one out in the middle means 1, and at an end means 2. Try it with and without passing.
modulo = Add modulo n
    .about = Add the heads’ square numbers, and keep the remainder on dividing by the number of squares. But a flip may subtract instead of add.

## The search

searching = Searching… { $count } so far.
# These two follow a large figure: the number that work.
out-of-must-flip = of all { $count } strategies work, if the flipper must flip.
out-of-may-pass = of all { $count } strategies work, if the flipper may pass.
previous = Previous
showing = Showing { $index } of { $count }.

## The counting argument

argument = Why only powers of two work
which-work = The colours must share the boards equally. Pick a number of squares, and see if they can.
to-boards = Back to the boards
size = Size
one-neighbour = There are { $power } boards. Each has { $n } neighbours and needs { $n } colours, so *exactly one* neighbour of each.
share-out = One blue board is the blue neighbour of { $n } boards. So we need *{ $power } ÷ { $n }* blue boards.
divides = { $power } ÷ { $n } = *{ $count }*, a whole number. The chessboard’s strategy works here.
does-not-divide = { $power } ÷ { $n } = { $count }, *remainder { $remainder }*. We cannot colour part of a board, so *no strategy works*.
passing-still-works = If the flipper may pass, { $n } squares still work.
passing-works = If the flipper may pass, { $n } squares do work: number them from 1, and let passing stand for square 0.
passing-fails = Even if the flipper may pass, { $n } squares are known to fail (OEIS A157887).
passing-unknown = If the flipper may pass, counting does not settle { $n } squares.
