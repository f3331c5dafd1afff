title = Detecting errors
summary = The exam topic, from one bit to a block.
topics = parity bits, parity blocks, majority voting and noisy data
aims = *Aims.* Pupils set and check parity bits, locate an error in a parity block, and explain what each code misses.
needs = *Pupils need to know* odd and even numbers, and that computers send 0s and 1s.
routes = The lesson takes { $minutes } minutes. On a slide, ••• and then Outline offers a { $short-minutes }-minute route.
located = { $row ->
    [0] No single card is to blame.
   *[other] Row { $row }, column { $column }.
}
step-title = { title }
    .part-1 =
        Messages get damaged on the way.
        Computers notice, and can even mend them.
    .ask = Let the class settle. Give each pupil an A to D card. Keep the mats and coins until the pair work: the mats give the trick away.
step-starter = A card trick
    .part-1 = These cards can lie in any pattern. The rabbit will add a few more.
    .part-2 = The rabbit has added a row and a column. Now it looks away, and one card will be flipped.
    .part-3 =
        One card has been flipped in secret.
        Can the rabbit find it?
    .part-4 =
        It can. { located }
        By the end of the lesson, so can you.
    .ask = The clicker plays the trick. With a mouse, a pupil can lay the cards and flip one. Collect ideas, and confirm none.
    .expect = The added cards are not random.
    .mistake = Thinking the guesser remembers the pattern.
step-bit = One more bit
    .part-1 =
        A *bit* is a 0 or a 1. Interference, called *noise*, can flip it. So we add a *[parity bit](#parity-bit)*, to make the number of 1s *even*.
        Which bit should be added?
    .part-2 = The number of 1s is { $ones }, so the parity bit is *{ $parity-bit }*. This is *even parity*. If an odd number of 1s arrives, there has been an error.
    .ask = Count the 1s together. Then everyone holds up a letter.
    .expect = The bit is { $parity-bit }. One error then makes the count odd.
    .mistake = Counting the 0s.
step-fool = An error that hides
    .part-1 =
        You are the noise. Click the line to flip bits on their way.
        Which numbers of errors get past the receiver?
    .part-1-right = Any even number
    .part-1-wrong-1 = None at all
    .part-1-why-1 = Try two errors
    .part-1-wrong-2 = Any odd number
    .part-1-why-2 = Those make the count odd
    .part-1-wrong-3 = Any number above 1
    .part-1-why-3 = Try three errors
    .ask = Flip one bit, then a second, then a third.
    .expect = Any even number of errors keeps the count even.
    .mistake = Thinking that the parity bit shows where the error is.
step-slip = Odd parity
    .part-1 =
        We can agree on *odd parity* instead: the number of 1s must be odd.
        Which bit should be added?
    .part-2 = The number of 1s is { $ones }, so the parity bit is *{ $parity-bit }*. Always check which parity a question uses.
    .ask = Read the rule aloud. Then everyone holds up a letter.
    .expect = The bit should be { $parity-bit }.
    .mistake = Assuming that parity is always even.
step-exit = One more parity bit
    .part-1 =
        { $sentence }
        { $headline }
    .part-2 = The bit is *{ $solution }*. It would miss any even number of errors.
    .ask = For a class that needs more practice.
    .expect = The bit is { $solution }. It would miss any two errors.
    .mistake = Counting the 0s.
step-block = Build a block in pairs
    .part-1 = Here is the trick’s secret. A head or a dark card is 1. Lay 16 coins, 4 by 4. Add a row and a column, so that *every line* has an even number of 1s.
    .ask = Give each pair a mat and 25 coins. Work out this block’s first row together.
    .expect = Here the last column is 1, 1, 1, 0 from the top, and the last row is 0, 0, 0, 1, 1.
    .mistake = Forgetting the corner card.
step-support = Support: a small block
    .part-1 =
        Find the row that is odd. Then find the column that is odd.
        Which card is where they cross?
    .ask = For pairs who are stuck.
    .expect = { located }
    .mistake = Calling zero odd, or neither.
    .beside =
        { "*" }Stuck:* start with two rows of two.
step-stretch = Stretch: fool the block
    .part-1 =
        Flip cards so that *every* row and column stays even.
        What is the fewest that you need?
    .ask = For a class that finishes early.
    .expect = Four, at the corners of a rectangle.
    .mistake = Flipping two in one row: their columns still fail.
    .beside =
        { "*" }Finished:* flip some, and keep every line even.
step-method = The method
    .part-1 =
        Count the 1s in each *row*, to find the one that breaks the rule.
        Count the 1s in each *column* in the same way.
        The error is where they *cross*. Flip it back.
    .ask = Pupils copy the three steps. Then they unfold the foot of the mat, which has them too.
    .expect = { located }
    .mistake = Reading the steps out without trying them on this example.
step-find = Find the error
    .part-1 =
        Every row and column was even. Then one card was flipped.
        Which card was it?
    .part-2 =
        { located }
        A lone parity bit only *notices* an error. A block shows *where* it is, so it can be repaired.
    .ask = Give half of the class the rows, and half the columns.
    .expect = { located } The failing row and column cross there.
    .mistake = Stopping at the failing row.
step-bytes = The same, as exams ask it
    .part-1 =
        Each row of 8 bits is a *byte*. The last row is the *parity byte*. The parity is even.
        Which bit is wrong?
    .part-2 = Count the 1s in each row, and in each column.
    .ask = Point out that bytes count down from 1, and bits across from 1.
    .expect = { $solution }.
    .mistake = Giving the bit’s number first, and the byte’s second.
step-vote = Say it three times
    .part-1 =
        Or send each bit *three times*, and believe the majority: 1, 0, 1 is read as 1.
        What was this message?
    .part-2 = It was *{ $message }*. A vote repairs one error in three copies, but two errors fool it. It sends three times as many bits.
    .ask = Take one bit’s three copies at a time.
    .expect = { $message }. It sends three times as many bits.
    .mistake = Thinking that it can repair two errors in one bit’s copies.
step-race = Race the codes
    .part-1 =
        One picture goes down a noisy line, under each code.
        Which code cannot repair an error?
    .part-1-right = The parity bit
    .part-1-wrong-1 = The parity block
    .part-1-why-1 = It shows where the error is
    .part-1-wrong-2 = Voting
    .part-1-why-2 = Two copies outvote one
    .part-2 = A code that *repairs* errors sends more bits, and can still fail. One try may be luck, so send it 1,000 times.
    .ask = Each code sends four bits at a time, and gold dots are the bits that it adds. A red cross is a wrong pixel. With a mouse, press “Send it 1,000 times”.
    .expect = In this try every code fails somewhere. Over many tries, voting gets the most pictures through, and costs the most bits.
    .mistake = Judging a code by one try.
step-ticket = Exit ticket
    .part-1 =
        These bytes were sent with *even* parity. Work on your own, on your slip.
        Which bit is wrong?
    .part-2 = Count the 1s in each row, and in each column.
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = { $solution }.
    .mistake = Stopping at the odd row.
step-end = What you found today
    .part-1 =
        A parity bit notices one error.
        A parity block, or a vote, can repair it.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
