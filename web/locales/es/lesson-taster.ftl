title = Taster: one coin, one idea
summary = The trick and how it works, in one short sitting.
topics = parity, binary and XOR
aims = *Aims.* Pupils read the board’s number from its parity groups, and find the one coin that points at any square.
needs = *Pupils need to know* odd and even numbers, and how to add small numbers. Binary is taught on the way.
routes = The taster takes { $short-minutes } minutes. On a slide, ••• and then Outline offers a { $minutes }-minute route with the proof and Nim.
counted-heads = { $heads ->
    [one] { $heads } head
   *[other] { $heads } heads
}
parity = { $is-odd ->
    [yes] odd
   *[no] even
}
head-squares = { $head-squares ->
    [0] none
   *[other] { $head-squares }
}
key-groups = { $key-groups ->
    [0] no group
    [one] the { $key-groups } group
   *[other] the { $key-groups } groups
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
advice = { $winning-moves ->
    [0] The nim-sum is 0, so the player to move has no winning move.
   *[other] To win, *{ $winning-moves }*.
}
first-advice = { $first-winning-moves ->
    [0] The nim-sum is 0, so the player to move has no winning move.
   *[other] To win, *{ $first-winning-moves }*.
}
odd-columns = { $odd-groups ->
    [0] None.
   *[other] The { $odd-groups }: nim-sum { $nim-sum }.
}
unpaired = { $odd-groups ->
    [0] Every bundle has a partner.
    [one] One of the *{ $odd-groups }* is left without a partner.
   *[other] The *{ $odd-groups }* each have one bundle left without a partner.
}
pairing = { $nim-sum ->
    [0] Can the next move keep it that way?
   *[other] Which move would leave every bundle with a partner?
}
equal = { $are-equal ->
    [yes] The piles are *equal*.
   *[no] { "" }
}
step-title = { title }
    .part-1 = Two prisoners. One hidden key. They may flip just one coin.
    .ask = Give each pupil an A to D card, and each pair a mat and 8 coins.
step-trick = A trick with one coin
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
step-odd-or-even = Odd or even
    .part-1 = Count the heads. Is their number odd or even?
    .part-2 =
        There are *{ counted-heads }*, which is *{ parity }*. Any one coin will now be flipped.
        What happens to odd and even?
    .part-2-right = Odd and even swap
    .part-2-wrong-1 = Nothing changes
    .part-2-why-1 = A flip does change the count
    .part-2-wrong-2 = It depends on the coin
    .part-2-why-2 = One more or one fewer: both swap it
    .part-3 =
        Now it has *{ counted-heads }*: *{ parity }*.
        Any one flip *changes* it: odd becomes even, and even becomes odd. Zero counts as even.
    .ask = Can one flip keep an odd count odd?
    .expect = No. The count goes up or down by one.
    .mistake = Calling zero odd, or neither.
step-two = Start with two squares
    .part-1 =
        Squares are numbered *from 0*. The key is under square *{ $key }*.
        The prisoners may agree a code first. How could the coins say “0” or “1”?
    .part-2 =
        Their code counts heads in the right-hand square: the *1s [parity group](#group)*. Odd means 1, and even means 0.
        What does this board say?
    .part-3 =
        The board says *{ $checksum }*, and the key is under *{ $key }*.
        Which coin would you flip?
    .part-4 = { flipped }
    .ask = Invent a code. Does it survive every board?
    .expect = Read one coin only. Here, flip square { $flip }.
    .mistake = “Same or different” fails, since the flipper must flip.
step-spare = The spare coin
    .part-1 =
        The board says *{ $checksum }*, and the key is under *{ $key }*.
        The flipper *must* flip a coin. Which one?
    .part-2 =
        { flipped }
        Nobody reads square 0, so it is a spare.
    .ask = What if the board is already right?
    .expect = Flip square 0, which nobody reads.
    .mistake = Wanting to leave the board alone.
step-four = Four squares, two groups
    .part-1 = Squares are numbered *from 0*. The code counts heads in two *[parity groups](#group)*: a column and a row. Parity means odd or even.
    .part-2 =
        The right-hand column is one group.
        { lit }
    .part-3 =
        The bottom row is the other.
        { lit } The groups *overlap*.
    .part-4 =
        A coin has been flipped. An *odd* 2s group is worth 2, and an *odd* 1s group is worth 1. Even is worth 0.
        What does the board say?
    .part-5 =
        The table writes 1 for odd and 0 for even. { reading }
        The guesser names that square.
    .ask = Which square is in both groups? In neither?
    .expect = Square { $last-square } is in both, and square 0 in neither.
    .mistake = Assuming that groups cannot overlap.
step-four-flip = One flip, several groups
    .part-1 =
        The board says *{ $checksum }*. For key *{ $key }*, it must be odd in { key-groups } and even elsewhere.
        Which coin should we flip?
    .part-2 = { only-flip }
    .part-3 = { flipped }
    .ask = If both groups are wrong, do we need two flips?
    .expect = No: one coin is in both. Here, flip square { $flip }.
    .mistake = Flipping the key’s own coin.
step-binary = Groups make numbers
    .part-1 =
        With { $squares } squares we need { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }: the { $all-groups }.
        Which groups is square *{ $key }* in?
    .part-1-right = The { $key-groups }
    .part-1-wrong-1 = The { $all-groups }
    .part-1-why-1 = Follow each bar to the square
    .part-2 =
        Square { $key } is in { key-groups }, and { $key-sum }.
        Every square is the sum of its groups.
    .part-3 = We write { $key } as *{ $key-binary }*: a 1 for each group that it is in, and a 0 for the others. That is *[binary](#binary)*.
    .ask = Pick a square and add up its groups.
    .expect = Its own number, such as { $key-sum }.
    .mistake = Counting squares from 1, or reading digits backwards.
step-checksum = Read the board
    .part-1 =
        Follow the bars: the 4s are the bottom row, the 2s the right half, and the 1s *two* columns. Add up the odd groups.
        What does the board say?
    .part-2 =
        { reading }
        That is *[the board’s number](#board-number)*. The guesser just says it aloud.
    .ask = Pairs copy this board onto their mats, and count each group.
    .expect = { $odd-sum }.
    .mistake = Giving the number of heads.
step-eight-flip = Find the flip
    .part-1 =
        The board says *{ $checksum }*. The key is { $key-sum }, so just those groups must be odd.
        Which coin should we flip?
    .part-2 =
        { only-flip }
        Writing 1 where two rows differ is called *[XOR](#xor)*.
    .part-3 = { flipped }
    .ask = Where do the two rows differ?
    .expect = In { flip-groups }: flip square { $flip }.
    .mistake = Adding the rows with carries.
step-method = The method
    .part-1 =
        Add up the *odd* groups: that is what the board says. Here, { $checksum }.
        Find the groups that must *change* for it to say the key. For { $key }, { flip-groups }.
        Add those up, and *flip that square*: { $flip }. If none must change, flip 0.
    .ask = Pupils copy the three steps. Then they unfold the foot of the mat, which has them too.
    .expect = The board says { $checksum }. For key { $key }, flip square { $flip }.
    .mistake = Reading the steps out without trying them on this example.
step-read-64 = The whole chessboard
    .part-1 =
        The trick’s { $squares } squares need only { $digits ->
            [one] { $digits } group
           *[other] { $digits } groups
        }. Each covers half of the board.
        What does the board say?
    .part-2 =
        Count along, and check your team’s total in the same way.
        { lit }
    .part-3 = { reading }
    .ask = Give each team one group to count.
    .expect = The board says { $odd-sum }.
    .mistake = One miscounted group changes the answer.
step-flip-64 = The trick, explained
    .part-1 =
        { $squares } squares need six groups. The board says *{ $checksum }*, and the key is *{ $key }*. Add the groups where the rows differ.
        Which coin do you flip?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        That is the whole trick. If the board is already right, flip square 0, which is in no group.
    .ask = Vote on a square before you reveal it.
    .expect = Square { $flip }: { $checksum-before } and { $key } differ in { flip-groups }.
    .mistake = Looking for one wrong group. Usually there are several.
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
step-zero = If it is already right
    .part-1 =
        The board says *{ $checksum }*, and the key is under *{ $key }*.
        The flipper must still flip a coin. Which one?
    .part-2 =
        { flipped }
        Whenever the board is already right, flip square 0. It is in no group.
    .ask = Would any other square do?
    .expect = No. Every other square is in some group.
    .mistake = Believing that square 0 is never needed.
step-pairs = Perform it in pairs
    .part-1 = { how }
    .ask = Pairs play with coins, and keep their working hidden. With a mouse, two pupils can play a round here.
    .expect = Each pupil succeeds once in each role. If a board says 0, the flip happens to be the key’s own coin.
    .mistake = Counting a group before the flip, and reading it after.
step-one-pile = A new game: Nim
    .part-1 =
        Take turns. Take as many tokens as you like from *one* pile. Whoever takes the last token wins.
        What do you take?
    .part-2 =
        { $last-move }
        With one pile, go first and take it all.
    .ask = First or second?
    .expect = First. { first-advice }
    .mistake = Thinking there is a limit on how many to take.
step-two-piles = Two piles
    .part-1 =
        Now there are two piles: { $piles }. You may take from only one.
        Can you find a move that is sure to win?
    .part-2 =
        { $last-move } { equal }
        Why is it good to leave two equal piles?
    .part-3 =
        { $last-move }
        What is the best reply?
    .part-4 =
        { $last-move } { equal }
        Leave equal piles, and copy every move. This is *mirroring*, and you always have a reply.
    .ask = Play it out. What should you leave?
    .expect = Equal piles. { first-advice }
    .mistake = Emptying a pile, which hands over the win.
step-three-piles = Beat the computer
    .part-1 =
        With three piles, mirroring is not enough. You go first, against the computer. { $last-move }
        What will you take?
    .ask = Let the class play a game or two. Reset between.
    .expect = One slip loses. { first-advice }
    .mistake = Making two piles equal while a third remains.
step-bundles = Mirror the bundles
    .part-1 =
        A pile of 6 splits into [bundles](#bundle) of 4 and 2. Use 4, 2 and 1, with no size twice.
        How does a pile of 5 split?
    .part-1-right = 4 + 1
    .part-1-wrong-1 = 2 + 2 + 1
    .part-1-why-1 = That uses 2 twice
    .part-1-wrong-2 = 3 + 2
    .part-1-why-2 = There is no bundle of 3
    .part-2 =
        Now pair each bundle with an equal one in another pile.
        Does every bundle have a partner?
    .part-2-right = No
    .part-2-wrong-1 = Yes
    .part-2-why-1 = Count each size of bundle
    .part-3 =
        { unpaired }
        { pairing }
    .part-4 =
        { $last-move } { unpaired }
        Any reply breaks a pair, and you can always pair them up again.
    .ask = Which bundle has no partner?
    .expect = Pair them all. { first-advice }
    .mistake = Using a bundle size twice in one pile.
step-nim-sum = The nim-sum
    .part-1 =
        Count the bundles of 4, of 2 and of 1. Add up the sizes whose count is *odd*.
        What do you get?
    .part-2 =
        Each size has a column, with a 1 for each bundle. The odd columns add up to *{ $nim-sum }*: the *[nim-sum](#nim-sum)*.
        Which move makes every column even?
    .part-3 =
        { advice }
        If you leave a nim-sum of 0, you can force a win.
    .ask = Which columns are odd?
    .expect = { odd-columns } { advice }
    .mistake = Always taking as many tokens as the nim-sum.
step-same-table = The same table
    .part-1 =
        This board has heads on these squares: { head-squares }. Think of those numbers as Nim piles.
        How will the board’s number compare with the nim-sum?
    .part-1-right = They are equal
    .part-1-wrong-1 = The nim-sum is larger
    .part-1-why-1 = Both count the same columns
    .part-2 =
        The board says *{ $checksum }*. The nim-sum is *{ $nim-sum }*.
        Both ask which columns are odd. Both are *XOR*.
    .ask = What plays the part of a pile?
    .expect = A head’s square number. Both totals are { $checksum }.
    .mistake = Matching a pile to a group, not to a head.
step-exit = Exit ticket
    .part-1 =
        The key is under square *{ $key }*. Work on your own, on your slip.
        Which coin do you flip?
    .part-2 =
        Check your counts against the table.
        Which coin do you flip?
    .part-3 = { exit-answer }
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = The board says { $checksum-before }. Flip square { $flip }.
    .mistake = Flipping the square that the board says, or the key’s.
step-end = What you found today
    .part-1 =
        Odd and even groups let a board say a number.
        One flip can make it say any number that you like.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
step-three-squares = Extension: three squares
    .part-1 =
        A code tells the guesser which square each board means. Click a board to change that.
        Can any code work for three coins?
    .part-2 = The computer tried all { $strategies } codes, and *{ $working }* of them work. The { $boards } boards cannot be shared equally among { $squares } keys.
    .part-3 = If the flipper may leave the board alone, *{ $working }* codes work.
    .ask = Why do two and four squares work, but not { $squares }?
    .expect = { $boards } boards do not divide by { $squares }.
    .mistake = Letting the flipper pass without noticing.
step-repair = Extension: repair a message
    .part-1 =
        These [bits](#bit) carry a message. The *check bits* make every parity group even.
        What happens if one bit is flipped on the way?
    .part-2 =
        Noise has flipped one bit in secret. Look for the groups that are odd.
        Which bit was it?
    .part-3 = { $sentence }
    .part-4 = The bit is flipped back. Computer memory repairs itself in the same way.
    .ask = Which groups are odd?
    .expect = They add up to the flipped bit’s number.
    .mistake = Expecting it to repair two errors as well.
