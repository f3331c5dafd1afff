### The lesson “The one-coin trick”. The class may change the position, so each text must hold for any.
###
### $minutes (Number): how long the lesson takes
### $short-minutes (Number): how long its short route takes
### $squares (Number): how many squares the board has
### $last-square (Number): the last one's number
### $digits (Number): how many groups the board has
### $heads (Number): how many heads the board has
### $is-odd (Flag): whether the number of heads is odd
### $key (Number): the key's square
### $checksum (Number): the number that the board spells
### $checksum-before (Number): what it spelled before the flip
### $odd-groups (Groups): the odd groups of a board, or the odd columns in Nim
### $odd-sum (Sum): the checksum as a sum of the odd groups
### $flip (Number): the square to turn, or the one just turned
### $flip-groups (Groups): the groups that the flip is in
### $is-flipped (Flag): whether the flip has been made
### $lit-group (Groups): the group that is lit, if one is
### $lit-heads (Number): how many heads that holds
### $lit-is-odd (Flag): whether that is odd
### $guess (Number): the guesser's square
### $has-begun (Flag): whether the warden has finished
### $sentence (Text): the sentence that the position has on its own screen

title = The one-coin trick
topics = parity, place value, checksums and following an algorithm
aims = *Aims.* Pupils read a board’s checksum from odd-or-even groups, find the one coin that points at any square, and perform the trick.
needs = *Pupils need to know* odd and even numbers, and how to add small numbers. *You need* a projector, and a device or 16 coins for each pair.
routes = The lesson takes { $minutes } minutes. Steps marked ★ make a { $short-minutes }-minute route.

## Pieces that the steps quote

counted-heads = { $heads ->
    [one] { $heads } head
   *[other] { $heads } heads
}
parity = { $is-odd ->
    [yes] odd
   *[no] even
}
odd-groups = { $odd-groups ->
    [0] no group
    [one] the { $odd-groups } group
   *[other] the { $odd-groups } groups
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
lit = { $lit-group ->
    [0] { "" }
   *[other] The lit part is the *{ $lit-group } group*. It holds { $lit-heads ->
        [one] { $lit-heads } head
       *[other] { $lit-heads } heads
    }: { $lit-is-odd ->
        [yes] *odd*.
       *[no] *even*.
    }
}
how = { $has-begun ->
    [yes] { $sentence }
   *[no] Take turns as flipper and guesser. Scan the *Join in* code to play on your own device, or use real coins.
}
spelled = { $flip ->
    [0] *✓ The board spells { $key }:* the key.
   *[other] The board spells { $checksum }, and the key is under { $key }.
}

## The steps

step-starter = Starter: odd or even?
    .part-1 =
        Count the heads. Is their number odd or even?
        What if one coin is turned? Does it matter which?
    .part-2 =
        Now it has *{ counted-heads }*: *{ parity }*.
        Any one flip *toggles* it: odd becomes even, and even becomes odd. Zero counts as even.
    .ask = Can one flip keep an odd count odd?
    .expect = No. The count goes up or down by one.
    .mistake = Calling zero odd, or neither.

step-watch = A trick with one coin
    .part-1 =
        You are a prison *warden*. Turn any coins to heads (H) or tails (T), then hide a *key* under any of the numbered squares.
        Two prisoners go free if they can find it.
    .part-2 =
        The first prisoner, the *flipper*, sees the key and must turn over *exactly one* coin.
        The flipper turns square *{ $flip }*, and leaves.
    .part-3 =
        The second prisoner, the *guesser*, sees only these coins: no key, and no sign of which coin was turned.
        Can the guesser find the key?
    .part-4 =
        The guesser says *{ $guess }*. The key was under *{ $key }*.
        It works every time. Today you will learn how.
    .ask = Let a pupil set the board. Is it luck?
    .expect = No: a guess is right 1 time in { $squares }.
    .mistake = Thinking the guesser knows which coin was turned.

step-four = Four squares, two groups
    .part-1 =
        Squares are numbered *from 0*. The prisoners agree a code that counts heads in *groups* of squares.
        { lit }
    .part-2 =
        { lit }
        An odd 2s group is worth 2, and an odd 1s group is worth 1. An even group is worth 0. What does the board spell?
    .part-3 =
        The number of heads is odd in { odd-groups }, so the board spells { $odd-sum }.
        The guesser just says it aloud.
    .ask = Which square is in both groups? In neither?
    .expect = Square { $last-square } is in both, and square 0 in neither.
    .mistake = Assuming that groups cannot overlap.

step-read = Read the board
    .part-1 =
        With { $squares } squares we need { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }. Write 1 for odd and 0 for even.
        Which number does the board spell?
    .part-2 =
        The number of heads is odd in { odd-groups }, so the board spells { $odd-sum }.
        This number is the *checksum*.
    .ask = Everyone writes the digits, then the number.
    .expect = { $odd-sum }.
    .mistake = Giving the number of heads.

step-build = Build a board
    .part-1 =
        Turn coins until the board spells the key. Can you do it with one head? With two? With five?
        { spelled }
    .ask = Pairs build boards with coins, then test one here.
    .expect = Many work. One is a lone head on square { $key }.
    .mistake = Forgetting that one coin can be in several groups.

step-flip = Find the flip
    .part-1 =
        The checksum is *{ $checksum }*, and the key is under *{ $key }*.
        Which groups must change? Can one coin do that?
    .part-2 =
        The board and the key differ in { flip-groups }.
        { only-flip }
    .part-3 =
        { flipped }
        If the board is already right, turn square 0, which is in no group.
    .ask = Vote on a square before you reveal it.
    .expect = Square { $flip }: { $checksum-before } and { $key } differ in { flip-groups }.
    .mistake = Looking for one wrong group. Usually there are several.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The key is under { $key }, so I turn square { $key }.”
        What has the pupil forgotten? Which coin would you turn?
    .part-2 =
        The pupil’s board would spell *{ $flip }*. That method forgets the checksum, so it works only when the checksum is 0.
        { only-flip }
    .ask = What would the pupil’s board spell?
    .expect = { $flip }. The method ignores the other coins.
    .mistake = Finding the right coin without naming the error.

step-pairs = Perform it in pairs
    .part-1 =
        { how }
        Afterwards, *explain* to your partner how you chose your coin.
    .ask = Show the Join in code, or hand out real coins.
    .expect = Each pupil succeeds once in each role.
    .mistake = The guesser peeks. Use the cover screen.

step-support = Support: try each coin
    .part-1 =
        Turn one coin, and watch the table. Undo it, and try the next. Which one spells the key?
        { spelled }
    .ask = Show the Join in code to pupils who are stuck.
    .expect = Square { $flip } toggles { flip-groups }.
    .mistake = Turning a second coin before undoing the first.

step-stretch = Stretch: the whole chessboard
    .part-1 =
        The trick’s { $squares } squares need only { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }. The key is under *{ $key }*.
        You are the flipper. Which coin do you turn?
    .part-2 = { exit-answer }
    .ask = Show the Join in code to pupils who finish early.
    .expect = Checksum { $checksum-before }; turn square { $flip }.
    .mistake = One miscounted group changes the answer.

step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. On your own, write down:
        What is the checksum? Which coin do you turn, and why?
    .part-2 = { exit-answer }
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = Checksum { $checksum-before }; turn square { $flip }.
    .mistake = Turning the checksum’s square, or the key’s.
