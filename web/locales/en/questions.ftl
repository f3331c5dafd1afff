### Questions, as practice, worksheets and homework ask them.
###
### $group (Group): a group or a column
### $first (Number): a number to XOR
### $second (Number): the other
### $key (Number): the key's square
### $heads (Number): how many heads a group holds
### $is-odd (Flag): whether that is odd
### $counts (List): the heads in each group, each as heads-in
### $binary (Text): a number in binary
### $sum (Text): a sum in binary, such as 101 XOR 011 = 110
### $total (Number): its result
### $pile (Text): a pile's letter
### $left (Number): how many to leave in it, or how much is left to make with cards
### $answer (Text): an answer, such as 5, Odd or Take 2 from A
### $answers (Alternatives): every right answer
### $found (Text): what the pupil typed, in quotation marks
### $number (Number): the number to make with cards
### $row (Text): the label of a row of the pupil's working
### $digit (Text): what is written in one of its boxes
### $card (Number): a card's value
### $parts (Sum): the cards or the odd groups that make a number
### $groups (Groups): the groups that must change
### $piles (List): the piles' sizes, in binary
### $limit (Number): the largest answer

## Topics

topic-parity = Odd or even group
topic-xor = XOR two numbers
topic-board-number = Read the board
topic-flip = Choose the flip
topic-nim-sum = Nim-sum
topic-verdict = Win or lose
topic-move = Winning move
topic-flipped = Find the flipped coin
topic-binary = Binary cards

## Asking

