### Words that many screens share. In every file, *stars* mark bold, and [these words](#group) open a glossary entry.
###
### $value (Number): a place value, such as 8
### $count (Count): how many squares a board has
### $text (Text): something that the user typed, or an address

## Groups. The 8s group is every square whose binary number has a 1 in the 8s place.

# A group's or a column's name. It must fit on a narrow bar, and it stands in sentences as $group.
group-name = { $value }s
# Under a count in the table, where there is room for about 6 letters.
odd = odd
even = even

## Buttons

undo = Undo
redo = Redo
print = Print
close = Close
next = Next
back = Back
hint = Hint
shuffle = Shuffle
set-up = Set up
show-working = Show the working
hide-working = Hide the working
copied = Copied.
not-copied = This browser would not copy. Select the text and copy it.

## Titles of controls

# Before a choice of how much of the working to show.
show = Show
# Before a choice of what a click on a square does.
click-to = Click to
flip-coins = Flip coins
hide-the-key = Hide the key
# Before a choice of sizes, and the board's name for a screen reader.
board = Board
board-size = { $count } squares
level = Level

## The puzzle, a sentence beside each of its three characters

warden-does = The *warden* sets the coins and hides a key.
flipper-does = The *flipper* sees it, and flips exactly one coin.
guesser-does = The *guesser* finds it from the coins alone.

## Other

quoted = “{ $text }”
qr-code = QR code
too-long-for-qr = This link is too long for a QR code. Send the link itself.
local-address = *This address is local to this computer,* so it will not open on pupils’ devices. Use a copy of Parity Lab on a website, or give them the one-file version.
