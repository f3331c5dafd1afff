### The lesson “Why it always works”. The class may change the position, so each text must hold for any.
###
### $minutes (Number): how long the lesson takes
### $short-minutes (Number): how long its short route takes
### $squares (Number): how many squares the board has
### $last-square (Number): the last one's number
### $digits (Number): how many groups the board has
### $doubling (Text): 2 × 2 × 2, with a 2 for each group
### $key (Number): the key's square
### $key-groups (Groups): the groups that the key is in
### $key-sum (Sum): the key as a sum of its groups
### $key-binary (Text): the key in binary
### $checksum (Number): the board’s number
### $checksum-before (Number): what the board said before the flip
### $flip (Number): the square to flip, or the one just flipped
### $flip-groups (Groups): the groups that the flip is in
### $flip-binary (Text): the flip in binary
### $is-flipped (Flag): whether the flip has been made
### $boards (Number): how many small boards there are
### $strategies (Count): how many strategies there are
### $working (Count): how many strategies work
### $sentence (Text): the sentence that the position has on its own screen
### $flip-sum (Sum): the square to flip, as a sum of its groups

title = Why it always works
summary = Binary, XOR, and why three squares fail.
topics = binary, XOR, powers of two and proof
aims = *Aims.* Pupils link the groups to binary, see that a flip XORs the board’s number, and explain why one is always enough.
needs = *Pupils need to know* how to read the board’s number and find the flip, from “The one-coin trick”. *You need* a projector, and a device or 16 coins for each pair.
routes = The lesson takes { $minutes } minutes. Steps marked ★ make a { $short-minutes }-minute route.

## Pieces that the steps quote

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
only-flip = { $flip-groups ->
    [0] No group must change. So flip square *0*, which is in no group.
    [one] Only the { $flip-groups } group must change. Square *{ $flip }* is in that group and no other.
   *[other]
        The { $flip-groups } groups must change.
        { $flip-sum }. Square *{ $flip }* is in those groups and no others.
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
    [0] *✓ The flip is square 0.* What do the board’s number and the key have in common? Find another such board.
   *[other] On this board the flip is square { $flip }.
}

## The steps

step-starter = Starter: find the flip
    .part-1 =
        The key is under square *{ $key }*.
        What does the board say? Which coin do you flip, and why?
    .part-2 = { exit-answer }
    .ask = Vote on a square before you reveal it.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = Flipping the square that the board says, or the key’s.

step-binary = Groups make numbers
    .part-1 =
        With { $squares } squares we need { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }.
        Which groups is square *{ $key }* in?
    .part-2 =
        Square { $key } is in { key-groups }. Add them up: { $key-sum }.
        Do the groups of every square add up to its number?
    .part-3 =
        They do. Square { $key } is *{ $key-binary }*: a 1 for each group that it is in, and a 0 for the others.
        That way of writing numbers is called *[binary](#binary)*.
    .ask = Pick a square and add up its groups.
    .expect = Its own number, such as { $key-sum }.
    .mistake = Counting squares from 1, or reading digits backwards.

step-xor = What one flip does
    .part-1 =
        The board says *{ $checksum }*. Suppose that you flip square *{ $key }*, which is { $key-binary }.
        Which digits change? What will the board say then?
    .part-2 =
        Square { $key } changes { key-groups }: { $flip } XOR { $key } = *{ $checksum }*. [XOR](#xor) writes 1 where two digits differ.
        What if you flip the same coin again?
    .ask = Everyone predicts. Then flip the coin back.
    .expect = It swaps { $checksum } and { $flip }: XOR undoes itself.
    .mistake = Adding the rows with carries.

step-build = Build a board
    .part-1 =
        Flip coins to make a board whose flip is *square 0*.
        { already-right }
    .ask = Pairs build boards with coins, then test one here.
    .expect = Any board that says { $key }: the key.
    .mistake = Believing that square 0 is never needed.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The board says { $checksum }, so I flip square { $checksum }.”
        What would the board say then? Which coin would you flip?
    .part-2 =
        { $checksum } XOR { $checksum } = 0, so the pupil’s board says 0 wherever the key is.
        The flip is the board’s number XOR the key: square *{ $flip }*.
    .ask = When would the pupil’s method work?
    .expect = Only when the key is under square 0.
    .mistake = Finding the right coin without naming the error.

step-always = Is one flip always enough?
    .part-1 =
        { $digits ->
            [one] The one group is either right or wrong.
           *[other] Each of the { $digits } groups is either right or wrong.
        }
        How many patterns of right and wrong can there be?
    .part-2 =
        There are { $doubling } = *{ $squares }* patterns, and { $squares } squares.
        Does every pattern have a square that mends it?
    .part-3 =
        Yes. Write 1 for each wrong group. Here that gives *{ $flip-binary }*, which is square *{ $flip }*.
        Every pattern is a square’s number. That square changes just the wrong groups.
    .ask = Challenge a pupil to set a board that beats it.
    .expect = None can: { $squares } patterns, one square for each.
    .mistake = “One flip is one bit.” The choice of coin carries { $digits } bits.

step-explain = Convince the warden
    .part-1 =
        The warden says: “Some board must beat you.”
        In three sentences, *explain* why none can. Use the words *group*, *change* and *binary*.
    .part-2 =
        { only-flip }
        Any choice of groups has its own square. Does your partner’s answer cover every board?
    .ask = Pupils write alone, then swap and improve.
    .expect = An argument about any board, which includes square 0.
    .mistake = Giving an example in place of a reason.

step-support = Support: try each coin
    .part-1 =
        Flip one coin, write down the board’s number, and undo it. Do that for all { $squares } coins. What do you notice?
        { says-key }
    .ask = Show the Join in code to pupils who are stuck.
    .expect = Each number from 0 to { $last-square } comes just once.
    .mistake = Flipping a second coin before undoing the first.

step-stretch = Stretch: three squares
    .part-1 =
        Click a board to change which square it *means*. Can you beat the warden?
        { $sentence }
    .part-2 =
        { $sentence }
        The computer tried all { $strategies } strategies, and *{ $working }* of them work.
        The { $boards } boards cannot be shared equally among { $squares } keys.
    .ask = Show the Join in code to pupils who finish early.
    .expect = { $boards } boards do not divide by { $squares }.
    .mistake = Letting the flipper pass without noticing.

step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. On your own, write down:
        Which coin do you flip? Why will no other do?
    .part-2 =
        { flipped }
        { only-flip }
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = Square { $flip }. Every other square is in different groups.
    .mistake = Giving an example in place of a reason.
