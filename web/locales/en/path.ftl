### The path that a pupil walks alone. The rabbit is the guesser, the fox is the flipper and the owl is the warden,
### and they speak to the pupil. Use no word before the message that introduces it.
###
### $task (Number): a task's place at its stop
### $tasks (Number): how many the stop has
### $key (Number): the key's square
### $says (Number): the board's number
### $coins (Text): a board of two coins, such as HT
### $left (Text): that board with its left-hand coin flipped
### $right (Text): that board with its right-hand coin flipped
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
    .about = Start with two coins, and escape from a whole chessboard.
start = Start
carry-on = Carry on
# For a screen reader, after a stop's name.
done = Done
kept = Your progress stays on this device.
not-kept = This browser may not remember your progress.
start-afresh = Not you? Start afresh
restore = Bring back the old progress
see-escape = See your escape
practice = Practice
    .about = Quick questions on coins, binary and Nim
glossary = Glossary
invent = Invent a code
    .about = Can you beat the warden?
two = Two coins
    .about = Signal 0 or 1
four = Four coins
    .about = Odd or even?
cards = Number cards
    .about = Add up 8, 4, 2 and 1
eight = Eight coins
    .about = Groups add up to a number
sixteen = Sixteen coins
    .about = Try it with less help
chessboard = The chessboard
    .about = Escape from the warden
two-piles = Nim: two piles
    .about = Copy your way to a win
three-piles = Nim: three piles
    .about = Beat the perfect player

## The opening

ask-code = Invent a code to find the key
invent-how = The fox flips one coin to show me where the key is. On each board, *tap the ?* where I should look.
code-goal = Get a ✓ on all 4 boards
code-tick = A board gets its ✓ when the fox can send the rabbit to *either square* with one flip.
one-flip = one flip
look-under = If the coins are { $coins }, pick square { $square }
test-code = Test my code
tell-me = Tell me a code
code-unfinished = Some boards have no key yet. Tap a square on each of them.
code-beaten = *✕ I win!* I set *{ $coins }* and hide the key under square *{ $key }*. One flip makes { $left } or { $right }, and both send the rabbit to square { $square }. Change your code.
code-works = *✓ I cannot beat your code!*
code-reads = { $square ->
    [0] It reads only the *left-hand coin*. The other is a spare to flip.
   *[other] It reads only the *right-hand coin*. The other is a spare to flip.
}
code-told = The rabbit reads only the *right-hand coin*. If it is wrong, I flip it. If it is right already, I flip the other one.

## Round a question

map = Map
task-count = Task { $task } of { $tasks }
skip = Skip
skip-for-good = Skip (no coming back)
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
row-board = Board says
row-board-before = Before
our-code = The right-hand coin says
you = You
your-turn = Your turn
warden = The warden

## Headlines

ask-guess = Where is the key?
ask-flip = Which coin do you flip?
ask-lit = Count the lit heads. Odd or even?
ask-heads = Heads in the { $group } group: odd or even?
ask-key = Is the key in the { $group } group?
ask-change = Must the { $group } group change?
ask-bundles = Bundles of { $value }: odd or even?
ask-cards = Make { $number } with the cards
ask-move = What do you take?
wardens-move = The warden is thinking…
you-win = You win!

## The first words of each task

