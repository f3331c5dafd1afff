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
### $checksum (Number): the number that the board spells
### $checksum-before (Number): what it spelled before the flip
### $flip (Number): the square to turn, or the one just turned
### $flip-groups (Groups): the groups that the flip is in
### $flip-binary (Text): the flip in binary
### $is-flipped (Flag): whether the flip has been made
### $boards (Number): how many small boards there are
### $strategies (Count): how many strategies there are
### $working (Count): how many strategies work
### $sentence (Text): the sentence that the position has on its own screen

title = Why it always works
topics = binary, XOR, powers of two and proof
aims = *Aims.* Pupils link the groups to binary, see that a flip XORs the checksum, and explain why one is always enough.
needs = *Pupils need to know* how to read a checksum and find the flip, from “The one-coin trick”. *You need* a projector, and a device or 16 coins for each pair.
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
only-flip = { $flip ->
    [0] So turn square *0*, which toggles nothing.
   *[other] Only square *{ $flip }* toggles { flip-groups } and no other.
}
flipped = { $is-flipped ->
    [yes] Turning square *{ $flip }* toggled { flip-groups }. The board now spells *{ $key }*: the key.
   *[no] The board spells *{ $checksum }* and the key is under *{ $key }*, so the coin to turn is *{ $flip }*.
}
exit-answer = { $is-flipped ->
    [yes] { flipped }
   *[no]
        The checksum is *{ $checksum }* and the key is *{ $key }*. They differ in { flip-groups }.
        Turn square *{ $flip }*.
}
spelled = { $flip ->
    [0] *✓ The board spells { $key }:* the key.
   *[other] The board spells { $checksum }, and the key is under { $key }.
}
already-right = { $flip ->
    [0] *✓ The flip is square 0.* What do the checksum and the key have in common? Find another such board.
   *[other] On this board the flip is square { $flip }.
}

## The steps

step-starter = Starter: find the flip
    .part-1 =
        The key is under square *{ $key }*.
        What is the checksum? Which coin do you turn, and why?
    .part-2 = { exit-answer }
    .ask = Vote on a square before you reveal it.
    .expect = Checksum { $checksum-before }; turn square { $flip }.
    .mistake = Turning the checksum’s square, or the key’s.

step-binary = Groups spell numbers
    .part-1 =
        With { $squares } squares we need { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }. The bars round the board mark their rows and columns.
        Which groups is square *{ $key }* in?
    .part-2 =
        Square { $key } is in { key-groups }. Add up the values of its groups, and you get its number: { $key-sum }.
        Does that work for every square?
    .part-3 =
        It does. Write 1 for each group that a square is in, and 0 for the others: square { $key } is *{ $key-binary }*.
        That way of writing numbers is called *binary*.
    .ask = Pick a square and add up its groups.
    .expect = Its own number, such as { $key-sum }.
    .mistake = Counting squares from 1, or reading digits backwards.

step-xor = What one flip does
    .part-1 =
        The checksum is *{ $checksum }*. Suppose that you turn square *{ $key }*, which is { $key-binary }.
        Which digits of the checksum change? Predict the new one.
    .part-2 =
        Square { $key } toggles { key-groups }. “1 if the digits differ” is called *XOR*, and { $flip } XOR { $key } = *{ $checksum }*.
        What if you turn the same coin again?
    .ask = Everyone predicts. Then turn the coin back.
    .expect = It swaps { $checksum } and { $flip }: XOR undoes itself.
    .mistake = Adding the rows with carries.

step-build = Build a board
    .part-1 =
        Turn coins to make a board whose flip is *square 0*.
        { already-right }
    .ask = Pairs build boards with coins, then test one here.
    .expect = Any board whose checksum is { $key }: the key.
    .mistake = Believing that square 0 is never needed.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The checksum is { $checksum }, so I turn square { $checksum }.”
        What would the board spell then? Which coin would you turn?
    .part-2 =
        { $checksum } XOR { $checksum } = 0, so the pupil’s board spells 0 wherever the key is.
        The flip is checksum XOR key: square *{ $flip }*.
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
        Yes. Write 1 for each wrong group, and you have a square’s number: here *{ $flip-binary }*.
        That square toggles those groups and no others.
    .ask = Challenge a pupil to set a board that beats it.
    .expect = None can: { $squares } patterns, one square for each.
    .mistake = “One flip is one bit.” The choice of coin carries { $digits } bits.

step-explain = Convince the warden
    .part-1 =
        The warden says: “Some board must beat you.”
        In three sentences, *explain* why none can. Use the words *group*, *toggle* and *binary*.
    .part-2 =
        Some groups are wrong, or none. Exactly one square has binary 1s for just those groups. Turning it toggles them and no others.
        Does your partner’s answer cover every board?
    .ask = Pupils write alone, then swap and improve.
    .expect = An argument about any board, which includes square 0.
    .mistake = Giving an example in place of a reason.

step-support = Support: try each coin
    .part-1 =
        Turn one coin, write down the checksum, and undo it. Do that for all { $squares } coins. What do you notice?
        { spelled }
    .ask = Show the Join in code to pupils who are stuck.
    .expect = Each number from 0 to { $last-square } comes just once.
    .mistake = Turning a second coin before undoing the first.

step-stretch = Stretch: three squares
    .part-1 =
        Each corner is a board, and each line is one flip. Click a corner to change which square it *means*. Can you beat the warden?
        { $sentence }
    .part-2 =
        The computer searched all { $strategies } strategies. The number that work is *{ $working }*.
        The { $boards } boards cannot be shared equally among { $squares } keys.
    .ask = Show the Join in code to pupils who finish early.
    .expect = { $boards } boards do not divide by { $squares }.
    .mistake = Letting the flipper pass without noticing.

step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. On your own, write down:
        Which coin do you turn? Why will no other do?
    .part-2 =
        { exit-answer }
        { only-flip }
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = Square { $flip }. Every other square is in different groups.
    .mistake = Giving an example in place of a reason.
