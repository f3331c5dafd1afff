### Nim with limited takes, and Grundy values. A pile's value is a number worked out from the moves that it allows.
###
### $amounts (Alternatives): what a move may take
### $found (Text): what was typed, in quotation marks
### $count (Number): how many tokens, piles or amounts
### $limit (Number): the most that there may be
### $pile (Text): a pile's letter
### $size (Number): how many tokens it has
### $left (Number): how many a move leaves in it
### $value (Number): its value
### $next (Number): its value after the move
### $piles (List): sizes of piles
### $values (List): their values
### $length (Number): how many piles it takes for the values to repeat
### $nim-sum (Number): the XOR of the values
### $wins (Flag): whether the player to move can force a win
### $rises (Flag): whether the move raises the pile's value
### $setting (Text): the sizes of a game's piles, such as 6-9-12

name = Take 1, 2 or 3
    .about = Limit what a move may take.

## The rules

allowed = Take *{ $amounts }* from one pile.
last-move-wins = Whoever makes the last move *wins*.
last-move-loses = Whoever makes the last move *loses*.
how-to-move = *Pick a numbered token* to take that many.
how-many = *How many* will you take?
not-allowed = A move must take { $amounts }.
unsolved = With limited takes, “last token loses” is offered for one pile only. With more piles, the values do not say who wins.
tokens-left = Tokens are left, but too few for any move.
several-piles = Several piles

## Setting up

# Before a field.
may-take = A move may take
set = Set
help = Up to 12 amounts, such as 1, 3, 4 or 1-3. Leave it empty for any number.
preset = { $setting }, take { $amounts }
try-next = { $count ->
    [one] Try taking { $amounts }
   *[other] Try { $count } piles, taking { $amounts }
}
none-given = No amount was given.
unreadable = { $found } is not an amount. Use whole numbers from 1 to { $limit }, such as 1, 3, 4 or 1-3.
too-many = That is { $count } amounts. There may be at most { $limit }.

## The working

values = Values
what-worth = What is each pile worth?
about-values = A pile with [Grundy value](#grundy-value) 2 plays like a Nim pile of 2. The strip of values shows why.
about-losing = Start at 0 and work upwards. Which piles lose?
# A row of the table. Its number is the value.
value-row = Value of { $size }
unbalanced = The piles’ values have [nim-sum](#nim-sum) *{ $nim-sum }*. To win, make it 0.
balanced = The piles’ values have [nim-sum](#nim-sum) *0*. Any move changes that, and then the other player can win.
lone-verdict = { $wins ->
    [yes] From { $size }, some move leaves the other player a *losing* pile.
   *[no] A pile of { $size } is *losing*: every move leaves the other player a win.
}
losing-piles = { $piles ->
    [0] No smaller pile is losing.
    [one] One smaller pile is losing: *{ $piles }*.
   *[other] Smaller piles that are losing include *{ $piles }*.
}
lone-wins = A pile is losing if every move from it leaves a win. Work upwards from 0.
work-upwards = With no move left, you have won. A pile is losing if every move from it leaves a win.
lone-move = { $wins ->
    [yes] *Take { $count }* to leave { $left }, which is losing.
   *[no] For example, taking { $count } leaves { $left }, which is a win for the other player.
}
aim = The nim-sum is { $nim-sum }. To make it 0, pile { $pile }’s value must go from { $value } to { $value } XOR { $nim-sum } = *{ $next }*.
reach-it = *Take { $count }* to leave { $left }, whose value is { $next }. { $rises ->
    [yes] That raises the value, which is just as good.
   *[no] A pile can always reach any smaller value.
}
value-must-change = Every move changes a pile’s value. So a column must become odd.
for-example = For example, taking { $count } from pile { $pile } changes its value from { $value } to { $next }.

## The strip of values

strip = Strip of values
build-them = Work out each pile’s [Grundy value](#grundy-value) from the smaller ones.
strip-key = Each pile’s size, over its value.
has-value = A pile of { $size } has value { $value }.
no-value-yet = A pile of { $size } has no value yet.
definition = If your moves reach values 0, 1 and 3, the first number missing is 2. So that pile’s value is 2.
which-value = { $piles ->
    [0] A pile of *{ $size }* has no move, so every number is missing. What is its value?
    [one] From *{ $size }* you can reach { $piles }, with value *{ $values }*. What is the first number missing?
   *[other] From *{ $size }* you can reach { $piles }, with values *{ $values }*. What is the first number missing?
}
not-missing = { $value } is not missing: a pile of { $left } has that value.
not-smallest = { $value } is missing, but so is a smaller number.
repeats = { $size ->
    [0] The values *repeat every { $length }*, for ever.
   *[other] From a pile of { $size } on, the values *repeat every { $length }*, for ever.
}
own-value = With no limit, a pile’s value is just its size.
zero-loses = A lone pile of value 0 loses. With several piles, the values take the place of the sizes.
values-are-for-last-wins = These values are for the game in which the last move wins.
to-table = Put them in the table
fill-in = Fill in the rest
find-the-pattern = Colour a chart of wins and losses
