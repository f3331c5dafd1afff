### One parity bit. The rabbit is the receiver.
###
### $is-odd (Flag): whether the rule is odd parity
### $bit (Number): a parity bit, 0 or 1
### $ones (Number): how many 1s there are
### $errors (Number): how many bits were turned on the way

name = One parity bit
about = Add one bit, so that an error shows.
which-bit = What is the parity bit?
sneak = Can you get an error past it?
noticed = The damage is noticed
missed = The errors are missed
rule = { $is-odd ->
    [yes] With *odd parity*, one more bit is sent, to make the number of 1s *odd*.
   *[no] With *even parity*, one more bit is sent, to make the number of 1s *even*.
} It is called the *parity bit*.
receiver = { $is-odd ->
    [yes] The receiver counts the 1s, and expects an *odd* number.
   *[no] The receiver counts the 1s, and expects an *even* number.
} Turn bits in the *Received* row, or let noise do it.

## The picture

bits = Bits
sent = Sent
received = Received
parity-bit = Parity bit
# Heads the parity bit's column. One or two letters.
column = P

## Replies

counted-ones = { $ones ->
    [one] { $ones } one
   *[other] { $ones } ones
}
wrong-bit = *✕ Not quite.* With { $bit } as the parity bit there would be { counted-ones }. { $is-odd ->
    [yes] That would suit even parity, but this is *odd* parity.
   *[no] That would suit odd parity, but this is *even* parity.
}
right-bit = { $is-odd ->
    [yes] *✓ Right.* That makes { counted-ones }, which is odd.
   *[no] *✓ Right.* That makes { counted-ones }, which is even.
} Now try to fool me.
turn-some = The bits have reached me as they were sent. Try to fool me.
caught = I count { counted-ones }, so something is wrong. But I cannot tell where. { $errors ->
    [1] What if you turn a second bit?
   *[other] An odd number of errors always shows.
}
got-past = *✓ You fooled me.* Each error changes the count by one, so { $errors } errors leave it looking right.

## The working

working = The data has { counted-ones }. { $is-odd ->
    [yes] Adding { $bit } makes the total odd.
   *[no] Adding { $bit } makes the total even.
}
limits = A parity bit notices any odd number of errors, misses any even number, and locates none.

## Controls

noise = Let noise strike
new-bits = New bits
typing-help = Up to 32 bits, without the parity bit, such as 1000011.
