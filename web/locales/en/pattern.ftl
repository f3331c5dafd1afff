### Find the pattern: a chart of Nim's wins and losses. The fox plays against the pupil.
###
### $pile (Text): a pile's letter
### $size (Number): how many tokens it has
### $piles (Text): every pile's size, such as 3, 5
### $left (Text): the same, after a move
### $count (Number): how many tokens, or how many cells
### $wins (Flag): whether the player to move wins
### $limit (Number): how many cells a chart has

name = Find the pattern
about = Colour Nim’s wins and losses, and test your claims.
headline = Which positions lose?
for-the-mover = It is your move, and I never slip.

## The chart

chart = Chart
strip-axis = Each box is a pile with that many tokens.
grid-axes = Pile A goes down, and pile B goes across.
third-is = Pile C has *{ $size }*.
third-pile = There is a grid for each size of pile C.
pile-of = Pile { $pile } has { $size }
win = a win
loss = a loss
# One letter each, on the chart.
win-letter = W
loss-letter = L
summary = The pile C that makes a loss
# Heads both the rows, which are pile A, and the columns, which are pile B.
corner = A \ B

## Replies

how-to = Start with the smallest piles. Colour each position that you think is a *loss*.
you-say = { $wins ->
    [yes] You say that *{ $piles }* is a win. Then some move must lead to a loss.
   *[no] You say that *{ $piles }* is a loss. Then no move may lead to a loss.
} The lit boxes are one move away.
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
notice-summary = The table has the smallest pile C that makes each pair a loss. What do you notice?
notice-binary = The table has the pile C that makes each pair a loss. Write A, B and C in binary, one under another. What do you notice?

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
