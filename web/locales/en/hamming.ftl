### The Hamming code. A block is the bits that are sent. The rabbit receives it. In a block of seven, each group is a circle.
###
### $square (Number): a bit's number
### $group (Group): one group
### $groups (Groups): the odd groups, or those that a bit is in
### $sum (Sum): those groups, added up
### $is-circles (Flag): whether the groups are drawn as circles
### $is-odd (Flag): whether a group has an odd number of ones
### $ones (Number): how many ones a group or the block has
### $count (Number): how many bits a block has, how many were flipped, or how many circles are odd

name = Hamming code
about = Three circles point to the one wrong bit.

## Headlines

is-one-wrong = Is a bit wrong?
which-is-wrong = Which bit is wrong?
repair-went-wrong = The repair went wrong
repaired = Bit { $square } is repaired
looks-intact = The errors slip past
intact = No bit is wrong
encoded = The message is ready to send
wrongly-blames = The code wrongly blames bit { $square }
error-on = Bit { $square } is wrong
two-errors = The code notices two errors
several-errors = More than one bit is wrong

## Under the headline: the rule, and then one of the rest

rule = { $is-circles ->
    [yes] Each circle is a group, sent with an [even](#even) number of ones.
   *[no] Each [parity group](#group) was sent with an even number of ones.
}
find-it = Noise flipped one [bit](#bit). *Tap it.*
noise-struck = Then noise struck in secret.
write-it = Tap the bits to write your message.
flip-one = Tap any bit to make an error.

## What the rabbit says

counted-ones = { $ones ->
    [one] { $ones } one
   *[other] { $ones } ones
}
bits = { $count } bits
odd-circles = { $count ->
    [1] One circle is odd. Which bit is in that circle and no other?
    [2] Two circles are odd. Which bit is in both of them, and not in the third?
   *[other] All three circles are odd. Which bit is in all three?
}
how-to-find = Tap each group in the table to count its ones. Which bit is in just the odd groups?
look-first = Is any group odd? Decide what that means, and then show the working.
group-count = { $is-circles ->
    [yes] The { $group } circle has *{ counted-ones }*.
   *[no] The lit { $group } group has *{ counted-ones }*.
} { $is-odd ->
    [yes] That is *odd*.
   *[no] That is *even*.
}
parity-bit = That is a parity bit. It sets itself, so tap another.
parity-bits-follow = Watch the marked [parity bits](#parity-bit). They keep every group even.
all-even = Every group is even, so I see no error.
even-again = Every group is even again, so I can read the message.
unnoticed = Every group is even, yet *{ bits }* are wrong. I cannot tell.
two-as-one = Really *2 bits* were flipped, but they look like one error. A block with bit 0 would notice.
several-as-one = Really *{ bits }* were flipped, but they look like one error.
only-zero = Every group is even, but the whole block is odd, with { counted-ones }. Only bit 0 does that.
odd-groups = { $groups ->
    [1] Only the { $groups } group is odd, so bit { $square } is wrong.
   *[other] The { $groups } groups are odd. { $sum }, so bit { $square } is wrong.
}
cannot-repair = Really *{ bits }* were flipped. I see that something is wrong, but I cannot repair it.
cannot-locate = Some groups are odd, but the whole block is even, with { counted-ones }. One flip cannot do that, and I cannot find two.
past-the-end = The { $groups } groups are odd. { $sum }, but there is no bit { $square }. I cannot repair it.

## Replies to a tap on the bit that may be wrong

found-it = *✓ You found it.* { $groups ->
    [0] No group was odd, and only bit { $square } is in no group.
    [1] Only the { $groups } group was odd, and bit { $square } is in no other.
   *[other] The { $groups } groups were odd, and { $sum }. They add up to the wrong bit!
}
in-an-even-group = *✕ Not bit { $square }.* { $is-circles ->
    [yes] It is in the { $group } circle, which is still even. Look outside it.
   *[no] It is in the lit { $group } group, which is still even. Look outside it.
}
outside-an-odd-group = *✕ Not bit { $square }.* { $is-circles ->
    [yes] The { $group } circle is odd, so look inside it.
   *[no] The lit { $group } group is odd, so look inside it.
}
more-than-one = More than one bit was flipped, so the groups cannot find them. Show the working to see why.

## The pictures

circle = { $is-odd ->
    [yes] The { $group } circle *{ counted-ones }: odd*
   *[no] The { $group } circle *{ counted-ones }: even*
}
line-count = { $is-odd ->
    [yes] { counted-ones }: *odd*
   *[no] { counted-ones }: even
}
gold-edge = A gold edge marks a [parity bit](#parity-bit).
# For a screen reader.
bit-in-circles = Bit { $square }, in the { $groups }
its-ones = Its ones
# Before the odd groups' sum. The next is its name in textbooks.
says = The block says
syndrome = its syndrome
# Before the bits that are not parity bits.
sent = Message sent
reads = Message read
before-repair = Message before repair

## Controls

another = Another
repair = Repair
tap-to = Tap to
write = Write
make-an-error = Make an error
new-message = Write a new message
noise = Secret noise
errors = { $count ->
    [one] { $count } error
   *[other] { $count } errors
}
block = Block
extended = { bits }, with bit 0
in-a-row = { bits }, in a row
type-bits = Type
content = Bits
to-check = A word to check
to-encode = A message to send
positions = Positions
rising = Rising: 1, 2, 3
falling = Falling: 3, 2, 1
word-help = From 3 to 64 bits, as your book prints them. A word of 4, 8, 16, 32 or 64 has a bit 0.
message-help = Up to 57 bits, such as 1001101. The parity bits are added for you.
