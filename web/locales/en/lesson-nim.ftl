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
needs = *Pupils need to know* odd and even numbers, and how to add small numbers. Binary is taught on the way. *You need* a projector, and a device or 20 counters for each pair.
routes = The lesson takes { $minutes } minutes. Steps marked ★ make a { $short-minutes }-minute route.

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
    [0] *✓ The nim-sum is 0,* so the player to move loses. Undo, and find another.
   *[other] The nim-sum is { $nim-sum }, so the player to move can still win.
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

step-starter = Starter: play Nim
    .part-1 =
        Two players take turns. On your turn, take as many tokens as you like from one pile. Whoever takes the last token wins.
        Play your partner. Would you go first or second?
    .ask = Pairs play three games with counters.
    .expect = { first-win }
    .mistake = Taking from two piles at once.

step-mirror = Two piles
    .part-1 =
        The piles are { $piles }.
        Can you find a move that is sure to win?
    .part-2 =
        { $last-move } { equal }
        Leave equal piles. Then copy every move on the other pile. This is *mirroring*. Why must it win?
    .ask = Play it out. What should you leave?
    .expect = Equal piles, so that you always have a reply.
    .mistake = Emptying a pile, which hands over the win.

step-three = Beat the computer
    .part-1 =
        With three piles, mirroring is not enough. You go first, and you can win. But one slip, and the computer wins.
        What will you take?
        { $last-move }
    .ask = Let the class play a game or two. Reset between.
    .expect = One slip loses. { first-win }
    .mistake = Making two piles equal while a third remains.

step-bundles = Mirror the bundles
    .part-1 =
        A pile of 6 splits into [bundles](#bundle) of 4 and 2. No size is used twice.
        How would you split { $piles } into bundles of 4, 2 and 1?
    .part-2 =
        Now pair each bundle with an equal one in another pile.
        Does every bundle have a partner?
    .part-3 =
        { unpaired }
        { pairing }
    .part-4 =
        { $last-move } { unpaired }
        Leave every bundle paired. Any reply breaks a pair, and you can always pair them up again.
    .ask = Which bundle has no partner?
    .expect = Pair them all. { first-win }
    .mistake = Using a bundle size twice in one pile.

step-sum = Odd and even columns
    .part-1 =
        Bundles of 4 and 1 make 5, which is 101 in [binary](#binary). Picture a column for each size of bundle.
        Which columns hold an odd number of bundles?
    .part-2 =
        The odd columns add up to *{ $nim-sum }*: the *[nim-sum](#nim-sum)*, or XOR, of the piles.
        Which move makes every column even?
    .part-3 =
        { win }
        If you leave a nim-sum of 0, you can force a win.
    .ask = Which columns are odd?
    .expect = { odd-columns } { win }
    .mistake = Adding the rows with carries.

step-build = Build a trap
    .part-1 =
        Take tokens from any piles to build a position that *loses* for the player to move. Try to keep all three piles.
        { trap }
    .ask = Pairs list as many traps as they can.
    .expect = Any two piles have just one third pile that makes a trap.
    .mistake = Thinking that an even total is enough.

step-slip = Spot the error
    .part-1 =
        A pupil writes: “The nim-sum is { $nim-sum }, so I take { $nim-sum } from the largest pile.”
        Test that method. What would you take?
    .part-2 =
        The nim-sum says which *columns* must change. It need not be the number to take.
        { win }
    .ask = Try the pupil’s move. Which columns are odd now?
    .expect = The method can fail. { first-win }
    .mistake = Always taking as many tokens as the nim-sum.

step-explain = Why does it work?
    .part-1 =
        Try some moves, and watch the table.
        { "*" }Explain* why every move from a nim-sum of 0 leaves some column odd.
    .part-2 =
        A move changes just one row. At least one of its digits changes, so that column becomes odd.
        No tokens at all is nim-sum 0. So who takes the last token?
    .ask = Pupils write alone, then swap and improve.
    .expect = The player who always leaves 0 takes the last token.
    .mistake = Giving an example in place of a reason.

step-support = Support: small piles
    .part-1 =
        { unpaired }
        Make a move that leaves every bundle with a partner.
    .ask = Show the Join in code to pupils who are stuck.
    .expect = { first-win }
    .mistake = Pairing two bundles of different sizes.

step-stretch = Stretch: the last token loses
    .part-1 =
        Now whoever takes the last token *loses*. When must your strategy change?
        { $last-move }
    .ask = Show the Join in code to pupils who finish early.
    .expect = When just one pile has more than 1. { first-win }
    .mistake = Playing the opposite way from the first move.

step-exit = Exit ticket
    .part-1 =
        The piles are { $piles }. On your own, write down:
        What is the nim-sum? Which move wins, and why?
    .part-2 = The nim-sum is *{ $nim-sum }*. { win }
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = Nim-sum { $nim-sum }. { first-win }
    .mistake = Making two piles equal while a third remains.
