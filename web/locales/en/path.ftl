### The path that a pupil walks alone. The rabbit is the guesser, the fox is the flipper and the owl is the warden,
### and they speak to the pupil. Use no word before the message that introduces it.
###
### $task (Number): a task's place at its stop
### $tasks (Number): how many the stop has
### $key (Number): the key's square
### $checksum (Number): the number that the board spells
### $square (Number): a square's number
### $first (Number): the first lit square of four, which is 1 or 2
### $group (Group): the group or column that is being asked about
### $groups (Groups): the odd groups, or those that must change
### $sum (Sum): those groups or cards, added up
### $value (Number): the size of a bundle or of a card
### $number (Number): a number to make with cards
### $binary (Text): that number in binary
### $count (Number): how many heads, bundles or tokens
### $pile (Text): a pile's letter
### $is-odd (Flag): whether the count is odd
### $is-in (Flag): whether the key's square is in the group
### $was-guesser (Flag): whether the pupil has just been the guesser
### $differ (Flag): whether two digits differ

name = Learn
invite = Scan to learn the trick
    .opens = It opens without your answers or your progress.

## The map

title = Learn the trick
start = Start
carry-on = Carry on
# For a screen reader, after a stop's name.
done = Done
kept = Your progress stays on this device. You may jump to any stop.
not-kept = This browser may not remember your progress. You may jump to any stop.
start-afresh = Not you? Start afresh
restore = Bring back the old progress
see-escape = See your escape
two = Two coins
    .about = Signal 0 or 1
four = Four coins
    .about = Two questions find any square
cards = Number cards
    .about = Add up 8, 4, 2 and 1
eight = Eight coins
    .about = Groups spell numbers
sixteen = Sixteen coins
    .about = Try it with less help
chessboard = The chessboard
    .about = Escape from the warden
two-piles = Nim: two piles
    .about = Copy your way to a win
three-piles = Nim: three piles
    .about = Beat the perfect player

## Round a question

map = Map
task-count = Task { $task } of { $tasks }
skip = Skip
show-me = Show me
rub-out = Rub out
one-more = One more like it
try-another = Try another
odd-is-one = Odd: write 1
even-is-zero = Even: write 0
yes-is-one = Yes: write 1
no-is-zero = No: write 0
# Before the buttons that write a note in the table. There is room for about 18 letters.
note-heads = Heads in the { $group }?
note-key = Key in the { $group }?
note-change = Change the { $group }?
# Rows of the table.
row-board = Board
row-board-before = Before
row-change = Change

## Headlines

ask-guess = Where is the key?
ask-flip = Which coin do you turn?
ask-lit = Count the lit heads. Odd or even?
ask-heads = Heads in the { $group }: odd or even?
ask-key = Is the key in the { $group } group?
ask-change = Must the { $group } group change?
ask-bundles = Bundles of { $value }: odd or even?
ask-cards = Make { $number } with the cards
ask-move = What do you take?
wardens-move = The warden is thinking…
you-win = You win!

## The first words of each task

two-signal = The warden hid a key under square 0 or square 1. The fox left me a signal on the *right-hand coin*: *heads (H) means 1*, and *tails (T) means 0*. Pick the key’s square.
    .again = New coins, same signal. On the right-hand coin, *heads means 1* and *tails means 0*. Pick the key’s square.
two-flip = Now you leave the signal. The key is under square *{ $key }*. Turn *one coin*, so that the right-hand coin says { $key }. Heads means 1, and tails means 0.
two-must-flip = The key is under square *{ $key }*. The warden says that you *must* turn one coin. Pick the one that leaves the right-hand coin saying { $key }.
four-row = Four squares need two signals. First count the heads in the *bottom row*. *Odd* means that the key is in this row. *Even* means that it is not. Zero is even.
four-column = Now count the heads in the *right-hand column*. Odd means that the key is in this column.
four-groups = The bottom row is worth 2, so we call it the *2s group*. The right-hand column is the *1s group*. The bars mark them. Count the lit heads.
four-flip = Now leave the signal. The board spells *{ $checksum }*, but it must spell *{ $key }*, the key. So the key’s own groups must end up odd. Which groups is the key in?
    .again = The board spells *{ $checksum }*, and it must spell *{ $key }*. One coin is always enough. First find which groups the key is in.
