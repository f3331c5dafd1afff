### Sending a message down a noisy line. The rabbit is the receiver.
###
### $bytes (Count): how many bytes were typed
### $limit (Number): the most that can be sent
### $noise (Number): how many bits in a hundred are turned
### $codes (List): the codes under which it arrived right

name = Send a message
about = Race the four codes down a noisy line.
headline = Which code gets it through?
sentence = Your message goes down a noisy line four bits at a time: once bare, and once under each code.

## The message and the line

send-a = Send
a-word = A word
a-picture = A picture
your-word = Your word
length = That is { $bytes } of { $limit } bytes. Any script works, and some letters take more than one byte.
does-not-fit = { $bytes ->
    [0] Type something to send.
   *[other] That is { $bytes } bytes, and the most that can be sent is { $limit }. Shorten it.
}
clear = Clear
noise = Noise
chance = Each bit has a { $noise }% chance of being turned.
send = Send it
send-many = Send it 1,000 times

## The codes

bare = No code
parity-bit = Parity bit
block = Parity block
voting = Voting
hamming = Hamming code

## What arrives

arrivals = What arrives
code = Code
arrives = Arrives as
bits-sent = Bits sent
repaired = Repaired
noticed = Noticed
missed = Missed
legend = The last three columns count the bits that were turned. A dotted mark is damage that the receiver noticed. A solid one is damage that it missed.
picture-right = The picture as it was sent
picture-damaged = A damaged picture
predict = Make a guess first. Is the code that sends the most bits always the safest?
no-noise = With no noise, it always arrives whole. Turn the noise up.
arrived-under = { $codes ->
    [0] This time nothing got it through whole. Try a quieter line.
   *[other] It arrived whole with: *{ $codes }*. Was that luck? Send it 1,000 times to see.
}

## A thousand times

plot = How often it arrives whole
up-axis = Times that it arrives whole, out of 1,000
across-axis = Noise, in percent. The marks are trials, and the lines are exact.
arrived-right = Whole at { $noise }%
expected = Exact, rounded
about-plot = Whole means that it reads rightly and raises no alarm. A parity bit repairs nothing, so it never raises that chance. What it adds is the alarm.
