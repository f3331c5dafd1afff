title = The one-coin trick
summary = Pairs learn to send a number with one flip.
topics = parity, place value and following an algorithm
aims = *Aims.* Pupils read the board’s number from its parity groups, find the one coin that points at any square, and perform the trick.
needs = *Pupils need to know* odd and even numbers, and how to add small numbers.
routes = The lesson takes { $minutes } minutes. On a slide, ••• and then Outline offers a { $short-minutes }-minute route.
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
   *[no] Put a coin on each square. *Guesser:* look away. *Flipper:* write down a secret key, and use the method. *Guesser:* read the board. Then swap.
}
says-key = { $flip ->
    [0] *✓ The board says { $key }:* the key.
   *[other] The board says { $checksum }, and the key is under { $key }.
}
step-title = { title }
    .part-1 = Two prisoners. One hidden key. They may flip just one coin.
    .ask = Let the class settle. Give each pupil an A to D card, and each pair a mat and 8 coins.
step-starter = Odd or even
    .part-1 =
        There are *{ counted-heads }*, which is *{ parity }*. Any one coin will now be flipped.
        What happens to odd and even?
    .part-1-right = Odd and even swap
    .part-1-wrong-1 = Nothing changes
    .part-1-why-1 = A flip does change the count
    .part-1-wrong-2 = It depends on the coin
    .part-1-why-2 = One more or one fewer: both swap it
    .part-2 =
        Now it has *{ counted-heads }*: *{ parity }*.
        Any one flip *changes* it: odd becomes even, and even becomes odd. Zero counts as even.
    .ask = Count the heads together. Then everyone holds up a letter.
    .expect = They swap, since the count goes up or down by one.
    .mistake = Calling zero odd, or neither.
step-watch = A trick with one coin
    .part-1 =
        You are a prison *warden*. Flip any coins, and hide a *key* under any square.
        Two prisoners go free if they can find it.
    .part-2 =
        The first prisoner, the *flipper*, sees the key and must flip *exactly one* coin.
        The flipper flips square *{ $flip }*, and leaves.
    .part-3 =
        The two agreed a code first. The second prisoner, the *guesser*, sees only these coins: not the key, and not the flip.
        Can the guesser find the key?
    .part-3-right = Yes, every time
    .part-3-wrong-1 = Only by luck
    .part-3-why-1 = Their code does better than luck
    .part-3-wrong-2 = Only by seeing the flip
    .part-3-why-2 = The guesser sees just the coins
    .part-4 =
        The guesser says *{ $guess }*. The key was under *{ $key }*.
        It works every time. Today you will learn how.
    .ask = Let a pupil flip some coins and hide the key. The computer plays both prisoners.
    .expect = Yes. Luck would be right only 1 time in { $squares }.
    .mistake = Thinking the guesser knows which coin was flipped.
