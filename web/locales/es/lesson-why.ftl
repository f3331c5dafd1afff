title = Why it always works
summary = Binary, XOR, and why one flip is enough.
topics = binary, XOR, powers of two and proof
aims = *Aims.* Pupils link the groups to binary, see that a flip XORs the board’s number, and explain why one is always enough.
needs = *Pupils need to know* how to read the board’s number and find the flip, from “The one-coin trick”.
routes = The lesson takes { $minutes } minutes. On a slide, ••• and then Outline offers a { $short-minutes }-minute route.
key-groups = { $key-groups ->
    [0] no group
    [one] the { $key-groups } group
   *[other] the { $key-groups } groups
}
flip-groups = { $flip-groups ->
    [0] no group
    [one] the { $flip-groups } group
   *[other] the { $flip-groups } groups
}
flipped = { $is-flipped ->
    [yes] Flipping square *{ $flip }* changed { flip-groups }. The board now says *{ $key }*: the key.
   *[no] The board says *{ $checksum }* and the key is under *{ $key }*, so the coin to flip is *{ $flip }*.
}
exit-answer = { $is-flipped ->
    [yes] { flipped }
   *[no]
        The board says *{ $checksum }*, and the key is under *{ $key }*. They differ in { flip-groups }.
        Flip square *{ $flip }*.
}
says-key = { $flip ->
    [0] *✓ The board says { $key }:* the key.
   *[other] The board says { $checksum }, and the key is under { $key }.
}
already-right = { $flip ->
    [0] *✓ The flip is square 0,* since the board says the key already.
   *[other] On this board the flip is square { $flip }.
}
step-title = { title }
    .part-1 =
        Last time, one flip pointed at the key.
        Today the warden tries to find a board that beats you.
    .ask = Let the class settle. Give each pupil an A to D card, and each pair a mat and 16 coins.
step-starter = Find the flip
    .part-1 =
        Add up the odd groups to read the board. The key is under square *{ $key }*.
        Which coin should we flip?
    .part-2 = { exit-answer }
    .ask = Recall the method: read the board, and find the groups that must change.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = Flipping the square that the board says, or the key’s.
