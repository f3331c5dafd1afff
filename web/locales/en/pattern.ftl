### Find the pattern: a chart of Nim's wins and losses. The fox plays against the pupil.
###
### $pile (Text): a pile's letter
### $size (Number): how many tokens it has
### $piles (Text): every pile's size, such as 3, 5
### $left (Text): the same, after a move
### $count (Number): how many tokens, or how many cells
### $wins (Flag): whether the player to move wins
### $is-strip (Flag): whether the chart is for one pile
### $limit (Number): how many cells a chart has

name = Find the pattern
about = Colour Nim’s wins and losses, and test your claims.
headline = Which piles make you lose?
for-the-mover = You go first.

## The chart

chart = Chart
strip-axis = Each box is one pile of tokens.
grid-axes = Box 3,5 has 3 in pile A and 5 in pile B.
third-is = Pile C has *{ $size }*.
third-pile = Choose the size of pile C.
pile-of = Pile { $pile } has { $size }
win = a win
loss = a loss
blank = blank
# One letter each, on the chart.
win-letter = W
loss-letter = L
summary = The pile C that makes a loss
# Heads both the rows, which are pile A, and the columns, which are pile B.
corner = A \ B

## Replies

how-to = { $is-strip ->
    [yes] The arrows show where each move leads. Start at 0, and *pick each pile* where you must [lose](#losing-position).
   *[no] The dashed boxes are one move away. Start at the top left, and *pick each box* where you must [lose](#losing-position).
}
you-say = { $wins ->
    [yes] You say that *{ $piles }* is a win. Then some move must lead to a loss.
   *[no] You say that *{ $piles }* is a loss. Then no move may lead to a loss.
}
nothing-yet = Nothing is coloured yet. Pick a box first.
right-so-far = { $count ->
    [one] *✓ Right so far.* { $count } box is still blank.
   *[other] *✓ Right so far.* { $count } boxes are still blank.
}
ended = { $wins ->
    [yes] At *{ $piles }* there is no move left. I made the last one, so you have won.
   *[no] At *{ $piles }* there is no move left. I made the last one, so you have lost.
}
can-win = From *{ $piles }* you can win: take *{ $count } from { $pile }*. That leaves me { $left }, which is a loss.
cannot-win = From *{ $piles }*, every move leaves me a win.
answered-by = If you leave { $left }, I take *{ $count } from { $pile }*.
would-be-last = If you leave { $left }, you have made the last move.
finished = *✓ All right.*
notice-strip = Look at the gaps between the losses. Tell someone how the strip goes on.
notice-grid = Where do the losses lie? What happens if a third pile joins them?
notice-sheet = Compare this grid with the others. Can you guess the next one?
notice-summary = For each A and B, the table has the smallest pile C that loses. What do you notice?
notice-binary = For each A and B, the table has the pile C that loses. Write A, B and C in [binary](#binary), one under another. What do you notice?

## A game that tests a claim

claim = { $wins ->
    [yes] You say that *{ $piles }* is a win for the player to move, so you go first.
   *[no] You say that *{ $piles }* is a loss for the player to move, so the computer goes first.
}
claim-holds = You won against perfect play, so *your claim holds*.
claim-fails = No play could have won, so *your claim is wrong*.
claim-unsettled = You missed a win, so this game does not settle it.

## Controls

colour-as = Colour as
a-loss = Loss
a-win = Win
rest-are-wins = The rest are wins
test-it = Test this claim against the computer
back-to-chart = Back to your chart
piles = Piles
fresh-chart = Another rule starts a fresh chart. Undo brings yours back.
try-two = Try two piles
try-three = Try three piles
next-grid = Next grid
not-marks = It must be up to { $limit } letters: w for a win, l for a loss and x for a blank.
