### Worksheets, and the unplugged kit. In ids, a sheet's key is its answers.
###
### $variant (Number): which of the sheets it is
### $page (Number): a page's number
### $pages (Number): how many pages there are
### $squares (Number): how many squares a board has
### $heads (Text): the squares that show heads, such as 1, 4, 6
### $pile (Text): a pile's letter
### $size (Number): how many tokens it has
### $number (Number): a number to write in binary
### $title (Text): the title of a teacher's own lesson
### $group (Group): the group that a mask shows

name = Worksheets
variants = Variants
show-variant = Show variant
pages = Pages
more-options = More options
sheet-and-key = Sheet and answers
one-sheet = Sheet only
every-sheet = Every sheet
every-key = All the answers
everything = Every sheet, then the answers
counted-pages = { $pages ->
    [one] { $pages } page
   *[other] { $pages } pages
}
question-pages = Questions: *{ counted-pages }*
answer-pages = Answers: *{ counted-pages }*
print-help = Prints on A4 or Letter, in black and white. The QR code on a pupil’s sheet opens that sheet alone, with no answers.
rule = Nim rule
last-wins = Last token wins
last-loses = Last token loses
both-rules = Both rules, mixed
text = Print size
normal = Normal
large = Large
no-code = This lesson is too long for a QR code, so its sheet has none.
pupils-title = Worksheet
invitation = Scan to open the sheet
    .opens = It opens the sheet alone, with no answers. For another teacher, copy the page’s address instead.
damaged = This worksheet link is damaged
    .advice = It might give you the wrong sheet. Try copying the whole link, or ask for it again.
make-new = Make a new worksheet

## On paper

sheet-title = Parity groups: variant { $variant }
nim-title = Nim: variant { $variant }
key-title = Answers: variant { $variant }
own-key-title = Answers: { $title }
example = *Worked example*
open-task = This is an open task, so answers will differ.
# Rows of a table to fill in.
row-heads = Heads
row-odd = 1 if odd
row-board = Board says
row-key = Key
row-flip = Flip
page-number = Page { $page } of { $pages }
# Over the line for the pupil's name.
pupils-name = Name
reminder = Only heads (H) count. The 2s parity group is every row or column marked 2. Write 1 for odd, and 0 for even.
ask-binary = Write { $number } in binary.
given-binary = Choose cards that add up to it. Write 1 under each card that you use, and 0 under the others.
pile = { $pile }: *{ $size }*
# For a screen reader.
board-described = { $squares } squares. Heads on: { $heads }

## The unplugged kit

kit = Unplugged kit
kit-lead = *Both tricks, with no screens.* Print these pages for each pair, and bring coins, scissors and glue.
kit-help = Put a coin on each square. Count the heads in each parity group. If the 4s and 1s groups are odd, 4 + 1 = 5, so the board says 5.
kit-board = A board of { $squares } squares
kit-masks = Parity groups for { $squares } squares
mask = The { $group } group
kit-cards = 36 cards for the card trick
cards-make = Cut out the four strips. Fold each along its dashed line, dark side out, and glue it. Then cut it into nine cards.
cards-lay = Ask a friend to lay out 5 rows of 5 cards, with either side up.
cards-add = Add a column and then a row, so that every row and column has an *even* number of dark cards.
cards-find = Look away while your friend flips one card. It is where the *odd row* and the *odd column* cross.
# For a screen reader.
cards-described = Four strips of nine cards, each with a dark half and a light half
