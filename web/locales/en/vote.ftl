### Majority voting. The fox sends, and the rabbit receives.
###
### $number (Number): a bit's or a copy's place, from 1
### $bit (Number): 0 or 1
### $copies (Number): how many of the three copies say so, which is 2 or 3
### $message (Text): a row of bits
### $errors (Number): how many copies were outvoted

name = Majority voting
about = Send each bit three times, and let the copies vote.
which-bit = What was bit { $number }?
rule = The fox sent each [bit](#bit) *three times*, but noise may have flipped some copies.
fool-it = Can you fool the vote?
be-the-noise = Now you are the noise. *Tap a bolt* to flip a copy on its way.

## The picture, for a screen reader

copy = Copy { $number }
reads = Vote

## Replies

right = *✓ You got bit { $number }.*
count-them = Are most of the three lit copies 0, or 1?
wrong = *✕ Not quite.* { $copies } of the 3 lit copies say { $bit }.
all-read = The message is *{ $message }*. { $errors ->
    [0] No copy had to be outvoted.
    [one] The vote repaired { $errors } error.
   *[other] The vote repaired { $errors } errors.
}
outvoted = *✓ You fooled me.* Most copies of bit { $number } are wrong, so they win the vote.

## The working and the controls

the-votes = The votes say
new-message = New message
typing-help = The bits as they were received, in threes, such as 110 000 101. Up to 48 bits.
