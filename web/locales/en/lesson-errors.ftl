### The lesson “Detecting errors”. The class may change the position, so each text must hold for any.
###
### $minutes (Number): how long the lesson takes
### $short-minutes (Number): how long its short route takes
### $headline (Text): the headline that the position has on its own screen
### $sentence (Text): the sentence that the position has on its own screen
### $ones (Number): how many 1s the data has
### $parity-bit (Number): its parity bit
### $wrong-bit (Number): the bit that is not
### $is-fooled (Flag): whether errors have got past the parity bit
### $message (Text): the bits that the votes give
### $row (Number): the row of a block's one error, from 1, or 0 if the checks locate none
### $column (Number): its column
### $solution (Text): the answer to a lone question

title = Detecting errors
summary = The exam topic, from one bit to a block.
topics = parity bits, parity blocks, majority voting and noisy data
aims = *Aims.* Pupils set and check parity bits, locate an error in a parity block, and explain what each code misses.
needs = *Pupils need to know* odd and even numbers, and that computers send 0s and 1s. *You need* a projector, and a device or 36 two-sided cards for each pair.
routes = The lesson takes { $minutes } minutes. Steps marked ★ make a { $short-minutes }-minute route.

## Pieces that the steps quote

located = { $row ->
    [0] No single card is to blame.
   *[other] Row { $row }, column { $column }.
}
fooled = { $is-fooled ->
    [yes] *Explain* why that worked. Which numbers of errors get past?
   *[no] What is the fewest that you need?
}

## The steps

step-starter = Starter: a card trick
    .part-1 =
        Lay out any pattern, and let the guesser add some cards. Then flip one in secret.
        How does the guesser find it?
    .ask = Let a pupil flip the card. Collect ideas, and confirm none.
    .expect = The added cards are not random.
    .mistake = Thinking the guesser remembers the pattern.

step-bit = One more bit
    .part-1 =
        Noise can flip a 0 to 1, or a 1 to 0. One more bit lets the receiver notice.
        Which bit should it be?
    .part-2 =
        The number of 1s is { $ones }, so the [parity bit](#parity-bit) is *{ $parity-bit }*.
        What would the receiver count if one bit were flipped?
    .ask = Everyone shows a fist for 0 or a finger for 1.
    .expect = The bit is { $parity-bit }. One error then makes the count odd.
    .mistake = Counting the 0s.

step-fool = Build an error that hides
    .part-1 =
        You are the noise. Damage the message so that the receiver *cannot tell*.
        { fooled }
    .ask = Pairs find a way, then write down why it works.
    .expect = Any even number of errors keeps the count even.
    .mistake = Thinking that the parity bit shows where the error is.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The count of 1s is { $ones }, so the parity bit is { $wrong-bit }.”
        Which part is right, and which is wrong?
    .part-2 =
        The count is right, but the pupil used the other kind of parity.
        Sender and receiver must agree which kind they use.
    .ask = Read the rule aloud. Odd parity, or even?
    .expect = The bit should be { $parity-bit }.
    .mistake = Assuming that parity is always even.

step-block = Build a block
    .part-1 =
        This is the card trick’s secret: a parity bit for every row, and for every column.
        Set the added cards, and check them.
    .ask = Pairs do the same with their own cards.
    .expect = The corner card suits both its row and its column.
    .mistake = Forgetting the corner card.

step-find = Find the error
    .part-1 = Count along each row, and down each column. Click the card that was flipped.
    .part-2 =
        { located }
        { "*" }Explain* why a block can repair one error, and a lone parity bit cannot.
    .ask = Give half of the class the rows, and half the columns.
    .expect = { located } The failing row and column cross there.
    .mistake = Stopping at the failing row.

step-support = Support: a small block
    .part-1 =
        Find the row that breaks the rule. Then find the column.
        Click the card where they cross.
    .ask = Show the Join in code to pupils who are stuck.
    .expect = { located }
    .mistake = Calling zero odd, or neither.

step-stretch = Stretch: fool the block
    .part-1 =
        Flip cards so that *every* check still passes.
        What is the fewest that you need, and why?
    .ask = Show the Join in code to pupils who finish early.
    .expect = Four, at the corners of a rectangle.
    .mistake = Flipping two in one row: their columns still fail.

step-vote = Say it three times
    .part-1 =
        Here is another way to repair an error. Read the message, and then try to fool the vote.
        What does this code cost?
    .ask = Take one bit’s three copies at a time.
    .expect = { $message }. It sends three times as many bits.
    .mistake = Thinking that it can repair two errors in one bit’s copies.

step-race = Race the codes
    .part-1 = Which code would you trust? Vote, and then send it.
    .part-2 = Is one try a fair test?
    .ask = Send it 1,000 times, then turn the noise up.
    .expect = A code that repairs sends more bits, and can still fail.
    .mistake = Judging a code by one try.

step-exit = Exit ticket
    .part-1 =
        { $sentence } { $headline }
        On your own, also write down some damage that it would miss.
    .part-2 = It would miss any even number of errors, since they leave the count looking right.
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = The bit is { $solution }. It would miss any two errors.
    .mistake = Counting the 0s.
