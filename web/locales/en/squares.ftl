### A board of coins, on any screen.
###
### $square (Number): a square's number
### $label (Text): what is written on the square, such as f6 or 0110
### $is-heads (Flag): whether its coin shows heads
### $description (Text): what has been said about the square so far
### $detail (Text): one more thing about it, such as a tag
### $place (Number): a head's place in a count
### $binary (Text): the square's number in binary
### $groups (Groups): the groups that the square is in
### $group (Group): the group being counted
### $heads (Number): how many heads it holds
### $is-odd (Flag): whether that is odd
### $first (Number): the first square of a run
### $last (Number): its last
### $count (Number): how many squares a group has
### $squares (List): those squares, or runs of them
### $sum (Sum): the board’s number, as the sum of its groups

## What a screen reader says about a square

face = { $is-heads ->
    [yes] heads
   *[no] tails
}
square = Square { $square }, { face }
labelled-square = Square { $square }, { $label }, { face }
with-detail = { $description }, { $detail }
head-number = head number { $place }
in-groups = { $groups ->
    [0] in no group
   *[other] in the { $groups }
}
# The square is in the part of the board that is being talked about.
lit = lit
no-coin = No coin
# The board's name, while one group is to be counted.
stepping = Board. G goes to the next square in the { $group } group

## Tags on squares. Each must fit across one square.

key = key
# The coin to flip.
flip = flip
turned = flipped
guesser = guesser
# The head that is being added.
current = now
guess = guess
answer = answer
# These two are drawn as a tick and a cross.
right = right
wrong = wrong
# A check coin in a Hamming code.
check = check
error = error
repaired = fixed

## Under the board

pointed = { $groups ->
    [0] Square *{ $square }* is *{ $binary }*: it changes no group.
   *[other] Square *{ $square }* is *{ $binary }*: it changes the { $groups }.
}

## Reading a board

counted-heads = { $heads ->
    [one] { $heads } head
   *[other] { $heads } heads
}
group-count = The { $group } group is the lit half of the board. It holds *{ counted-heads }*. { $is-odd ->
    [yes] That is *odd*, so its digit is *1*.
   *[no] That is *even*, so its digit is *0*.
}
board-says = { $groups ->
    [0] No group is odd, so the board says { $sum }.
    [one] Only the { $groups } group is odd, so the board says { $sum }.
   *[other] The { $groups } groups are odd, so the board says { $sum }.
}
run = { $first } to { $last }
group-squares = { $count ->
    [one] The { $group } group is square { $squares }.
   *[other] The { $group } group is squares { $squares }.
}
