### The lesson “Detecting errors”. The class may change the position, so each text must hold for any.
###
### $minutes (Number): how long the lesson takes
### $short-minutes (Number): how long its short route takes
### $headline (Text): the headline that the position has on its own screen
### $sentence (Text): the sentence that the position has on its own screen
### $ones (Number): how many 1s the data has
### $parity-bit (Number): its parity bit
### $message (Text): the bits that the votes give
### $row (Number): the row of a block's one error, from 1, or 0 if the checks locate none
### $column (Number): its column
### $total (Count): the sum of a number's digits times their weights, or of some bytes
### $multiple (Count): the multiple of 10 or 11 that a check digit makes, or the multiple of 256 that a checksum leaves out
### $check-digit (Text): the check digit, or the checksum
### $solution (Text): the answer to a lone question

title = Detecting errors
summary = The exam topic, from one bit to a barcode.
topics = parity bits, parity blocks and majority voting; then check digits, checksums and resending
aims = *Aims.* Pupils set parity bits and locate an error in a block. They then work out check digits and checksums, and explain what each check misses.
needs = *Pupils need to know* odd and even numbers, and that computers send 0s and 1s.
routes = The two periods take { $minutes } minutes in all. On a slide, ••• and then Outline offers a { $short-minutes }-minute route.

## Pieces that the steps quote

located = { $row ->
    [0] No single card is to blame.
   *[other] Row { $row }, column { $column }.
}

## The steps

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

step-break = What you found today
    .part-1 =
        A parity bit notices one error.
        A parity block, or a vote, can repair it.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.

step-second-title = Detecting errors 2: barcodes
    .part-1 =
        A parity bit makes a count even.
        Every book carries the same idea.
    .ask = Let the class settle. Give each pupil an A to D card. Ask anyone who has a book to find its barcode.

step-book = The last digit of a book
    .part-1 = A book’s last digit is worked out from the others. Multiply each digit by the *weight* under it, and add up.
    .part-2 =
        The total is { $total }. The last digit takes it up to a *multiple of 10*.
        What is the last digit?
    .part-3 = { $total } and *{ $check-digit }* make { $multiple }. This is the *check digit*. A scanner works it out again, and refuses a number that does not fit.
    .ask = Give half of the class the digits of weight 1, and half those of weight 3.
    .expect = The total is { $total }, so the check digit is { $check-digit }.
    .mistake = Giving the remainder, and not what is missing.

step-second-method = The method
    .part-1 =
        { "*" }Multiply* each digit by its weight.
        { "*" }Add up* the results.
        The check digit takes that total up to a *multiple of 10*.
    .ask = Pupils copy the three steps. Those who have a book check its number.
    .expect = The total is { $total }, so the check digit is { $check-digit }.
    .mistake = Starting the weights with 3.

step-tin = A tin of beans
    .part-1 =
        Every barcode in a shop works this way.
        What is this one’s check digit?
    .part-2 = The total is { $total }, so the check digit is *{ $check-digit }*. It is always a single digit, from 0 to 9.
    .ask = Give them two minutes with a pencil. Then everyone holds up a letter.
    .expect = The total is { $total }, so the check digit is { $check-digit }.
    .mistake = Writing 10 when the total is a multiple of 10 already.

step-swaps = Fool the scanner in pairs
    .part-1 =
        Change *one digit*, or *swap two neighbours*.
        Can you keep the same check digit?
    .ask = Give each pair a mat. With a mouse, try their finds on the slide.
    .expect = One changed digit never gets past. A swap does if the two digits differ by 5.
    .mistake = Moving the weights along with the digits.

step-two-products = Support: just two digits
    .part-1 =
        Swap the first two digits. Only their two results change.
        By how much does the total move?
    .ask = For pairs who are stuck.
    .expect = By twice the difference between the two digits.
    .mistake = Adding up all the digits again.
    .beside = { "*" }Stuck:* a swap changes just two results.

step-far-swaps = Stretch: swaps further apart
    .part-1 =
        Swap two digits that have *one other* between them.
        When does the scanner notice?
    .ask = For a class that finishes early.
    .expect = Never: the two digits have the same weight.
    .mistake = Trying one pair, and giving no reason.
    .beside = { "*" }Finished:* swap two further apart.

