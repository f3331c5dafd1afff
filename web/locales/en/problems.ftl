### The problems on the sheets of a lesson's pack. Each uses only the words that its lesson has taught.
###
### $key (Number): the key's square
### $number (Number): a square, a pile's size, a turtle or a nim-sum
### $first (Number): a pile's size, or a turtle
### $second (Number): another
### $count (Number): how many there are
### $squares (Number): how many squares or coins a board has
### $boards (Number): how many such boards there are
### $sum (Sum): bundles, added up
### $numbers (List): some numbers, or rows of them
### $takes (Alternatives): the amounts that a move may take
### $moves (Alternatives): each such as "take 2 from A"
### $wins (Flag): whether the player to move wins

try-each = Try each coin in turn, and write what the board would say. Which flip makes it say the key, { $key }?
    .solution = In turn, the board says { $numbers }. So flip square *{ $number }*.
one-coin = Explain why one coin is always enough on 8 squares, whichever groups must change.
    .solution = Add up the groups that must change. The total is a square from 0 to 7, and that square is in just those groups. If none must change, square 0 changes none.
only-flip = The warden says: “Sometimes two different flips both work.” Explain why that never happens.
    .solution = Two squares differ in some binary digit, so just one of them changes that group. The two flips make the board say different numbers, and only one can be the key.
from-numbers = A board says { $number }, and the key is under { $key }. Write both in binary, and XOR them. Which square do you flip?
already-right = With { $squares } squares there are { $boards } boards. Pick a key. For how many boards is the flip square 0? Explain.
    .solution = These are the boards that say the key already. One flip pairs them with the boards that say any other number, so all { $squares } numbers have an equal share of the { $boards } boards: *{ $count }*.
third-pile = Split piles of { $first } and { $second } into bundles. Which third pile gives every bundle a partner?
    .solution = The third pile is made of the bundles that have no partner: { $sum }.
traps = A trap is three piles that lose for the player to move. List every trap with piles from 1 to { $number }.
    .solution = Any two different piles have just one third pile that makes every column even. There are *{ $count }* traps: { $numbers }.
complete = Fill in the last row and column, so that every row and column has an even number of 1s.
    .solution = From the top, the rows are *{ $numbers }*.
two-errors = Explain why a parity bit misses two errors in one byte. *(2 marks)*
    .solution = Each error swaps the count of 1s between odd and even *(1)*. The second swaps it back, so the check passes *(1)*.
locates = Explain how a parity block lets you repair one error. *(2 marks)*
    .solution = One row and one column break the rule *(1)*. The wrong bit is where they cross, so flip it back *(1)*.
voting = Give one advantage and one drawback of voting, compared with a parity bit. *(2 marks)*
    .solution = Voting repairs an error, which a parity bit only notices *(1)*. It sends three times as many bits as the message has *(1)*.
outvoted = Explain how majority voting can give the wrong bit. *(2 marks)*
    .solution = Two or all of a bit’s three copies are flipped *(1)*. The wrong value is then the majority *(1)*.
fool = Flip some bits of a block, and keep every row and column even. What is the fewest that you need, and why?
    .solution = *Four,* at the corners of a rectangle. A flipped bit needs a second in its row, and each of those needs another in its column.
losing = Take { $takes } from one pile. The last token wins. Mark the piles that lose. Does a pile of { $number } win or lose, and why?
    .hint = Start at 0, and look for a repeat.
    .solution = The losses are { $numbers }. Each box depends on just the last few, so once those repeat, the pattern repeats for ever, in steps of { $count }. So a pile of { $number } { $wins ->
        [yes] *wins*.
       *[no] *loses*.
    }
every-move = This is Nim. Find *every* winning move, and explain why there are no others.
    .hint = Which piles have the largest odd bundle?
    .solution = The nim-sum is { $number }. For each pile, just one size would make every column even. It is smaller only if the pile has the largest odd bundle. So *{ $moves }*.