cards-first = Bigger boards also have a 4s and an 8s group, so practise with cards. Turn cards face up until they add up to the number. Then press *Check*.
cards-biggest = Start with the *biggest card that fits*. Then make what is left.
cards-binary = Under each card, *1* means face up and *0* means face down. Writing a number this way is called *binary*.
eight-groups = Eight squares need *three* groups: 4s, 2s and 1s. Each is half of the board, and it works like a card: odd is face up. Count the lit heads.
eight-bars = Now nothing is lit. The *filled bars* show the group’s rows or columns. Count the heads in line with them.
eight-flip = The key is under square *{ $key }*, and the whole table is yours. First read the board. Count the heads in line with the filled bar.
sixteen-groups = Sixteen squares need *four* groups, like the four cards. To light a group, press its picture in the table.
sixteen-guess = This time I will not check your table. Use it for notes, if you like. Then pick the key’s square, and press *Check*.
sixteen-flip = The key is under square *{ $key }*. Read the board, and see which groups must change. Then pick the coin, and press *Check*.
escape-as-guesser = 64 squares, six groups and no help! The two buttons write notes in your table. Find my key, *guesser*, if you can.
escape-as-flipper = My key is under square *{ $key }*. Pick one coin, *flipper*, and press *Check*. Will the rabbit find it?
nim-rules = Take turns with the warden. Take *any number* from *one pile*. The *last token wins*. My secret: leave the piles *equal*. Pick a token to take it and those to its right.
nim-again = New piles, and no more tips from me. Whoever takes the last token wins. You go first.
nim-bundles = Three piles! Split each into *bundles* of 4, 2 and 1, like the cards. The secret is to leave an *even* number of each size. How many piles have this size?
    .again = Again, count the bundles of each size. In the table, a 1 stands for a bundle.
nim-game = Now a whole game. After each of your moves, leave *every column even*. The table shows what your move would leave.
nim-alone = No bundles and no table! I never make a mistake. But you go first…

## On the way to the answer

count-lit = Now count the heads in the lit *{ $group } group*.
follow-bar = Now follow the bars of the *{ $group } group*.
about-key-row = Next, the key. Write 1 for each group that square *{ $key }* is in.
about-change-row = Compare this column’s two digits. If they *differ*, that group must change.
next-wrong-note = This note needs another look too.
other-role = { $was-guesser ->
    [yes] To go free, you must also succeed as the *flipper*.
   *[no] To go free, you must also succeed as the *guesser*.
}
next-column = Now the *{ $group }*.
four-where = { $square ->
    [0] The key is *not* in the bottom row, and *not* in the right-hand column.
    [1] The key is *not* in the bottom row, but it *is* in the right-hand column.
    [2] The key *is* in the bottom row, but *not* in the right-hand column.
   *[other] The key *is* in the bottom row, and it *is* in the right-hand column.
} Only one square fits.
add-these = { $groups ->
    [0] No group is odd, so the board *spells* the square that is in no group. Pick it.
    [one] Only the *{ $groups }* group is odd. Its value is the number that the board *spells*. Pick that square.
   *[other] The odd groups are the *{ $groups }*. Add up their values: that is the number that the board *spells*. Pick that square.
}
add-odd-groups = Add up the values of the *odd* groups, and pick that square.
turn-the-one = Turning a coin changes every group that it is in. { $groups ->
    [0] Turn the one coin that is in *no group*.
   *[other] Turn the one coin that is in the *{ $groups }*, and in no other group.
}
add-changes = Add up the values of the groups that must *change*, and turn that square’s coin.
make-equal = Make the piles *equal* again.
make-even = Leave *every column even*. Pick tokens from one pile, and watch the table before you take them.
your-move = It is your move.

## Hints

lit-squares = The lit squares are { $first } and 3.
hint-heads = I have numbered the heads there.
hint-key = Is { $key } one of them?
hint-change = Look at the top two digits in the *{ $group }* column. A 1 and a 0 differ. Two 1s or two 0s do not.
hint-bundles = Count the 1s in the table’s tinted column. Each is a bundle of { $value }. Zero is even.
hint-two-guess = { $checksum ->
    [0] The right-hand coin is on square 1. It shows *T*, for tails. Heads means 1, and tails means 0.
   *[other] The right-hand coin is on square 1. It shows *H*, for heads. Heads means 1, and tails means 0.
}
hint-two-flip = The right-hand coin is on square 1. It says *{ $checksum }* now, and it must say *{ $key }*. Heads means 1, and tails means 0. If it is right already, turn the other coin.
hint-four = The bottom row is squares 2 and 3. The right-hand column is squares 1 and 3.
hint-square = { $groups ->
    [0] Which square is in line with no bar at all?
   *[other] Add up the values of the *{ $groups }*. That square is in line with all of the filled bars, and with no others.
}
hint-cards = The biggest card that fits is *{ $value }*. That leaves { $number } to make.
hint-two-piles = Take from the *bigger* pile, until it is the same as the other.
hint-pile = The biggest odd size is *{ $value }*, and pile *{ $pile }* has such a bundle. Take from that pile until every column is even.

## Replies