step-missed = The swaps that get past
    .part-1 = Which neighbours can *always* be swapped without being noticed?
    .part-1-right = Two that differ by 5
    .part-1-wrong-1 = Two that add up to 10
    .part-1-why-1 = Try 6 and 4
    .part-1-wrong-2 = Two odd digits
    .part-1-why-2 = Try 9 and 7
    .part-2 = A swap moves the total by *twice the difference*. Twice 5 is 10, so the check digit stays the same.
    .ask = Collect the pairs’ finds first. Then ask what equal weights would miss.
    .expect = Digits that differ by 5. Equal weights would miss every swap.
    .mistake = Thinking that a number which passes must be right.

step-isbn = An older book
    .part-1 =
        Older books use these weights, and a *multiple of 11*. X means ten.
        What is the check digit?
    .part-2 = It is *{ $check-digit }*, which makes { $multiple }. This check notices every swap.
    .ask = This is ISBN-10. Count up in elevens together.
    .expect = The total is { $total }, so the check digit is { $check-digit }.
    .mistake = Going up to a multiple of 10.

step-sum = A check for bytes
    .part-1 =
        A byte is a number from 0 to 255. Add these, and take away every 256.
        What remainder is left?
    .part-2 = { $total } less { $multiple } leaves *{ $check-digit }*. This *checksum* is sent with the bytes. The receiver works it out again, and compares.
    .ask = Exams call this the sum modulo 256: the remainder after dividing by 256.
    .expect = The total is { $total }, so the checksum is { $check-digit }.
    .mistake = Taking away 255, or going up to a multiple as for a book.

step-order = What a checksum misses
    .part-1 =
        Something happens to these bytes on the way.
        Which error gets past the checksum?
    .part-1-right = Two bytes swap places
    .part-1-wrong-1 = One bit flips
    .part-1-why-1 = That changes the total
    .part-1-wrong-2 = Two bytes each gain 1
    .part-1-why-2 = The total gains 2
    .part-2 = Order makes no difference to a sum. Errors that *cancel out* get past too, such as 1 more here and 1 less there.
    .ask = Let pairs talk first. Link it to the two errors that fool a parity bit.
    .expect = A swap, since every byte has the same weight.
    .mistake = Thinking that a checksum shows which byte is wrong.

step-resend = Ask for it again
    .part-1 =
        When a check fails, the receiver asks for that piece *again*.
        Which errors still get through?
    .part-1-right = Those that the check misses
    .part-1-wrong-1 = None at all
    .part-1-why-1 = Two errors fool a parity bit
    .part-1-wrong-2 = Those that it cannot locate
    .part-1-why-2 = Noticing is enough
    .part-2 = This is *automatic repeat request*, or ARQ. A cheap check is enough, but resending takes time and needs a way to reply.
    .ask = In the parity bit’s lane, each noticed error is sent again. Voting notices nothing, so it never asks. Add that a sender also resends if no reply comes in time.
    .expect = Only those that pass the check, such as two flips under one parity bit.
    .mistake = Thinking that the check itself repairs the error.

step-hamming = Extension: the Hamming code
    .part-1 = Bits 1, 2 and 4 are parity bits. Each makes the number of 1s in its own circle *even*.
    .part-2 =
        One bit has been flipped. It is in every odd circle, and in no even one.
        Which bit is it?
    .part-3 = Add the odd circles’ numbers to name the bit. So three parity bits can *repair* any one error in seven bits.
    .ask = For courses that include it. Count the 1s in each circle together.
    .expect = The odd circles add up to the wrong bit’s number.
    .mistake = Expecting it to repair two errors as well.

step-second-ticket = Exit ticket
    .part-1 =
        Work on your own, on your slip.
        What is this book’s check digit?
    .part-2 = The total is { $total }, so the check digit is { $check-digit }.
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = The total is { $total }, so the check digit is { $check-digit }.
    .mistake = Giving the remainder, and not what is missing.

step-end = What you found today
    .part-1 =
        A check digit or a checksum notices most errors.
        Then we can ask for the data again.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
