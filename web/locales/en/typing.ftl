### The box for typing or pasting a position, and why a text or a link was refused.
###
### $found (Text): part of the user's text, in quotation marks
### $row (Number): a row of that text, from 1
### $place (Number): a place in that row, from 1
### $rows (Number): how many rows a typed block has
### $columns (Number): how many columns
### $count (Count): how many coins, piles or lines there are
### $expected (Count): how many coins there should be
### $below (Count): the next smaller size
### $above (Count): the next larger size
### $limit (Count): the most that is allowed
### $first (Text): a symbol that the user typed
### $second (Text): another one
### $titles (List): skipped lines, each in quotation marks
### $name (Text): a link's parameter, which stays in English
### $values (Alternatives): what it may be, likewise
### $lowest (Number): its smallest value
### $highest (Number): its largest value
### $turn (Number): a move's place in a game, from 1

use-this = Use this
copy = Copy
draft-kept = You typed this earlier, and have not used it yet. To drop it, empty the box and close it.
skipped = { $titles ->
    [one] Skipped { $titles } as a title.
   *[other] Skipped { $titles } as titles.
}
# Ends the list of skipped lines.
more-lines = { $count ->
    [one] { $count } more line
   *[other] { $count } more lines
}
too-long = That text is too long. The limit is { $limit } characters.

## Coins

no-coins = Nothing was entered. Write H for heads and T for tails.
not-a-coin = { $found } in row { $row }, position { $place }, is not a coin. Use H and T, or 1 and 0.
mixed-coins = { $found } in row { $row }, position { $place }, is written differently from the coins before it. Use only H and T, or only 1 and 0, with no row or column numbers.
empty-square = Row { $row } has an empty cell at position { $place }. Every square needs a coin, even if it is tails.
counted-coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
short-row = Row { $row } is short: it has { counted-coins }, not { $expected }.
long-row = Row { $row } is long: it has { counted-coins }, not { $expected }.
one-coin-or-two = Is { $found } one coin or two? Write the coins as H and T.
which-is-heads = Which symbol means heads, { $first } or { $second }?
between-sizes = That is { counted-coins }. The nearest sizes are { $below } and { $above }.
too-many-coins = That is { counted-coins }. The largest size is { $below }.
too-few-coins = That is { counted-coins }. The smallest size is { $above }.

## Bits

counted-bits = { $count ->
    [one] { $count } bit
   *[other] { $count } bits
}
read-bits = Read { counted-bits }.
no-bits = Nothing was entered. Write the bits as 0 and 1.
only-bits = Write the bits as 0 and 1, with spaces or nothing between them.
not-a-bit = { $found } in row { $row }, position { $place }, is not a bit. Use 0 and 1.
empty-bit = Row { $row } has an empty cell at position { $place }. Every cell needs a 0 or a 1.
uneven-bits = Row { $row } has { counted-bits }, not { $expected }.
not-so-many-bits = That is { counted-bits }, not { $expected }.
bits-between = That is { counted-bits }. There must be from { $lowest } to { $highest }.
several-rows = That has { $rows } labelled rows. Keep just the one that you want.
not-in-threes = That is { counted-bits }, which is not a whole number of threes.
other-numbering = Your positions differ from mine. With { counted-bits }, the lowest position is { $lowest }.
not-a-block = With its parity bits, that is a block of { $rows } × { $columns }. It must have from 2 to 16 rows, and from 2 to 16 columns.

## Piles

no-piles = Nothing was entered. Write the pile sizes, such as 3, 5, 7.
not-a-pile = { $found } is not a pile size. Use plain digits, such as 3, 5, 7.
not-whole = { $found } is not a whole number.
negative = A pile cannot be negative: { $found }.
thousands = Is that one pile of { $found }, or two piles? Write one pile with nothing between its digits, and no pile with a 0 in front.
one-pile-or-two = Is { $found } one pile or two? Write whole numbers with spaces between them.
empty-pile = Pile { $place } is an empty cell. Write 0 for an empty pile.
which-column = That table has several rows and several columns of numbers. Keep just the row or the column with the pile sizes.
odd-label = Is { $found } a pile? Its name is unlike the others. Take it out, or take out all the names.
pile-too-large = { $found } is too large. The largest pile allowed is { $limit }.
too-many-piles = That is { $count } piles. The most allowed is { $limit }.
no-tokens = There are no tokens. At least one pile needs one.

## Links. One of the causes follows the first sentence.

bad-link = This link was not opened: { $name } cannot be { $found }.
damaged-link = This link was not opened: it has been cut short or changed.
not-from-link = What you see below is not from the link.
not-one-of = It must be { $values }.
not-between = It must be a whole number from { $lowest } to { $highest }.
not-a-group = It must be a power of two, less than the number of squares.
not-meanings = It must give a square, or x, for each board.
newer-version = It was made by a newer Parity Lab. Reload this page while online.
not-in-first-version = The link also says v=1, and that version has only the first eight topics and levels 1 to 3. Change it to v=2.
repeated = The link gives it twice, with different values.
contradiction = It does not fit the rest of the link.
bad-move = Move { $turn } is not a legal move. A1 means one token from the first pile.
