### Sending a message down a noisy line. The fox sends, and the rabbit receives.
###
### $bytes (Count): how many bytes were typed
### $limit (Number): the most that can be sent
### $noise (Number): how many bits in a hundred are flipped
### $bits (Number): how many bits were sent, or flipped
### $requests (Number): how often a damaged piece was sent again
### $safe (Count): how many times it arrived safely
### $trials (Count): how many times it was sent
### $codes (List): the codes under which it arrived safely

name = Send a message
about = Race the four codes down a noisy line.
headline = Which code gets it through?
sentence = One message, five noisy lines. Each code adds round, *gold* [bits](#bit) to protect it.
marks = A *red ✕* is a wrong pixel. A *blue box* is damage that the code noticed.
marks-resending = A *red ✕* is a wrong pixel. A *blue box* was noticed, and sent again.

## The message and the line

a-picture = A picture
use-a-picture = Use a picture
draw = Tap to draw
your-word = Your word
type-a-word = Type a word
or-a-word = Or type a word
does-not-fit = { $bytes ->
    [0] Type something to send.
   *[other] That is { $bytes } bytes, and the most that can be sent is { $limit }. Shorten it.
}
clear = Clear the picture
chance = Noise flips about *{ $noise }* in 100 bits
send = Send it
send-many = Send it 1,000 times
resend = Resend noticed errors

## The codes

bare = No code
parity-bit = Parity bit
block = Parity block
voting = Voting
hamming = Hamming code

## What arrives

bits-sent = { $bits } bits
bits-flipped = { $bits } flipped
asked-again = Resends: { $requests }
safe = ✓ Arrived safely
noticed = ! Error noticed
missed = ✕ Error missed
predict = Which code would you trust? Send it, and see.
no-noise = With no noise, it always arrives safely. Add some noise.
arrived-under = { $codes ->
    [0] Nothing arrived safely this time. Try less noise.
   *[other] Arrived safely: *{ $codes }*. Was that luck? Send it 1,000 times.
}

## A thousand times

up-axis = Safe arrivals, out of 1,000
arrived-safely = Arrived safely: *{ $safe }* of { $trials }.
across-axis = Noise: flips in 100 bits
expected = Expected: { $safe }
average-bits = { bits-sent } on average
about-plot = A parity bit can warn me, but it cannot repair. Change the noise: which code lasts longest?
about-resending = A parity bit cannot repair, but I can ask again. Change the noise: what does that cost?
