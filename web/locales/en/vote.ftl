### Majority voting. The rabbit is the receiver.
###
### $number (Number): a bit's or a copy's place, from 1
### $bit (Number): 0 or 1
### $copies (Number): how many of the three copies say so, which is 2 or 3
### $message (Text): a row of bits
### $errors (Number): how many copies were outvoted

name = Majority voting
about = Send each bit three times, and let the copies vote.
which-bit = What was bit { $number }?
rule = Each bit was sent *three times*, and noise has turned some copies. Believe what *most* of the three say.
fool-it = Can you fool the vote?
fooled = The vote is fooled
be-the-noise = Now you are the noise. Turn any copies, and watch the bottom row.

## The picture. A row's name has room for about 10 letters.

copies = Copies
copy = Copy { $number }
reads = Vote

## Replies

right = *✓ Right.* Most of those copies say { $bit }.
wrong = *✕ Not quite.* Look down the marked column: { $copies } of its 3 copies say { $bit }.
all-read = The message is *{ $message }*. { $errors ->
    [0] No copy had to be outvoted.
    [one] The vote repaired { $errors } error.
   *[other] The vote repaired { $errors } errors.
}
outvoted = *✓ You fooled me.* Most copies of bit { $number } are wrong, so they win the vote, and I cannot tell.

## The working and the controls

the-votes = The votes give
limits = Voting repairs one error in any three, and is fooled by two. It sends three times as many bits.
new-message = New message
typing-help = The bits as they were received, in threes, such as 110 000 101. Up to 48 bits.
