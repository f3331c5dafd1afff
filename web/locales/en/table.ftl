### The table of odd-or-even columns. Labels and notes have room for about 16 letters.
###
### $group (Group): a column's group

group = Parity group
column = Column
# Heads the last column, for a screen reader.
number = Number
count-group = Count the { $group } group

## Rows

heads = Its heads
ones = Ones in it
checksum = Board says
key = Key
flip = Flip
nim-sum = Nim-sum

## Notes under a row's label

odd-is-one = odd is 1
if-they-differ = 1 if they differ
after-the-move = after the move