two-signal = From now on, our code reads the *right-hand coin*. [Heads](#heads) says 1, and [tails](#tails) says 0. Tap the key’s square.
    .again = New coins, same code. What does the *right-hand coin* say? Tap that square.
two-flip = Now you are the [flipper](#flipper). The key is under square *{ $key }*. Flip *one coin*, so that the right-hand coin says { $key }.
two-must-flip = The key is under square *{ $key }*. You *must* flip one coin. Afterwards, the right-hand coin must say { $key }.
four-row = Is the key in the *bottom row*? Count its heads. [Odd](#odd) means yes, and [even](#even) means no. Zero is even.
four-column = Now the *right-hand column*. Odd means that the key is in it.
four-groups = The bottom row is the *2s* [parity group](#group). The right-hand column is the *1s* group. Count the lit heads.
four-flip = The board says *{ $says }*, but the key is under *{ $key }*. Just the key’s own groups must end up odd. Which are they?
    .again = The board says *{ $says }*. One flip must make it say *{ $key }*. Start with the key’s groups.
cards-first = Tap cards until they add up to the number. Then press *Check*.
cards-biggest = Start with the *biggest card that fits*. Then make what is left.
cards-binary = The 4 card alone is written *0100*: 1 is face up, and 0 is face down. That is [binary](#binary).
eight-groups = Each [parity group](#group) works like a card: odd is face up. Count the lit heads.
eight-bars = Nothing is lit now. Count the heads in line with the *filled bars*.
eight-flip = The key is under square *{ $key }*. First read the board, starting with the lit group.
sixteen-groups = Four [parity groups](#group), like the four cards. To light one, tap its name in the table.
sixteen-guess = The table is just for your notes now. Tap the key’s square, then *Check*.
sixteen-flip = The key is under square *{ $key }*. Which groups must change? Tap the coin to flip, then *Check*.
escape-as-guesser = 64 squares and no help! Find my key, [guesser](#guesser), if you can. Tap its square, then *Check*.
escape-as-flipper = My key is under square *{ $key }*. Tap one coin, [flipper](#flipper), then *Check*. Will the rabbit find it?
nim-rules = Take *as many as you like* from one [pile](#pile): tap that number. Whoever takes the *last token wins*.
nim-again = New piles. Can you win again, with no hint?
nim-bundles = A pile of 5 is a [bundle](#bundle) of 4 and a bundle of 1. The secret: leave an *even* number of each size.
    .again = Count the bundles of each size again. In the table, a 1 is a bundle.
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
    [0] No group is odd. Tap the square that is in no group.
    [one] Only the *{ $groups }* group is odd. Its value is [the board’s number](#board-number). Tap that square.
   *[other] The *{ $groups }* groups are odd. Add them up to get [the board’s number](#board-number). Tap that square.
}
add-odd-groups = Add up the values of the *odd* groups, and tap that square.
flip-the-one = Flipping a coin changes every group that it is in. { $groups ->
    [0] Flip the one coin that is in *no group*.
   *[other] Flip the one coin that is in the *{ $groups }*, and in no other group.
}
add-changes = Add up the values of the groups that must *change*, and flip that square’s coin.
make-even = Leave *every column even*. Pick tokens from one pile, and watch the table before you take them.
your-move = It is your move.

## Hints

lit-squares = The lit squares are { $first } and 3.
hint-heads = I have numbered the heads there.
hint-key = Is { $key } one of them?
hint-change = Look at the top two digits in the *{ $group }* column. A 1 and a 0 differ. Two 1s or two 0s do not.
hint-bundles = Count the 1s in the table’s tinted column. Each is a bundle of { $value }. Zero is even.
hint-two-guess = { $says ->
    [0] The right-hand coin is on square 1. It shows *T*, for tails. Heads says 1, and tails says 0.
   *[other] The right-hand coin is on square 1. It shows *H*, for heads. Heads says 1, and tails says 0.
}
hint-two-flip = The right-hand coin says *{ $says }* now, and it must say *{ $key }*. If it is right already, flip the other coin.
hint-four = The bottom row is squares 2 and 3. The right-hand column is squares 1 and 3.
hint-square = { $groups ->
    [0] Which square is in line with no bar at all?
   *[other] Add up the values of the *{ $groups }*. That square is in line with the filled bars, and no others.
}
hint-cards = The biggest card that fits is *{ $value }*. That leaves { $number } to make.
hint-two-piles = My secret: leave the piles *equal*. Take from the bigger one.
hint-pile = The biggest odd size is *{ $value }*, and pile *{ $pile }* has such a bundle. Take from that pile until every column is even.

## Replies

right = *✓ Right.*
wrong = *✕ Not quite.*
now-without-help = Now try one with no help.
right-group = *✓ You got the { $group }.*
buttons-first = First answer with the *two buttons* below.
card-first = Tap a card first.
square-first = Tap a square on the board first.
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
keys-coin = That is the key’s own coin, but the rabbit cannot see which coin you flip.
said-square = That is the square that the board says now.
head-count = That is the number of heads on the whole board. Count group by group instead.
backwards = Did you read the digits backwards? The 1s are on the right.
added-rows = Did you add the two numbers? Compare their digits instead.
added-squares = Did you add up the heads’ squares? Add up the odd groups instead.
would-say = Flipping square { $square } would make the board say { $says }.
cards-make = Your cards make *{ $number }*. Look at the marked card.
cards-backwards = Your cards are the wrong way round, so they make *{ $number }*.
left-one-pile = Now the warden can take the whole of the other pile, and win.
left-unequal = The piles are not equal. Now the warden can make them equal, and copy all of your moves.
left-odd = That leaves the *{ $groups }* odd, so the warden can win.

## Why the answer is right

two-reads = { $says ->
    [0] Only the right-hand coin counts. It shows tails, so the key is under square *0*.
   *[other] Only the right-hand coin counts. It shows heads, so the key is under square *1*.
}
two-flipped = { $key ->
    [0] The right-hand coin said 1. Flipping it to tails makes it say *0*.
   *[other] The right-hand coin said 0. Flipping it to heads makes it say *1*.
}
two-spare = The right-hand coin was right already, so flip the other one. Nobody reads square 0: it is a *spare*.
four-found = Two odd-or-even questions can find any of four squares.
cards-sum = The cards to use are { $sum }. In 1s and 0s, that is *{ $binary }*.
board-says = { $groups ->
    [0] No group is odd, so the board says *{ $says }*.
    [one] Only the { $groups } group is odd, so the board says *{ $says }*.
   *[other] The { $groups } groups are odd. { $sum }, so the board says { $says }.
}
flipped = { $groups ->
    [0] Square 0 is in no group, so the board still says *{ $key }*.
   *[other] Flipping square { $square } changed the { $groups }. The board now says *{ $key }*: the key!
}
to-change = { $groups ->
    [0] No group must change, so flip square *{ $square }*.
    [one] Only the { $groups } group must change, so flip square *{ $square }*.
   *[other] The { $groups } groups must change. { $sum }, so flip square { $square }.
}
all-even = Every column is even. Any move by the warden will make one odd again.
won-by-copying = You took the last token. With equal piles, you could copy every move.
won-by-columns = You kept every column even, so you took the last token.
winning-move = A winning move was to take *{ $count }* from pile *{ $pile }*.

## The endings

escaped = You escaped!
    .how = You found the key as the *guesser*, and left the signal as the *flipper*. All 64 squares, with no help!
    .tip = One last tip: if [the board’s number](#board-number) is already right, flip square 0. It is in no group.
perform = Perform it for someone
    .about = They hide the key while you look away. The computer flips a coin, and you find the key.
on-to-nim = On to Nim
    .about = The same idea wins a game against the warden.
winner = You beat the perfect player!
    .how = The chessboard and Nim have one secret: ask of each column whether it is *odd or even*.
    .names = Writing 1 for each odd column is called [XOR](#xor). In Nim, the number that you get is the [nim-sum](#nim-sum).
play-nim = Play Nim with a friend
    .about = Choose any piles, and see who can win.
back-to-map = Back to the map
