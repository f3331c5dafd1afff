### One parity bit. The fox sends, and the rabbit receives.
###
### $is-odd (Flag): whether the rule is odd parity
### $bit (Number): a parity bit, 0 or 1
### $ones (Number): how many 1s there are
### $errors (Number): how many bits were flipped on the way

name = One parity bit
about = Add one bit, so that an error shows.
which-bit = What is the parity bit?
sneak = Can you slip an error past the rabbit?
rule = { $is-odd ->
    [yes] *Odd parity:* the fox adds one more [bit](#bit), to make the number of ones [odd](#odd).
   *[no] *Even parity:* the fox adds one more [bit](#bit), to make the number of ones [even](#even).
}
tap-the-line = { $is-odd ->
    [yes] The [parity bit](#parity-bit) makes the number of ones odd.
   *[no] The [parity bit](#parity-bit) makes the number of ones even.
} *Tap a bolt* to flip a bit on its way.

## The picture

bits = Bits
sent = Sent
received = Received
parity-bit = Parity bit
left-over = left over
# Heads the parity bit's column. One or two letters.
column = P

## Replies

counted-ones = { $ones ->
    [one] { $ones } one
   *[other] { $ones } ones
}
pair-them = Pair off the ones. Should the fox add a 0 or a 1?
wrong-bit = *✕ Not quite.* Adding a { $bit } makes { counted-ones }. { $is-odd ->
    [yes] That is even, and we need *odd*.
   *[no] That is odd, and we need *even*.
}
right-bit = { $is-odd ->
    [yes] *✓ Right.* That makes { counted-ones }, which is odd.
   *[no] *✓ Right.* That makes { counted-ones }, which is even.
} Now try to fool me.
looks-right = I count { counted-ones }, so all looks well. Try to fool me!
caught = *Caught!* { $is-odd ->
    [yes] No 1 is left over, so something changed.
   *[no] A 1 has no partner, so something changed.
} { $errors ->
    [1] Try a second flip.
   *[other] But I cannot tell where.
}
got-past = *✓ You fooled me.* { $is-odd ->
    [yes] After { $errors } flips, the number of ones is odd again.
   *[no] After { $errors } flips, the number of ones is even again.
}

## The working

working = The data has { counted-ones }. { $is-odd ->
    [yes] Adding { $bit } makes the total odd.
   *[no] Adding { $bit } makes the total even.
}

## Controls

new-bits = New bits
typing-help = Up to 32 bits, without the parity bit, such as 1000011.
