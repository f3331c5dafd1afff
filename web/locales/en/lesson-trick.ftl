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
### $checksum (Number): the board’s number
### $checksum-before (Number): what the board said before the flip
### $odd-groups (Groups): the odd groups of a board, or the odd columns in Nim
### $odd-sum (Sum): the board’s number as a sum of the odd groups
### $flip (Number): the square to flip, or the one just flipped
### $flip-groups (Groups): the groups that the flip is in
### $is-flipped (Flag): whether the flip has been made
### $lit-group (Groups): the group that is lit, if one is
### $lit-heads (Number): how many heads that holds
### $lit-is-odd (Flag): whether that is odd
### $guess (Number): the guesser's square
### $has-begun (Flag): whether the warden has finished
### $sentence (Text): the sentence that the position has on its own screen
### $flip-sum (Sum): the square to flip, as a sum of its groups

title = The one-coin trick
summary = Pairs learn to send a number with one flip.
topics = parity, place value and following an algorithm
aims = *Aims.* Pupils read the board’s number from its parity groups, find the one coin that points at any square, and perform the trick.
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
reading = { $odd-groups ->
    [0] No group is odd, so the board says *0*.
    [one] Only the { $odd-groups } group is odd, so the board says *{ $checksum }*.
   *[other] The { $odd-groups } groups are odd. { $odd-sum }, so the board says *{ $checksum }*.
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
lit = { $lit-group ->
    [0] { "" }
   *[other] The *{ $lit-group } group* holds { $lit-heads ->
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
says-key = { $flip ->
    [0] *✓ The board says { $key }:* the key.
   *[other] The board says { $checksum }, and the key is under { $key }.
}

## The steps

step-starter = Starter: odd or even?
    .part-1 =
        Count the heads. Is their number odd or even?
        What if one coin is flipped? Does it matter which?
    .part-2 =
        Now it has *{ counted-heads }*: *{ parity }*.
        Any one flip *changes* it: odd becomes even, and even becomes odd. Zero counts as even.
    .ask = Can one flip keep an odd count odd?
    .expect = No. The count goes up or down by one.
    .mistake = Calling zero odd, or neither.

step-watch = A trick with one coin
    .part-1 =
        You are a prison *warden*. Flip any coins to heads (H) or tails (T). Then hide a *key* under any square.
        Two prisoners go free if they can find it.
    .part-2 =
        The first prisoner, the *flipper*, sees the key and must flip *exactly one* coin.
        The flipper flips square *{ $flip }*, and leaves.
    .part-3 =
        The second prisoner, the *guesser*, sees only these coins. There is no sign of the key, or of the flip.
        Can the guesser find the key?
    .part-4 =
        The guesser says *{ $guess }*. The key was under *{ $key }*.
        It works every time. Today you will learn how.
    .ask = Let a pupil set the board. Is it luck?
    .expect = No: a guess is right 1 time in { $squares }.
    .mistake = Thinking the guesser knows which coin was flipped.

step-four = Four squares, two groups
    .part-1 =
        Squares are numbered *from 0*. The prisoners’ code counts heads in *[parity groups](#group)* of squares.
        { lit }
    .part-2 =
        { lit }
        An odd 2s group is worth 2, and an odd 1s group is worth 1. An even group is worth 0. What does the board say?
    .part-3 =
        { reading }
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
        What does the board say?
    .part-2 =
        { reading }
        That is *[the board’s number](#board-number)*.
    .ask = Everyone writes the digits, then the number.
    .expect = { $odd-sum }.
    .mistake = Giving the number of heads.

step-build = Build a board
    .part-1 =
        Flip coins until the board says the key. Can you do it with one head? With two? With five?
        { says-key }
    .ask = Pairs build boards with coins, then test one here.
    .expect = Many work. One is a lone head on square { $key }.
    .mistake = Forgetting that one coin can be in several groups.

step-flip = Find the flip
    .part-1 =
        The board says *{ $checksum }*, and the key is under *{ $key }*.
        Which groups must change? Can one coin do that?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        If the board is already right, flip square 0, which is in no group.
    .ask = Vote on a square before you reveal it.
    .expect = Square { $flip }: { $checksum-before } and { $key } differ in { flip-groups }.
    .mistake = Looking for one wrong group. Usually there are several.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The key is under { $key }, so I flip square { $key }.”
        What has the pupil forgotten? Which coin would you flip?
    .part-2 =
        The pupil’s board would say *{ $flip }*. The pupil forgot what the board says already.
        { only-flip }
    .ask = What would the pupil’s board say?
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
        Flip one coin, and watch the table. Undo it, and try the next. Which one makes the board say the key?
        { says-key }
    .ask = Show the Join in code to pupils who are stuck.
    .expect = Square { $flip } changes { flip-groups }.
    .mistake = Flipping a second coin before undoing the first.

step-stretch = Stretch: the whole chessboard
    .part-1 =
        The trick’s { $squares } squares need only { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }. The key is under *{ $key }*.
        You are the flipper. Which coin do you flip?
    .part-2 = { exit-answer }
    .ask = Show the Join in code to pupils who finish early.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = One miscounted group changes the answer.

step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. On your own, write down:
        What does the board say? Which coin do you flip, and why?
    .part-2 = { exit-answer }
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = Flipping the square that the board says, or the key’s.
