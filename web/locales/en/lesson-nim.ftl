### The lesson “Winning at Nim”. The class may change the position, so each text must hold for any.
###
### $minutes (Number): how long the lesson takes
### $short-minutes (Number): how long its short route takes
### $odd-groups (Groups): the odd groups of a board, or the odd columns in Nim
### $piles (List): the piles' sizes
### $are-equal (Flag): whether there are just two equal piles
### $nim-sum (Number): the XOR of the piles, or of their values
### $winning-moves (Alternatives): each such as "take 2 from A"
### $first-winning-moves (Alternatives): the winning moves at the start of the game
### $last-move (Text): a sentence about the last move, or nothing

title = Winning at Nim
summary = The same odd-or-even idea wins a game.
topics = strategy games, binary, XOR and proof
aims = *Aims.* Pupils find the mirror strategy, extend it to binary bundles, and explain why leaving a nim-sum of 0 wins.
needs = *Pupils need to know* odd and even numbers, and how to add small numbers.
routes = The lesson takes { $minutes } minutes. On a slide, ••• and then Outline offers a { $short-minutes }-minute route.

## Pieces that the steps quote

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
trap = { $nim-sum ->
    [0] *✓ The nim-sum here is 0,* so this is a trap.
   *[other] Here the nim-sum is { $nim-sum }, so this is no trap.
}
win = { $winning-moves ->
    [0] The player to move has no winning move.
   *[other] To win, *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] The first player has no winning move.
   *[other] To win, first *{ $first-winning-moves }*.
}

## The steps

step-title = { title }
    .part-1 =
        A game with no luck in it.
        By the end, you can beat the computer.
    .ask = Let the class settle. Give each pupil an A to D card, and each pair a mat and 20 counters.

step-starter = Play Nim
    .part-1 =
        Take turns. Take as many tokens as you like from *one* pile. Whoever takes the last token wins.
        Play your partner three times.
    .ask = Pairs play with counters. Then ask whether it is better to go first.
    .expect = Go first. { first-win }
    .mistake = Taking from two piles at once.

step-mirror = Two piles
    .part-1 =
        The piles are { $piles }.
        Can you find a move that is sure to win?
    .part-2 =
        { $last-move } { equal }
        Leave equal piles. Then copy every move on the other pile. This is *mirroring*, and you always have a reply.
    .ask = Play it out. What should you leave?
    .expect = Equal piles, so that you always have a reply.
    .mistake = Emptying a pile, which hands over the win.

step-three = Beat the computer
    .part-1 =
        With three piles, mirroring is not enough. You go first, against the computer. { $last-move }
        What will you take?
    .ask = Let the class choose each move. Losing is fine: it sets up the next slide.
    .expect = One slip loses. { first-win }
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
    .ask = Pairs build these piles, and split them on their mats.
    .expect = Pair them all. { first-win }
    .mistake = Using a bundle size twice in one pile.

step-sum = The nim-sum
    .part-1 =
        Count the bundles of 4, of 2 and of 1. Add up the sizes whose count is *odd*.
        What do you get?
    .part-2 =
        Each size has a column, with a 1 for each bundle. The odd columns add up to *{ $nim-sum }*: the *[nim-sum](#nim-sum)*.
        Which move makes every column even?
    .part-3 =
        { win }
        Leave a nim-sum of 0, and you can force a win. If it is 0 already, you cannot.
    .ask = Count the bundles of 4, then of 2, then of 1.
    .expect = { odd-columns } { win }
    .mistake = Adding the rows with carries.

step-method = The method
    .part-1 =
        Split each pile into *bundles*.
        Find the *odd* columns.
        Pick a pile with a 1 in the leftmost odd column. *Swap* its 0s and 1s in the odd columns, and leave that many.
    .ask = Pupils copy the three steps. Then they unfold the foot of the mat, which has them too.
    .expect = Pile A is 010. The 2s and 1s are odd, so it becomes 001, which is 1. { win }
    .mistake = Reading the steps out without trying them on this example.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The nim-sum is { $nim-sum }, so I take { $nim-sum } from the largest pile.”
        Which move really wins?
    .part-2 =
        The nim-sum says which *columns* must change. It need not be the number to take.
        { win }
    .ask = Pairs try the pupil’s move, and count the columns again.
    .expect = The pupil’s move leaves an odd column. { first-win }
    .mistake = Always taking as many tokens as the nim-sum.

step-build = Build a trap in pairs
    .part-1 =
        On your mat, build three piles that *lose* for the player to move. Then make your partner start.
        { trap }
    .ask = Pairs list as many traps as they can.
    .expect = Any two piles have just one third pile that makes a trap.
    .mistake = Thinking that an even total is enough.

step-support = Support: small piles
    .part-1 =
        { unpaired }
        Make a move that leaves every bundle with a partner.
    .ask = For pairs who are stuck.
    .expect = { first-win }
    .mistake = Pairing two bundles of different sizes.
    .beside =
        { "*" }Stuck:* make two piles, and pair their bundles with a third.

step-stretch = Stretch: the last token loses
    .part-1 =
        Now whoever takes the last token *loses*. { $last-move }
        What will you take?
    .ask = For a class that finishes early.
    .expect = When just one pile has more than 1. { first-win }
    .mistake = Playing the opposite way from the first move.
    .beside =
        { "*" }Finished:* list every trap with piles from 1 to 7.

step-explain = Why it works
    .part-1 =
        The nim-sum is 0. A move changes one row, so at least one digit changes.
        What is the nim-sum after any move?
    .part-1-right = Never 0
    .part-1-wrong-1 = Still 0
    .part-1-why-1 = A changed digit makes its column odd
    .part-1-wrong-2 = It depends
    .part-1-why-2 = Every move changes a digit
    .part-2 = From 0, every move leaves an odd column, and then you can get back to 0. No tokens at all is nim-sum 0, so *you* take the last token.
    .ask = Try some moves here, and watch the table. Undo each one.
    .expect = The player who always leaves 0 takes the last token.
    .mistake = Giving an example in place of a reason.

step-exit = Exit ticket
    .part-1 =
        The piles are { $piles }. Work on your own, on your slip.
        Which move wins?
    .part-2 = The nim-sum is *{ $nim-sum }*. { win }
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = Nim-sum { $nim-sum }. { first-win }
    .mistake = Making two piles equal while a third remains.

step-end = What you found today
    .part-1 =
        Split the piles into bundles, and leave every column even.
        Then the last token is yours.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
