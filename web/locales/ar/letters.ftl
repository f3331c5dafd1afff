ask = Ask the class
hide = Hide the letters
reveal = Reveal
another = Another like this
square = Square { $square }
take = Take { $count } from pile { $pile }
place = Row { $row }, column { $column }
hands = Hands up for { $letter }
add-a-hand = Add one hand.
spoken = { $is-marked ->
    [yes] { $letter }: { $answer }. { $verdict }.
   *[no] { $letter }: { $answer }.
}
right = ✓ Right
keys-coin = The key’s own coin
boards-number = The board’s number
added = Added the numbers
from-one = Counted from 1
swapped = Swapped row and column
from-right = Counted from the right
from-zero = Counted from 0
backwards = Read it backwards
miscounted = Miscounted the { $group }
slip-in = Slipped in the { $group }
one-line = Checked only one line
one-vote = Misread one vote
other-parity = Used the other parity
misjudged = Misjudged the piles
leaves-odd = Leaves the { $groups } odd
punished = They take { $count } from { $pile } and win
last-token = Takes the last token
is-right = The right letter is *{ $letter }*.
count-them = To count hands, tap a letter or type beside it. You need not count.
score = Right: { $right } of { $total }.
commonest = The commonest wrong letter is { $letter } ({ $verdict }).
move-on = *Move on.*
try-another = *Reveal it, and then try another like this.*
talk-it-through = *Talk it through before you move on.*