right = *✓ Right.*
wrong = *✕ Not quite.*
now-without-help = Now try one with no help.
right-count = { $is-odd ->
    [yes] *✓ Right*, { $count } is odd.
   *[no] *✓ Right*, { $count } is even.
}
buttons-first = First answer with the *two buttons* below.
card-first = Turn a card face up first.
square-first = Pick a square on the board first.
move-made = You have made your move.
warden-took = The warden took { $count } from pile { $pile }.
slip-heads = { $count ->
    [0] There are *no* heads in the lit part, and zero is even. Try again.
    [one] Only heads count, and the lit part has just *{ $count }*. I have numbered it. Try again.
   *[other] Only heads count, and the lit part has *{ $count }*. I have numbered them. Try again.
}
slip-key = { $is-in ->
    [yes] The key’s square, { $key }, is *inside* the lit { $group } group. Try again.
   *[no] The key’s square, { $key }, is *outside* the lit { $group } group. Try again.
}
slip-change = { $differ ->
    [yes] In the { $group } column, the board and the key have *different* digits. Try again.
   *[no] In the { $group } column, the board and the key have *the same* digit already. Try again.
}
slip-bundles = { $count ->
    [0] *No* pile has a bundle of { $value }, and zero is even. Try again.
    [one] Just *{ $count }* pile has a bundle of { $value }. Try again.
   *[other] *{ $count }* piles have a bundle of { $value }. Try again.
}

## What went wrong

miscounted = { $is-odd ->
    [yes] I have numbered the heads in the { $group } group: *{ $count }* is odd.
   *[no] I have numbered the heads in the { $group } group: *{ $count }* is even.
}
keys-coin = That is the key’s own coin, but the rabbit cannot see which coin you turn.
spelled-square = That is the square that the board spells now.
head-count = That is the number of heads on the whole board. Count group by group instead.
backwards = Did you read the digits backwards? The 1s are on the right.
added-rows = Did you add the two numbers? Compare their digits instead.
added-squares = Did you add up the heads’ squares? Add up the odd groups instead.
would-spell = Turning square { $square } would make the board spell { $checksum }.
cards-make = Your cards make *{ $number }*. Look at the marked card.
cards-backwards = Your cards are the wrong way round, so they make *{ $number }*.
left-one-pile = Now the warden can take the whole of the other pile, and win.
left-unequal = The piles are not equal. Now the warden can make them equal, and copy all of your moves.
left-odd = That leaves the *{ $groups }* odd, so the warden can win.

## Why the answer is right

two-reads = { $checksum ->
    [0] Only the right-hand coin counts. It shows tails, so the key is under square *0*.
   *[other] Only the right-hand coin counts. It shows heads, so the key is under square *1*.
}
two-turn = { $key ->
    [0] The right-hand coin said 1. Turning it to tails makes it say *0*.
   *[other] The right-hand coin said 0. Turning it to heads makes it say *1*.
}
two-spare = The right-hand coin was right already, so turn the other one. Nobody reads square 0: it is a *spare*.
four-found = Two odd-or-even questions can find any of four squares.
cards-sum = The cards to use are { $sum }. In 1s and 0s, that is *{ $binary }*.
spells = { $groups ->
    [0] No group is odd, so the board spells { $sum }.
    [one] Only the { $groups } group is odd, so the board spells { $sum }.
   *[other] The { $groups } are odd, so the board spells { $sum }.
}
flipped = { $groups ->
    [0] Square 0 is in no group, so the board still spells *{ $key }*.
   *[other] Turning square { $square } changed the { $groups }. The board now spells *{ $key }*: the key!
}
to-change = { $groups ->
    [0] No group must change, so the coin to turn is { $sum }.
   *[other] Only the { $groups } must change, so the coin to turn is { $sum }.
}
all-even = Every column is even. Any move by the warden will make one odd again.
won-by-copying = You took the last token. With equal piles, you could copy every move.
won-by-columns = You kept every column even, so you took the last token.
winning-move = A winning move was to take *{ $count }* from pile *{ $pile }*.

## The endings

escaped = You escaped!
    .how = You found the key as the *guesser*, and you left the signal as the *flipper*. That was on all 64 squares, with no help.
    .tip = The number that a board spells is called its *checksum*. If it is already right, turn square 0, which is in no group.
perform = Perform it for someone
    .about = They hide the key while you look away. The computer turns a coin, and you find the key.
on-to-nim = On to Nim
    .about = The same idea wins a game against the warden.
winner = You beat the perfect player!
    .how = The chessboard and Nim have one secret: ask of each column whether it is *odd or even*.
    .names = Writing 1 for each odd column is called *XOR*. In Nim, the number that this spells is the *nim-sum*.
play-nim = Play Nim with a friend
    .about = Choose any piles, and see who can win.
back-to-map = Back to the map
