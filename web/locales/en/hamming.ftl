### The Hamming code. A block is the coins that are sent.
###
### $square (Number): a square's number
### $group (Group): a group that shows a guess to be wrong
### $groups (Groups): the odd groups
### $is-heads (Flag): whether a coin shows heads
### $heads (Number): how many heads the block has
### $count (Number): how many coins a block has, or how many were turned

name = Hamming code
about = Repair a message with the chessboard’s own groups.
memory = Error-correcting memory in servers uses this idea to repair one flipped bit in a word, and to notice two.

## Headlines

has-one-turned = Has a coin been turned?
which-was-turned = Which coin was turned?
repair-went-wrong = The repair went wrong
repaired = Square { $square } is repaired
looks-intact = The block looks intact, but is not
intact = The block is intact
wrongly-blames = The code wrongly blames square { $square }
error-on = The error is on square { $square }
two-errors = The code detects two errors

## Under the headline

check-coin = That is a check coin. It follows the message by itself, so click one of the others.
count-first = Every group had an even number of heads when the block was sent. Count them, then show the working.
find-it = Every group was even when the block was sent. Then one coin was turned, and its groups became odd.
unnoticed = Every group is even, yet *{ $count } coins* differ from those sent. The receiver cannot tell.
even-again = Every group is even again, and the message can be read back.
write-it = Click coins to write the message, and watch the check coins keep every group even.
all-even = Every group is even, so the *syndrome* (the block’s checksum) is 0. Turn any coin, or let noise turn one in secret.
two-as-one = In truth *2 coins* were turned. The plain code reads two errors as one. A block with square 0 would catch them.
even-as-one = In truth *{ $count } coins* were turned. The plain code reads them as one error.
odd-as-one = In truth *{ $count } coins* were turned. The code takes any odd number of errors for just one.
counted-heads = { $heads ->
    [one] { $heads } head
   *[other] { $heads } heads
}
only-zero = Every group is even, but the block has { counted-heads }, which is odd. Only square 0 does that.
odd-groups-spell = The odd groups spell *{ $square }*: only that square toggles just the { $groups }.
cannot-repair = In truth *{ $count } coins* were turned. The code sees that something is wrong, but cannot repair it.
cannot-locate = Some groups are odd, yet the block has { counted-heads }, which is even. One error cannot do that. The code cannot tell where they are.
# For a screen reader, after a click.
clicked = { $is-heads ->
    [yes] Square { $square } is heads.
   *[no] Square { $square } is tails.
}

## Replies to a click on the coin that may have been turned

how-to-find = Pick a group in the table to count it. Then click the square that the odd groups spell.
found-it = *✓ You found it.* Turning square { $square } back has repaired the block.
in-an-even-group = *✕ Not { $square }.* It is in the lit *{ $group } group*, which is still even. The turned coin is outside that group.
outside-an-odd-group = *✕ Not { $square }.* The lit *{ $group } group* is odd, so the turned coin is inside it.
more-than-one = More than one coin was turned, so the groups cannot find them. Show the *Working* to see why.

## The message

sent = Sent
reads = Reads
what-the-message-is = The message is the coins that are not check coins, in order.
reads-rightly = The message reads *as it was sent*.
reads-wrongly = The message reads *wrongly*.
# A row of the table.
syndrome = Syndrome

## Controls

write = Write
make-an-error = Make an error
noise = Secret noise
errors = { $count ->
    [one] { $count } error
   *[other] { $count } errors
}
repair = Repair
block = Block
extended = { $count } coins, with square 0
plain = { $count } coins, plain
new-message = New message
show-coins = Coins
show-working = Working