ask-parity = Is the number of heads in the { $group } group odd or even?
ask-xor = What is { $first } XOR { $second }?
ask-board-number = What number does this board say?
ask-flip = The key is under square { $key }. Which square do you flip?
ask-nim-sum = What is the nim-sum of these piles?
ask-verdict = It is your move. With best play, do you win or lose?
ask-move = Find a winning move.
ask-flipped = Every group was even until one coin was flipped. Which square is it on?
ask-binary = Flip cards to make { $number }.
given-binary = The dots that show must add up to it. Face up is 1, and face down is 0.
given-xor = 1 [XOR](#xor) 0 is 1, but 1 XOR 1 is 0. Do that in each binary column.
given-nim-sum = For the [nim-sum](#nim-sum), add up the odd columns in binary.
given-board-number = Add up the [groups](#group) that have an odd number of heads.
given-board = Only heads count. The bars show where each [parity group](#group) is.

## How to answer, on a screen

how-parity = Count along the *filled* bars. Then pick your answer.
how-number = Type your answer as an ordinary number, not in [binary](#binary).
how-board-number = Type [the board’s number](#board-number), or tap the square that has it.
how-flip = One flip can make the board say *{ $key }*. Tap that coin, or type its square.
how-flipped = Tap the coin that was flipped, or type its square.
how-verdict = Your opponent never slips.
how-move = Tap a token to take it and those to its right.
how-binary = Tap a card to flip it. Then press *{ check }*.

## Answering

odd = Odd
even = Even
win = Win
lose = Lose
answer = Answer
# Before the number of tokens to take.
take = Take
check = Check
ask-the-class = Ask the class by QR code
cards = Cards
card = The { $card } card
no-cards = Flip a card first.
no-answer = Enter an answer first.
is-that-binary = Is that binary? Write it as an ordinary number, from 0 to { $limit }.
not-a-number = { $found } is not a whole number from 0 to { $limit }.
right = *✓ { $answer } is right.*
wrong = ✕ { $answer } is not right.
wrong-cards = ✕ Your cards make { $total }, not { $number }.
any-answer = { $answers }
the-answer-is = The answer is: *{ $answers }*.

## Rows of the table

row-first = First
row-second = Second
own-working = *Rough work.* Tap a box for 1 or 0.
note-box = Rough work: { $row }, { $group }, { $digit }
blank-note = empty
xor = XOR
your-answer = Your answer

## Worked solutions

group-holds = { $heads ->
    [one] The { $group } group holds { $heads } head
   *[other] The { $group } group holds { $heads } heads
}{ $is-odd ->
    [yes] , which is odd.
   *[no] , which is even.
}
heads-in = { $heads } in the { $group }
group-counts = Heads: { $counts }.
board-says = { $parts ->
    [0] No group is odd, so the board says { $total }.
    [1] Just one group is odd, so the board says { $total }.
   *[other] Add the odd groups: { $parts }, so the board says { $total }.
}
must-change = The key is { $key }. { $groups ->
    [0] No group must change, so flip square 0.
    [1] Only the { $groups } must change.
   *[other] The { $groups } must change. { $parts }.
}
in-binary = In binary, { $sum }, which is { $total }.
odd-columns = In binary: { $piles }. The odd columns add up to { $total }.
cards-make = { $parts ->
    [one] The { $parts } card is enough, so { $number } is { $binary } in binary.
   *[other] { $parts }, so { $number } is { $binary } in binary.
}
can-leave-odd = The last token loses, and you can leave an odd number of single tokens and nothing else.
face-odd = The last token loses, and you face an odd number of single tokens.
not-zero = That is not 0, so you can win.
from-zero = From nim-sum 0, every move loses.
must-become = Leave { $left } in pile { $pile } to make every column even.

## Hints

hint = *Hint.*
working-started = I have started the working.
cards-so-far = So far your cards make *{ $total }*.
start-with = Start with the { $group }.
nudge-parity = Follow that group’s bars along the edge of the board, and count only the heads there.
nudge-binary = Start with the biggest card. If it fits, flip it face up. Then make what is left in the same way.
nudge-xor = 5 is 4 + 1. Split each number like that, into 1, 2, 4, 8 and so on. Keep the parts that only one of them has.
nudge-board-number = Count the heads in each group. Then add up the odd groups.
nudge-flip = First find what the board says. Which groups must change to make it say the key?
nudge-nim-sum = Write each pile in binary. Then add up the columns with an odd number of 1s.
nudge-endgame = When only single tokens are left, whoever faces an odd number of them takes the last one.
nudge-verdict = Work out the nim-sum. If it is 0, every move helps the other player.
nudge-move = Find the highest odd column, and a pile with a 1 there. Change that pile to make every column even.

## Mistakes: what the pupil is told, and then the name in the teacher's list

keys-coin = *You flipped the key’s own coin.* Flip the square that is in just the groups that must change.
    .name = Flipping the key’s own coin
boards-square = *That is what the board says now.* Compare it with the key, group by group.
    .name = Flipping the square that the board says
carries = *You added the numbers.* Check the 1s, 2s and so on separately: odd or even?
    .name = Adding with carries
modulo = *You added and kept the remainder.* Check the 1s, 2s and so on separately: odd or even?
    .name = Adding and keeping the remainder
head-count = *That is the number of heads.* Count them group by group instead.
    .name = Giving the number of heads
backwards = *You read it backwards.* The 1s are on the right.
    .name = Reading the digits backwards
from-one = *You counted the squares from 1.* The top left square is 0.
    .name = Counting squares from 1
other-rule =
    .wins = *That fits the other rule.* Here the last token wins.
    .loses = *That fits the other rule.* Here the last token loses.
    .name = Playing the other last-token rule
took-nim-sum = *You took as many tokens as the nim-sum.* Make every column even instead.
    .name = Taking as many tokens as the nim-sum
miscounted =
    .column = *Count the { $group } column again.* The others are right.
    .group = *Count the { $group } group again.* It is lit on the board.
    .name = Miscounting one group or column
cards-backwards = *Your cards are the wrong way round.* Go by the number on each card, and start with the biggest that fits.
card-needed = *Look at the { $card } card.* With { $left } left to make, you need it.
card-too-big = { $left ->
    [0] *Look at the { $card } card.* There is nothing left to make, so you do not need it.
   *[other] *Look at the { $card } card.* With only { $left } left to make, it is too big.
}
leaves-odd = That move leaves the *{ $group } column* odd.
look-at-column = Look at the *{ $group } column*. Is it odd or even?
first-wrong-group = The first group that your answer gets wrong is the *{ $group }*.
first-wrong-column = The first column that is wrong is the *{ $group }*.
too-large = That number is too large.
other-slips = Other slips
