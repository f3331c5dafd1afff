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
    .about = Sets the coins in any way, and hides the key under one square.
flipper = Flipper
    .about = A prisoner who sees the key, and must flip exactly one coin.
guesser = Guesser
    .about = The other prisoner, who sees only the coins. If the guesser finds the key, both go free.
even = Even
    .about = Everything has a partner. Zero is even.
odd = Odd
    .about = One is left without a partner.
binary = Binary
    .about = Numbers written with just 1 and 0. Here { $binary } means { $sum }.
group = Parity group
    .about = Half of the board. The { $group } group is lit, and its count of heads is { $heads }. All that matters is whether that is odd or even.
board-number = The board’s number
    .about = Add up the odd groups. Here the board says { $sum }. Some books call it the checksum.
xor = XOR
    .about = Write 1 where two binary digits differ, and 0 where they match. With { $first } and { $second }, that gives { $result }.
bit = Bit
    .about = One binary digit: a 1 or a 0.
parity-bit = Parity bit
    .about = An extra bit. With even parity, it makes the number of 1s even.
hamming-code = Hamming code
    .about = Extra bits make every group even. If one bit flips, the odd groups show which.
pile = Pile
    .about = A row of tokens in Nim. A move takes tokens from just one pile.
bundle = Bundle
    .about = Split a pile into 1, 2, 4, 8 and so on, with no size twice. Here { $sum }.
nim-sum = Nim-sum
    .about = The XOR of the piles’ sizes. Here it is { $nim-sum }.
losing-position = Losing position
    .about = With two equal piles, your opponent can copy every move and take the last token. In a losing position, no move can save you.
grundy-value = Grundy value
    .about = Say your moves lead to the values 0, 1 and 3. The first number missing is 2, so this position has the value 2.
