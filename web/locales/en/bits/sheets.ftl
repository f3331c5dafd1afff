row-heads = Ones
reminder = Only ones count. The numbered bars show the groups: the 2s group is every row or column with a bar marked 2.
board-described = { $squares } squares. Ones on: { $heads }
