### Rows and blocks of bits, on any screen. Rows and columns count from 1, as on exam papers.
###
### $number (Number): a row's, a column's or a bit's number
### $row (Text): a row's name
### $column (Text): a column's name
### $line (Text): either of those
### $ones (Number): how many 1s, or dark cards, it has
### $fails (Flag): whether it fails its check
### $is-one (Flag): whether a bit is 1

type-or-paste = Type or paste the bits
# Before a choice of the next two.
parity = Parity
even = Even
odd = Odd
# Where a parity bit stands in its row, which is written from left to right.
comes-last = Last
comes-first = First
noisy-line = Noisy line

# These stand beside a row, and have room for about 10 letters.
byte = Byte { $number }
parity-byte = Parity byte
# Heads the counts at the ends of the rows. There is room for about 6 letters.
counts = Count

## For a screen reader

block = Block
bit = Bit { $number }
bit-shows = Bit { $number } is { $is-one ->
    [yes] 1
   *[no] 0
}
row = Row { $number }
column = Column { $number }
place = { $row }, { $column }
blank = blank
# The bit or card is a parity bit.
added = added
shade = { $is-one ->
    [yes] dark
   *[no] light
}
count = { $fails ->
    [yes] { $line } counts { $ones }, and fails the check.
   *[no] { $line } counts { $ones }.
}
