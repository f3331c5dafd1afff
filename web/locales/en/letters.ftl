### Lettered answers, which pupils choose by holding up a card. A mistake's name must fit in two short lines.
###
### $letter (Text): A, B, C or D
### $answer (Text): the answer that has that letter
### $verdict (Text): “Right”, or the name of the mistake behind an answer
### $is-marked (Flag): whether the right answer has been revealed
### $square (Number): a square's number
### $row (Number): a card's row, from 1
### $column (Number): its column
### $group (Group): a parity group, or a column of a table
### $groups (Groups): the sizes of bundle that a move leaves odd
### $count (Number): how many tokens a move takes
### $pile (Text): the letter of its pile
### $right (Number): how many pupils chose the right answer
### $total (Number): how many were counted

ask = Ask the class
hide = Hide the letters
reveal = Reveal
another = Another like this
square = Square { $square }
take = Take { $count } from pile { $pile }
place = Row { $row }, column { $column }

## For a screen reader

hands = Hands up for { $letter }
add-a-hand = Add one hand.
spoken = { $is-marked ->
    [yes] { $letter }: { $answer }. { $verdict }.
   *[no] { $letter }: { $answer }.
}

## Under an answer, once it is marked

right = ✓ Right
keys-coin = The key’s own coin
boards-number = The board’s number
added = Added the numbers
from-one = Numbered squares from 1
swapped = Swapped row and column
from-right = Counted from the right
from-zero = Counted from 0
backwards = Read the table backwards
miscounted = Miscounted the { $group }
slip-in = Slipped in the { $group }
one-line = Checked only one line
one-vote = Misread one vote
other-parity = Used the other parity
misjudged = Misjudged the piles
leaves-odd = Leaves the { $groups } odd
punished = They take { $count } from { $pile } and win
last-token = Takes the last token

## In the presenter's window

is-right = The right letter is *{ $letter }*.
count-them = To count hands, tap a letter or type beside it. You need not count.
score = Right: { $right } of { $total }.
commonest = The commonest wrong letter is { $letter } ({ $verdict }).
move-on = *Move on.*
try-another = *Reveal it, and then try another like this.*
talk-it-through = *Talk it through before you move on.*
