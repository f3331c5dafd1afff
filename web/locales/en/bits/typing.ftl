no-coins = Nothing was entered. Write 1 or 0 for each coin.
not-a-coin = { $found } in row { $row }, position { $place }, is not a coin. Use 1 and 0.
mixed-coins = { $found } in row { $row }, position { $place }, is written differently from the coins before it. Use only 1 and 0, with no row or column numbers.
empty-square = Row { $row } has an empty cell at position { $place }. Every square needs a coin, even if it shows 0.
one-coin-or-two = Is { $found } one coin or two? Write the coins as 1 and 0.
which-is-heads = Which symbol means 1, { $first } or { $second }?
