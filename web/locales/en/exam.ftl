### Questions on parity bits, blocks and voting, as exam papers ask them. Bytes and bits count from 1.
###
### $byte (Number): a byte's number
### $bit (Number): a bit's number, or its value
### $ones (Number): how many 1s there are
### $across (Number): how many 1s a row has
### $down (Number): how many 1s a column has
### $is-odd (Flag): whether it is odd parity
### $three (Text): three copies of a bit, such as 101
### $number (Number): a bit's place in the message
### $votes (List): each three and its vote, as gives
### $count (Number): how many bits the message has
### $rows (Number): how many rows the block has, with the parity byte
### $columns (Number): how many bits a byte has
### $variant (Number): which of the sheets it is

topic-parity-bit = Parity bit
topic-block = Parity block
topic-vote = Majority voting
sheet-title = Checking for errors: variant { $variant }

## Asking. On paper, what is given stands before what is asked.

given-bits =
    .even = These bits are to be sent with *even parity*.
    .odd = These bits are to be sent with *odd parity*.
given-byte = This byte includes a parity bit, and arrived with no errors.
ask-which-parity = Which parity was used: odd or even?
given-block =
    .even = This block was sent with *even parity*. One bit was flipped on the way.
    .odd = This block was sent with *odd parity*. One bit was flipped on the way.
ask-block = Which bit is wrong? Give its byte number and bit number.
given-vote = Each bit of a message was sent *three times*, and these bits arrived.
ask-vote = Use majority voting to find the message.

## How to answer, on a screen

how-parity-bit = The [parity bit](#parity-bit) goes in the last box. Pick 1 or 0.
how-which-parity = One of these is the [parity bit](#parity-bit). Pick your answer.
how-block = Tap the wrong [bit](#bit), or type where it is.
how-vote = Type the message: one [bit](#bit) for each three.

## Answering

# Each stands before a number.
byte = Byte
bit = Bit
place = Byte { $byte }, bit { $bit }
in-parity-byte = Bit { $bit } of the parity byte
no-such-place = Pick a bit in the block, or give a byte from 1 to { $rows } and a bit from 1 to { $columns }.
not-bits = { $count ->
    [one] Write { $count } bit, 0 or 1: one for each three.
   *[other] Write { $count } bits, each 0 or 1: one for each three. Keep any 0s at the start.
}

## Worked solutions

byte-holds = { $is-odd ->
    [yes] The number of 1s is { $ones }, which is odd.
   *[no] The number of 1s is { $ones }, which is even.
}
they-cross = The number of 1s is { $across } in byte { $byte }, and { $down } in column { $bit }. { $is-odd ->
    [yes] Both should be odd.
   *[no] Both should be even.
} The wrong bit is where they cross.
gives = { $three } gives { $bit }
votes = By majority, { $votes }.

## Hints

nudge-parity-bit = Count the 1s. The parity bit counts too, and the total must be odd for odd parity, or even for even parity.
nudge-which-parity = Count all the 1s in the byte. Is that number odd or even?
nudge-block = Count the 1s in each row, and then in each column. Just one row and one column break the rule.
nudge-vote = Take each three in turn, and write the bit that appears most in it.

## Mistakes: what the pupil is told, and then the name in the teacher's list

swapped = *You swapped the row and the column.* The byte is the row, and the bit is the column.
    .name = Swapping row and column
from-zero = *You counted from 0.* Here the first byte and the first bit are both number 1.
    .name = Counting bytes and bits from 0
from-right = *That is the right byte, with the bit counted from the right.* Here bit 1 is on the left.
    .name = Counting bits from the right
first-copy = *That is the first copy of each bit.* The first copy can be wrong too, so believe what most of the three say.
    .name = Believing the first copy
odd-one-out = *You believed the odd one out.* That copy is the error, so believe the two that agree.
    .name = Believing the odd one out
look-again = Look again at bit { $number }, which arrived as *{ $three }*. What do most of its copies say?