step-binary = Groups make numbers
    .part-1 =
        These { $squares } squares have four groups: the { $all-groups }.
        Which groups is square *{ $key }* in?
    .part-1-right = The { $key-groups }
    .part-1-wrong-1 = The { $all-groups }
    .part-1-why-1 = Follow each bar to the square
    .part-1-wrong-2 = The { $odd-groups }
    .part-1-why-2 = Those are the odd groups
    .part-2 =
        Square { $key } is in { key-groups }, and { $key-sum }.
        Which squares are the sum of their groups?
    .part-2-right = Every square
    .part-2-wrong-1 = Only this one
    .part-2-why-1 = Try another square
    .part-2-wrong-2 = Only the odd ones
    .part-2-why-2 = Try square 6
    .part-3 = Every square is. We write { $key } as *{ $key-binary }*: a 1 for each group that it is in, and a 0 for the others. That is *[binary](#binary)*.
    .ask = Pick a square and add up its groups.
    .expect = Its own number, such as { $key-sum }.
    .mistake = Counting squares from 1, or reading digits backwards.
step-xor = What one flip does
    .part-1 =
        The board says *{ $checksum }*. We flip square *{ $key }*, which is { $key-binary }. Each of its 1s changes that digit of the board’s number.
        What will the board say then?
    .part-1-right = { $flip }
    .part-1-wrong-1 = { $key }
    .part-1-why-1 = That is the square’s own number
    .part-1-wrong-2 = { $checksum }
    .part-1-why-2 = The flip does change it
    .part-2 =
        Compare { $flip-binary } ({ $flip }) with { $key-binary } ({ $key }). Write 1 where the digits differ, and 0 where they match. That gives *{ $checksum }*.
        This is *[XOR](#xor)*: { $flip } XOR { $key } = { $checksum }.
    .ask = Pairs predict, and then try it on their mats. Flip the coin back too. Say XOR as “ex-or”.
    .expect = It swaps { $checksum } and { $flip }: XOR undoes itself.
    .mistake = Adding the rows with carries.
step-method = The method, with XOR
    .part-1 =
        Write the board’s number and the key in *binary*. Here they are { $checksum } and { $key }.
        { "*" }XOR* them: write 1 where the digits differ. That gives { $flip-binary }.
        { "*" }Flip* the square with that number: { $flip }.
    .ask = Pupils copy the three steps. Then they unfold the foot of the mat, which has them too.
    .expect = { $checksum } XOR { $key } = { $flip }.
    .mistake = Reading the steps out without trying them on this example.
step-slip = Spot the error
    .part-1 =
        A pupil writes: “The board says { $checksum }, so I flip square { $checksum }.” That is wrong.
        Which coin should we flip?
    .part-2 =
        { $checksum } XOR { $checksum } = 0, so the pupil’s board says 0 wherever the key is.
        The flip is the board’s number XOR the key: square *{ $flip }*.
    .ask = Ask what the pupil’s board would say, and when that would be right.
    .expect = It would say 0. The right flip is square { $flip }.
    .mistake = Finding the right coin without naming the error.
step-build = Build a board in pairs
    .part-1 =
        The key is *{ $key }*. On your board of 8 squares, lay coins so that the right flip is *square 0*. Find three ways.
        { already-right }
    .ask = Pairs build boards with coins. The last problem in the answers has the count for those who finish.
    .expect = Any board that says { $key }. The simplest has one head, on that square.
    .mistake = Believing that square 0 is never needed.
step-support = Support: try each coin
    .part-1 =
        Flip one coin, write down the board’s number, and flip it back. Do that for all { $squares } coins.
        { says-key }
    .ask = For pairs who are stuck.
    .expect = Each number from 0 to { $last-square } comes just once.
    .mistake = Flipping a second coin before undoing the first.
    .beside =
        { "*" }Stuck:* work out the board’s number XOR the key.
step-stretch = Stretch: three squares
    .part-1 =
        A code tells the guesser which square each board means. Click a board to change that.
        Can any code work for three coins?
    .part-2 = The computer tried all { $strategies } codes, and *{ $working }* of them work. The { $boards } boards cannot be shared equally among { $squares } keys.
    .ask = For a class that finishes early.
    .expect = { $boards } boards do not divide by { $squares }.
    .mistake = Letting the flipper pass without noticing.
    .beside =
        { "*" }Finished:* count the boards whose flip is square 0.
step-always = Every possible board
    .part-1 =
        For this key, each of the { $digits } groups must either *change* or *stay*.
        How many patterns of change and stay are there?
    .part-1-right = { $squares }
    .part-1-wrong-1 = { $digits }
    .part-1-why-1 = That is the number of groups
    .part-1-wrong-2 = 2
    .part-1-why-2 = That is for one group alone
    .part-2 =
        There are { $doubling } = *{ $squares }* patterns, and { $squares } squares.
        Does every pattern have a square that makes it?
    .part-2-right = Yes, exactly one
    .part-2-wrong-1 = No, some need two flips
    .part-2-why-1 = One square can be in many groups
    .part-3 = Yes. Write 1 for each group that must change. Here that gives *{ $flip-binary }*, which is square *{ $flip }*. Every pattern is a square’s number.
    .ask = Challenge a pupil to set a board that beats it.
    .expect = None can: { $squares } patterns, one square for each.
    .mistake = Thinking that one flip can only say yes or no. There are { $squares } coins to choose from.
step-explain = Convince the warden
    .part-1 =
        The warden says: “Some board must beat you.”
        In three sentences, *explain* why none can. Use the words *group*, *change* and *binary*.
    .part-2 = On any board, write 1 for each group that must change. That is a square’s number in binary. Flipping that square changes just those groups. If none must, it is square 0.
    .ask = Pupils write alone, then swap and improve.
    .expect = An argument about any board, which includes square 0.
    .mistake = Giving an example in place of a reason.
step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. Work on your own, on your slip.
        Which coin do you flip?
    .part-2 =
        { exit-answer }
        Every other square changes different groups.
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = Square { $flip }. Every other square is in different groups.
    .mistake = Counting only one of a group’s two bars.
step-end = What you found today
    .part-1 =
        The flip is the board’s number XOR the key.
        That is always a square, so no board can beat you.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
