### The chessboard.
###
### $square (Number): a square's number
### $label (Text): what is written on that square, such as f6
### $key (Number): the key's square
### $old-key (Number): where the key was
### $checksum (Number): the number that the board spells
### $groups (Groups): the groups that the flip toggles
### $is-heads (Flag): whether a coin shows heads
### $heads (Count): how many heads the board has
### $squares (Count): how many squares it has
### $rows (Number): how many rows were typed
### $width (Number): how many coins each had
### $done (Number): how many heads have been XORed
### $before (Number): the total before this head
### $total (Number): the total after it
### $symbol (Text): a symbol that the user typed

name = Chessboard

## Headlines

which-coin = Which coin would you turn?
xor-the-heads = XOR the heads, one by one
which-groups = Which groups are odd?
spells = The board spells { $checksum }
guesser-reads = The guesser reads { $checksum }: the key
turn-over = Turn over square { $square }
turn-over-labelled = Turn over square { $square } ({ $label })

## Under the headline

predict = The key is under square *{ $key }*. Make a prediction, then show the working one step at a time.
choose-a-group = Each group is half of the board, and only its heads count. Choose a group in the table to count along. Zero is even.
flip-reason = { $groups ->
    [0] The board already spells the key, { $key }, but one coin must be turned. Square 0 is in no group, so it changes nothing.
   *[other] The coins spell a number: now { $checksum }. The key is under { $key }. Turning square { $square } changes the filled bars, the { $groups }, and then they spell { $key }.
}
after-flip = { $groups ->
    [0] Turning square 0 changed no group. The coins still spell *{ $key }*.
   *[other] Turning square { $square } changed the { $groups }. The coins now spell *{ $key }*, so the guesser needs nothing else to find the key.
}
xor-nothing = There are no heads, so the total stays at *0*. That is the checksum.
xor-start = Start at 0, and XOR in each head’s square number. XOR writes 1 where two binary digits differ, and 0 where they match.
xor-last = The last head is on square { $square }: { $before } XOR { $square } = *{ $total }*. That is the checksum, the same as the groups give.
xor-step = Head { $done } of { $heads } is on square { $square }. The total becomes { $before } XOR { $square } = *{ $total }*.

## What has just happened, for a screen reader

counted-heads = { $heads ->
    [one] { $heads } head
   *[other] { $heads } heads
}
turned = { $is-heads ->
    [yes] Square { $square } is now heads.
   *[no] Square { $square } is now tails.
}
key-hidden = The key is under square { $key }.
filled = { $is-heads ->
    [yes] Every coin shows heads.
   *[no] Every coin shows tails.
}
new-board = A new board of { $squares } squares, with { counted-heads }.
undone = Undone. The board has { counted-heads }.
redone = Redone. The board has { counted-heads }.

## Typing a board

type-or-paste = Or type or paste the coins
typing-help = H or 1 is heads; T or 0 is tails. Square 0 comes first, then row by row. Cells from a spreadsheet work too.
# A button that settles which of two symbols means heads.
symbol-is-heads = { $symbol } is heads
read = { $rows ->
    [one] Read { $rows } row of { $width }, with { counted-heads }.
   *[other] Read { $rows } rows of { $width }, with { counted-heads }.
}
key-stayed = The key is still under square { $key }.
key-moved = This board has no square { $old-key }, so the key moved to square { $key }.

## Controls

show-coins = Coins
show-groups = Groups
show-checksum = Checksum
show-flip = Flip
make-flip = Make the flip
another = New coins
method = Method
by-groups = Count groups
by-xor = XOR the heads
next-head = Next head
to-the-end = To the end
# Before a choice of what is written on the squares.
labels = Labels
decimal = Decimal
binary = Binary
chess = Chess
no-labels = None
all-heads = All heads
all-tails = All tails
to-nim = Open the heads as Nim piles
about-groups = The bars mark *groups* of squares. Add up the groups with an odd number of heads: that is what the board *spells*.

## The two doors

fool-us = Try to fool us
    .about = Hide the key. We will find it.
learn = Learn the trick
    .about = Start with just two coins.

## Rows of the table, and their notes

row-before = Before
    .note = old checksum
row-turned = Turned
now-the-key = now the key
total-so-far = Total so far
this-head = This head
new-total = New total
from-the-groups = from the groups
of-the-board = of the board
keys-square = Key’s square
