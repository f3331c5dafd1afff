### A lesson's pack: its screen, mats, slips and cards. The sheets' problems are in problems.ftl.
###
### $title (Text): the lesson's title
### $name (Text): a page's name
### $count (Number): how many pages, copies or tokens
### $number (Number): which of the plan's three pages it is
### $sum (Sum): the odd columns, added up
### $pile (Text): a pile's letter

headline = The pack for “{ $title }”
pupils = How many pupils?
total = That makes *{ $count } pages*. Print on one side of A4 or Letter, in black and white.
copies = { $name } *× { $count }*
plan = Plan ({ $number } of 3)
key = Answers
mat = Mat
sheet = Sheet
slips = Exit slips
cards = A to D cards
reading-note = An arrowhead marks what the next press reveals. The right letters hold until you change a slide’s position.
right-letters = The right letters on the slides
support = Support
stretch = Stretch
fold-method = Keep this part folded under until your teacher shows the method.
fold-hints = *Hints.* Fold them under until you need one.
fold-card = Fold on both dashed lines, so that one letter faces the front.
bundles = Each row is a pile. Split it into bundles of 4, 2 and 1, with no size twice.
block = Lay out 16 coins. Then fill the row and the column beyond the thick lines, to make every line even.
added = Parity
barcodes = Write a barcode’s first 12 digits in a table, and work out its check digit. Then try a change in the next table.
digit = Digit
weight = Weight
product = Result
sum = Total
strip = *One pile.* Each row is a game, with the amounts that you may take. Mark the piles that lose.
grids = *Nim.* Each box is a pair of piles, A and B. Mark the losses for each size of pile C.
turtles = *Turtles.* Put a coin in each box, and flip it to stand the turtle up or lay it down.
values = *Values.* Write each pile’s value, when you may take these amounts.
losing-rows = *Losing rows.* For each, write the numbers of the standing turtles.
cube = Three coins: a line is one flip. Write a key in each box.
row-change = Flip
odd-columns = { $sum ->
    [0] No column is odd, so the nim-sum is 0.
    [1] Just one column is odd, so the nim-sum is { $sum }.
   *[other] Add up the odd columns to get the nim-sum: { $sum }.
}
leave = Pile { $pile } has the largest odd bundle. Leave { $count } in it, and every column is even.