only-third = Which third pile makes piles of { $first } and { $second } a loss in Nim? Prove that any two piles have exactly one such third pile, which may be empty.
    .hint = Which bundles have no partner?
    .solution = It is *{ $number }*. To make every column even, the third pile must have each bundle that just one of the two has, and no other. That fixes its size, and that size always works.
turtle-move = In Turning Turtles, turtles { $numbers } are standing. Find a winning move, and say which Nim move it matches.
    .hint = A standing turtle is a pile.
    .solution = As piles, they have nim-sum { $number }. Flip *{ $numbers }*. That cuts a pile from the larger number to the smaller, and leaves nim-sum 0.
odd-moves = Prove that a Nim position never has exactly two winning moves.
    .solution = With nim-sum 0 there are none. Otherwise each pile that has the largest odd bundle gives one, and other piles give none. That bundle’s column is odd, so the number of winning moves is odd.
values = You may take { $takes }. Write the value of each pile.
    .hint = List the values that you can reach.
    .solution = Each is the first number missing from the values that the pile can reach. From pile 0 they are *{ $numbers }*.
with-takes = Take { $takes } from one of these piles. The last token wins. Find a winning move.
    .hint = XOR the values, not the sizes.
    .solution = The values are { $numbers }, with nim-sum { $number }. To leave 0, *{ $moves }*.
flipped = One turtle of a losing row was flipped. Now { $numbers } are standing. Which was it, and why?
    .hint = What was the nim-sum before?
    .solution = The nim-sum was 0, and a flip XORs it with that turtle’s number. It is now { $number }, so turtle *{ $number }* was flipped.
third-turtle = Turtles { $first } and { $second } are standing. Which third turtle makes a losing row?
    .solution = The nim-sum of { $first } and { $second } is { $number }, so turtle *{ $number }* brings it to 0.
count-rows = Without listing them, prove that { $number } turtles have exactly { $count } losing rows.
    .hint = Choose turtles 1, 2 and 4 last.
    .solution = Set turtles 3, 5, 6 and 7 freely. Each of 1, 2 and 4 is in just one column, so there is one way to set them that makes every column even. Four free choices give *{ $count }* rows.
apart = What is the fewest turtles in which two losing rows can differ? Prove it.
    .hint = XOR the turtles that differ.
    .solution = *{ $count }.* The turtles that differ must have nim-sum 0. One turtle never does, and nor do two different ones. The empty row and the row 1, 2, 3 differ in just three.
no-code = Exactly one coin must be flipped. Prove that no code lets { $squares } coins point at any of { $squares } keys.
    .hint = Count the boards that mean key 0.
    .solution = From any board, the { $squares } flips must reach { $squares } different keys, so exactly one neighbour means key 0. Each board that means key 0 serves { $squares } neighbours. So { $squares } would have to divide the { $boards } boards, and it *does not*.
mistyped = Explain how a check digit shows that a number was mistyped. *(2 marks)*
    .solution = It is worked out again from the other digits that were typed *(1)*. If that differs from the typed check digit, there is an error *(1)*.
weights = Explain why a barcode’s digits do not all have the same weight. *(2 marks)*
    .solution = With equal weights, a swap would leave the total the same *(1)*. With 1 and 3, most swaps of neighbours change the check digit, and are noticed *(1)*.
sum-misses = Describe an error that a checksum misses, and explain why. *(2 marks)*
    .solution = Two bytes swap places, or one gains what another loses *(1)*. The total is the same, so the checksums still match *(1)*.
resending = Explain how ARQ gets the right data through, with a check that cannot repair. *(2 marks)*
    .solution = When the check fails, the receiver asks for that data again *(1)*. The sender resends it until the check passes *(1)*.
one-digit = Prove that a barcode’s check notices every single wrong digit.
    .solution = The digit is out by 1 to 9, so the total is out by that or by three times that. Neither is ever a multiple of 10.
