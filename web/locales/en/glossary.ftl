### The picture glossary. Each term is a heading, with its English beside it, and each .about describes its picture.
###
### $heads (Number): how many heads the pictured board has
### $square (Number): a square's number
### $group (Group): the group that is lit
### $binary (Text): a number in binary, such as 0110
### $sum (Sum): the same number, as its place values
### $first (Text): a number in binary
### $second (Text): another
### $result (Text): their XOR
### $nim-sum (Number): the nim-sum of the pictured piles

name = Glossary
about = The words of Parity Lab, in pictures.

heads = Heads
    .about = The face that is filled in. It stands for 1.
tails = Tails
    .about = The face that is not filled in. It stands for 0.
square = Square
    .about = A place on the board. Squares are numbered from 0.
key = Key
    .about = It is hidden under one square. Here that is square { $square }.
warden = Warden
    .about = Sets the coins and hides the key.
flipper = Flipper
    .about = Sees the key, and turns exactly one coin.
guesser = Guesser
    .about = Finds the key from the coins alone.
even = Even
    .about = Everything has a partner. Zero is even.
odd = Odd
    .about = One is left without a partner.
binary = Binary
    .about = Numbers written with just 1 and 0. Here { $binary } means { $sum }.
group = Group
    .about = Half of the board. The { $group } group is lit. Heads in it: { $heads }.
checksum = Checksum
    .about = The number that the odd groups spell. Here it is { $sum }.
xor = XOR
    .about = Write 1 where two binary digits differ, and 0 where they match. With { $first } and { $second }, that gives { $result }.
parity-bit = Parity bit
    .about = An extra bit. With even parity, it makes the number of 1s even.
pile = Pile
    .about = A row of tokens in Nim. A move takes tokens from just one pile.
nim-sum = Nim-sum
    .about = The XOR of the piles’ sizes. Here it is { $nim-sum }.
