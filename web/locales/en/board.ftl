### The chessboard.
###
### $square (Number): a square's number
### $label (Text): what is written on that square, such as f6
### $key (Number): the key's square
### $old-key (Number): where the key was
### $checksum (Number): the board’s number
### $groups (Groups): the groups that the flip changes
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
title = One flip can point to any square
puzzle = Set the coins and hide the key. Flip one coin, and a friend who sees only the coins can find it. [The story](#story)

## What the flipper says, in bold

which-coin = Which coin would you flip?
xor-the-heads = XOR the heads, one by one
which-groups = Which groups are odd?
says = The board says { $checksum }
guesser-reads = The key is under { $checksum }!
flip-square = Flip square { $square }
flip-labelled = Flip square { $square } ({ $label })

## What follows it

predict = The key is under square *{ $key }*. Say your guess aloud, then press Groups.
choose-a-group = Each [parity group](#group) is half of the board. Pick one in the table to count its heads.
flip-reason = { $groups ->
    [0] The board already says *{ $key }*. Square 0 is in no [parity group](#group), so it changes nothing.
    [one] The { $groups } [parity group](#group) changes, and then the board says *{ $key }*.
   *[other] The { $groups } [parity groups](#group) change, and then the board says *{ $key }*.
}
after-flip = { $groups ->
    [0] Square 0 changed no group. The board still says *{ $key }*.
   *[other] Square { $square } changed the { $groups }. Now the board says *{ $key }*.
}
xor-nothing = There are no heads, so the total stays at *0*. That is the board’s number.
xor-start = Start at 0, and [XOR](#xor) in the square number of each head.
xor-last = The last head is on square { $square }: { $before } XOR { $square } = *{ $total }*. The groups give the same number.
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
show-number = Number
show-flip = Flip
make-flip = Make the flip
step-by-step = Step by step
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

## Links to other screens

fool-us = Try to fool us
learn = Learn the trick

## Rows of the table, and their notes

row-before = Before
row-flipped = Flipped
now-the-key = the key
total-so-far = Total so far
this-head = This head
new-total = New total
from-the-groups = from the groups
keys-square = Key’s square
