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
### $blue (Number): how many boards are blue, from 1 to 3
### $dots (Number): how many dots they give: 3, 6 or 9
### $remainder (Number): what is left over

name = Small boards
about = Invent your own code for two, three or four coins.

## Before any board has a meaning

invitation = Invent a code for { $n } coins
task = A [key](#key) is under one coin. You flip *one* coin to tell the rabbit where. Each line is one flip.
goal = Get a ✓ on all { $count } boards
need-must-flip = A board gets its ✓ when one flip from it can send the rabbit to *any coin you like*.
need-may-pass = A board gets its ✓ when one flip, or none, can send the rabbit to *any coin you like*.

## What the guesser says, and the button under it

first-step = When I see each board, which coin should I look under? *Tap a ?* to tell me.
tap-again = Tap again for the next square.
impossible = Why no code works for { $n } coins
blue = Blue means “key on the left”. A board has 3 flips for 3 places, so *exactly one* must lead to blue.
proof = *Tap boards* to make them blue. Each flip that leads to blue gives a dot.
blue-dots = { $blue } blue: *{ $dots } dots*
dots-needed = We need { $count } dots, one on each board.
in-threes = Each blue board gives { $n }. *You cannot make { $count } from { $n }s.*
works = *✓ It works!* You can always send me to the key.
try-search = Can it be done at all?
try-passing = What if the flipper may pass?
try-flipping = Now try it without passing
try-squares = Now try { $n } coins
try-sizes = See which sizes work

## How the strategy does

wins-all = This code wins all { $cases } cases
wins-some = This code wins { $won } of { $cases } cases
always-a-reply = Whatever the warden picks, the flipper has a reply.
warden-wins = The warden wins with *{ $board }* and key *{ $key }*. The flipper can leave { $boards }, and none means { $key }.


## For a screen reader

now-means = { $board } means { $key }.
means-nothing = { $board } has no meaning.
found = Working codes: { $count }.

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

known = Try a known code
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
out-of-must-flip = of all { $count } codes work, if the flipper must flip.
out-of-may-pass = of all { $count } codes work, if the flipper may pass.
previous = Previous
showing = Showing { $index } of { $count }.

## The counting argument

argument = Why only powers of two work
which-work = Pick a number of squares, and see if a code can work.
to-boards = Back to the boards
size = Size
one-flip = There are { $power } boards. Each has { $n } flips to show { $n } places, so *exactly one* flip for each place.
share-out = Say that blue boards mean square 0. Each is one flip from { $n } boards, so we need *{ $power } ÷ { $n }* of them.
divides = { $power } ÷ { $n } = *{ $count }*, a whole number. The chessboard’s code works here.
does-not-divide = { $power } ÷ { $n } = { $count }, *remainder { $remainder }*. We cannot colour part of a board, so *no code works*.
passing-still-works = If the flipper may pass, { $n } squares still work.
passing-works = If the flipper may pass, { $n } squares do work: number them from 1, and let passing stand for square 0.
passing-fails = Even if the flipper may pass, { $n } squares are known to fail (OEIS A157887).
passing-unknown = If the flipper may pass, counting does not settle { $n } squares.