step-four = Four squares, two groups
    .part-1 =
        Squares are numbered *from 0*. The code counts heads in *[parity groups](#group)*, which the bars mark. Parity means odd or even.
        { lit }
    .part-2 =
        { lit } An *odd* 2s group is worth 2, and an *odd* 1s group is worth 1. Even is worth 0.
        What number does the board say?
    .part-3 =
        The table writes 1 for odd and 0 for even. { reading }
        The guesser names that square.
    .ask = Point at each bar, and count the heads in its row or column.
    .expect = { reading }
    .mistake = Assuming that groups cannot overlap. Square { $last-square } is in both.
step-read = Read the board
    .part-1 =
        Follow the bars: the 4s are the bottom row, the 2s the right half, and the 1s *two* columns. Odd 4s and 1s would say 4 + 1 = 5.
        What does this board say?
    .part-2 =
        { reading }
        That is *[the board’s number](#board-number)*.
    .ask = Pairs copy this board onto their mats, and count each group.
    .expect = { reading }
    .mistake = Giving the number of heads.
step-build = Build a board
    .part-1 =
        Flip coins until the board says the key. Find three different ways.
        { says-key }
    .ask = Pairs build boards with coins, then test one here.
    .expect = Many work. One is a lone head on square { $key }.
    .mistake = Forgetting that one coin can be in several groups.
step-change = Find the flip
    .part-1 =
        The board says *{ $checksum }*. The flipper needs it to say the key, *{ $key }*.
        Which groups must be odd for that?
    .part-1-right = The { $key-groups }
    .part-1-wrong-1 = The { $odd-groups }
    .part-1-why-1 = Those are odd now
    .part-1-wrong-2 = The { $all-groups }
    .part-1-why-2 = Those add up to { $last-square }
    .part-2 =
        { $key-sum }, so the *{ $key-groups }* must be odd, and the rest even. A flip changes every group that its square is in.
        Which coin should we flip?
    .part-3 = { only-flip }
    .part-4 = { flipped }
    .ask = Go through the groups one by one: is it right for the key, or must it change?
    .expect = Square { $flip }, which is in { flip-groups }.
    .mistake = Flipping the key’s own coin. The guesser cannot see which coin moved.
step-method = The method
    .part-1 =
        Add up the *odd* groups: that is what the board says. Here, { $checksum }.
        Find the groups that must *change* for it to say the key. For { $key }, { flip-groups }.
        Add those up, and *flip that square*: { $flip }. If none must change, flip 0.
    .ask = Pupils copy the three steps. Then they unfold the foot of the mat, which has them too.
    .expect = The board says { $checksum }. For key { $key }, flip square { $flip }.
    .mistake = Reading the steps out without trying them on this example.
step-slip = Spot the error
    .part-1 =
        A pupil writes: “The key is under { $key }, so I flip square { $key }.” That is wrong.
        Which coin should we flip?
    .part-2 =
        The pupil forgot what the board says already.
        { only-flip }
    .ask = Pairs try the pupil’s flip on their mats, and then find the right one.
    .expect = Square { $flip }.
    .mistake = Finding the right coin without naming the error.
step-pairs = Perform it in pairs
    .part-1 = { how }
    .ask = Pairs play with coins, and keep their working hidden. With a mouse, two pupils can play a round here.
    .expect = Each pupil succeeds once in each role. If a board says 0, the flip happens to be the key’s own coin.
    .mistake = Counting a group before the flip, and reading it after.
step-support = Support: try each coin
    .part-1 =
        Flip one coin, read the board, and flip it back. Try each coin in turn.
        { says-key }
    .ask = For pairs who are stuck. The mat has a board of 4 squares.
    .expect = Square { $flip } changes { flip-groups }.
    .mistake = Flipping a second coin before undoing the first.
    .beside =
        { "*" }Stuck:* use 4 squares, and try each coin in turn.
step-stretch = Stretch: the whole chessboard
    .part-1 =
        The trick’s { $squares } squares need only { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }. The key is under *{ $key }*.
        You are the flipper. Which coin do you flip?
    .part-2 = { exit-answer }
    .ask = For pairs who finish early.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = One miscounted group changes the answer.
    .beside =
        { "*" }Finished:* explain why one coin is always enough.
step-flip = Stretch: 16 squares
    .part-1 =
        The board says *{ $checksum }*, and the key is under *{ $key }*.
        Which coin should we flip?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        If the board is already right, flip square 0, which is in no group.
    .ask = Vote on a square before you reveal it.
    .expect = Square { $flip }: { $checksum-before } and { $key } differ in { flip-groups }.
    .mistake = Looking for one wrong group. Usually there are several.
step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. Work on your own, on your slip.
        Which coin do you flip?
    .part-2 = { exit-answer }
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = Flipping the square that the board says, or the key’s.
step-end = What you found today
    .part-1 =
        Odd and even groups let a board say a number.
        One flip can make it say any number that you like.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
