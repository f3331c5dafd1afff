title = A maths circle in two meetings
summary = Solve games, and find a code hidden in them.
topics = winning and losing positions, XOR, Grundy values, Hamming codes and proof
aims = *Aims.* Pupils work backwards to solve games, and discover the nim-sum. They then find it in an error-correcting code, and prove that the one-coin trick fails on three squares.
needs = *Pupils need to know* only arithmetic. The nim-sum is discovered on the way.
routes = The two meetings take { $minutes } minutes in all. On a slide, ••• and then Outline offers a { $short-minutes }-minute route.
win = { $winning-moves ->
    [0] The player to move has no winning move.
   *[other] To win, *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] The first player has no winning move.
   *[other] To win, first *{ $first-winning-moves }*.
}
step-title = Maths circle 1: who wins
    .part-1 =
        Three games, and no luck in any of them.
        Work backwards, and find who wins.
    .ask = Let the class settle. Give each pupil an A to D card, and each pair a mat and 25 coins.
step-starter = The last token
    .part-1 =
        Take 1, 2 or 3 tokens. Whoever takes the last one wins. { $last-move }
        Which piles does the computer like to leave you?
    .part-1-right = Multiples of 4
    .part-1-wrong-1 = Any even pile
    .part-1-why-1 = From 2 you can take both
    .part-1-wrong-2 = Multiples of 3
    .part-1-why-2 = From 3 you can take them all
    .ask = Let the class play a game or two. Reset between.
    .expect = Multiples of 4. { first-win }
    .mistake = Planning from the start, not back from the end.
step-pattern = Find the pattern
    .part-1 = Now take *1, 3 or 4*. The empty pile *loses*. A pile that can move to a loss *wins*. Any other pile loses. Mark each pile on your mat, from 0 up.
    .part-2 = A lone pile loses at { $losing-piles }. Each box depends on just the last four, so the pattern repeats for ever.
    .ask = Do piles 0 to 3 together. Pairs go on, and then predict a pile of 100.
    .expect = { $losing-piles }. The pattern repeats every 7, so 100 loses, as 2 does.
    .mistake = Calling a pile a loss because one move from it is bad.
step-support = Support: a simpler game
    .part-1 = Take *1 or 2*. If one move reaches a loss, the pile wins. If none does, it loses.
    .ask = For pairs who are stuck.
    .expect = The losses are { $losing-piles }.
    .mistake = Forgetting that the empty pile loses.
    .beside =
        { "*" }Stuck:* first solve the game with takes of 1 or 2.
step-two-piles = Nim with two piles
    .part-1 =
        In *Nim* you take as many as you like from *one* pile. Each box is a pair of piles.
        Which pairs lose for the player to move?
    .part-1-right = Equal piles
    .part-1-wrong-1 = Piles with an even total
    .part-1-why-1 = From 3 and 1, leave 1 and 1
    .part-1-wrong-2 = Only two empty piles
    .part-1-why-2 = Try 1 and 1
    .part-2 =
        { "*" }Equal* piles lose. Whatever you take, the other player copies it on the other pile.
    .ask = Start at two empty piles, and work outwards.
    .expect = The diagonal.
    .mistake = Moving diagonally, which takes from both piles.
step-grids = Nim with three piles
    .part-1 = Do C = 1, then 2, then 3. A box *wins* if a loss is above it, to its left, or in the same box of an earlier grid. Otherwise it *loses*.
    .part-2 = In the small table, each number is the pile C that makes a loss. List some losses, as three piles each.
    .ask = Start C = 1 together. Box 0,0 wins, because it lost when C was 0. So box 0,1 loses.
    .expect = With C = 1, these piles lose together: 0 and 1, 2 and 3, 4 and 5, 6 and 7. With C = 2: 0 and 2, 1 and 3, 4 and 6, 5 and 7. With C = 3: 0 and 3, 1 and 2, 4 and 7, 5 and 6.
    .mistake = Expecting every grid’s losses to lie on the diagonal.
step-rule = The hidden rule
    .part-1 =
        The piles { $piles } lose. Split your losses into bundles of 4, 2 and 1, with no size twice.
        Which rule fits every loss, and no win?
    .part-1-right = Their bundles pair up
    .part-1-wrong-1 = The total is even
    .part-1-why-1 = So it is for 1, 1, 2, which wins
    .part-1-wrong-2 = Two piles add up to the third
    .part-1-why-2 = Not for { $piles }
    .part-2 = Add the sizes that come an *odd* number of times. That is the *[nim-sum](#nim-sum)*, or XOR. For 3 and 5 it is 4 + 2 = 6. For a loss it is *0*.
    .ask = Let pairs test guesses on their own losses before they vote.
    .expect = Every bundle has a partner of its size.
    .mistake = Stopping at a rule that fits only the small cases.
step-method = The method
    .part-1 =
        Split each pile into *bundles*.
        Find the *odd* columns.
        Pick a pile with a 1 in the leftmost odd column. *Swap* its 0s and 1s in the odd columns, and leave that many.
    .ask = Pupils copy the three steps. Then they unfold the foot of the mat, which has them too.
    .expect = Pile A is 010. The 2s and 1s are odd, so it becomes 001, which is 1. { win }
    .mistake = Reading the steps out without trying them on this example.
step-proof = Prove it
    .part-1 =
        The nim-sum is 0. A move changes one row, so at least one digit changes.
        What is the nim-sum after any move?
    .part-1-right = Never 0
    .part-1-wrong-1 = Still 0
    .part-1-why-1 = A changed digit makes its column odd
    .part-1-wrong-2 = It depends
    .part-1-why-2 = Every move changes a digit
    .part-2 = From 0, every move leaves an odd column. From any other nim-sum, the method gets back to 0. The game ends at 0, so whoever leaves 0 wins.
    .ask = Then ask why the method’s pile always gets smaller.
    .expect = It loses its largest odd bundle, which outweighs all smaller ones together.
    .mistake = Proving only one of the two halves.
step-turtles = Turning Turtles
    .part-1 = Flip a *standing* turtle. You may also flip any one turtle with a smaller number. Whoever leaves none standing wins. Play your partner, and look for Nim.
    .part-2 = Turtle 5, standing, is a *pile of 5*. Flipping 5 and 2 cuts that pile to 2. Two equal piles cancel. Here the nim-sum is *{ $nim-sum }*.
    .ask = Pairs play with coins: a head is standing. Ask what a lone standing turtle can become.
    .expect = Turtle n, standing, is a pile of n. Equal piles cancel.
    .mistake = Treating the number standing as one pile.
step-exit = Exit ticket
    .part-1 =
        The piles are { $piles }. Work on your own, on your slip.
        Which move wins?
    .part-2 = The nim-sum is *{ $nim-sum }*. { win }
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = Nim-sum { $nim-sum }. { first-win }
    .mistake = Always taking as many tokens as the nim-sum.
step-break = What you found today
    .part-1 =
        A Nim position loses when its nim-sum is 0.
        The turtles are Nim in disguise.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
step-second-title = Maths circle 2: hidden Nim
    .part-1 =
        The nim-sum, or XOR, adds the bundles that have no partner.
        3 is 2 + 1 and 5 is 4 + 1, so 3 XOR 5 is 6.
    .ask = Let the class settle. Give each pupil an A to D card, and each pair a mat and 25 coins.
step-values = What a pile is worth
    .part-1 = Take *1, 3 or 4* again. A pile’s *value* is the first of 0, 1, 2… that is missing from the values it can reach. Pile 3 reaches piles 2 and 0, both worth 0, so it is worth 1.
    .part-2 = These are *[Grundy values](#grundy-value)*. The piles of value 0 are the losses that you found last time.
    .ask = The empty pile reaches nothing, so its value is 0. Do five more together.
    .expect = From pile 0 the values are 0, 1, 0, 1, 2, 3, 2, and then they repeat.
    .mistake = Taking the largest value and adding 1.
step-sum = Nim in disguise
    .part-1 =
        Each of these piles can move to any smaller *value*, just as a Nim pile can.
        Which numbers should you XOR?
    .part-1-right = The values
    .part-1-wrong-1 = The sizes
    .part-1-why-1 = That works only if you may take any amount
    .part-2 =
        The values have nim-sum *{ $nim-sum }*.
        Which move would leave 0?
    .part-3 =
        { win }
        If the other player raises a value, move it straight back.
    .ask = Pairs find a move, then play it out.
    .expect = The piles’ values are 3, 1 and 0. { first-win } Each leaves values with nim-sum 0, and a move that raises a value can win too.
    .mistake = XORing the sizes in place of the values.
step-slip = Extension: Mock Turtles
    .part-1 =
        Now you may flip up to *two* smaller turtles. A pupil writes: “The numbers XOR to { $heads-xor }, so that is the nim-sum.”
        Why is that wrong?
    .part-2 = New moves give new values. The nim-sum is *{ $nim-sum }*.
    .ask = Look for a quick win. Then value each turtle alone.
    .expect = The nim-sum is { $nim-sum }. Each value has an odd count of 1s.
    .mistake = Keeping the values of the old game.
step-rows = Build the losing rows
    .part-1 = A row of turtles *loses* when the standing ones have nim-sum 0. Turtles 1, 2 and 3 are one such row. Find all { $losing-rows } on your mat.
    .part-2 =
        Any two losing rows differ in at least *three* turtles.
        If one turtle of a losing row is flipped, how can you find it?
    .part-2-right = It is the new nim-sum
    .part-2-wrong-1 = It is the largest one standing
    .part-2-why-1 = Flip 1 in the row 1, 2, 3
    .part-2-wrong-2 = You cannot
    .part-2-why-2 = Work out the nim-sum
    .ask = Pairs list rows on their mats.
    .expect = The empty row; 123, 145, 167, 246, 257, 347 and 356; and the opposite of each of those eight.
    .mistake = Missing the row with none standing.
step-fewer = Support: two turtles first
    .part-1 = Stand up any two turtles. Their nim-sum names the third turtle of a losing row.
    .ask = For pairs who are stuck.
    .expect = Seven rows have three standing.
    .mistake = Adding the two numbers.
    .beside =
        { "*" }Stuck:* pick two turtles, and XOR them for a third.
step-stretch = Stretch: a stronger code
    .part-1 =
        In Mock Turtles you may flip up to *two* smaller turtles. Build its losing rows.
        How far apart are they now?
    .ask = For a group that finishes early.
    .expect = At least four turtles, so two errors are noticed.
    .mistake = Keeping the values of the old game.
    .beside =
        { "*" }Finished:* find how few turtles two rows differ in.
step-code = You have built the Hamming code
    .part-1 = Write 1 for standing and 0 for lying. The 4s circle holds the turtles with a bundle of 4, and so on. In a losing row, every circle has an *even* number of 1s.
    .part-2 =
        One of the seven has been flipped in secret. The odd circles add up to the nim-sum.
        Which one was it?
    .part-3 = The nim-sum names it. Your losing rows are the *[Hamming code](#hamming-code)*, with which computer memory finds and repairs its own errors.
    .ask = Let the news sink in. Then pairs flip one turtle of a losing row for each other.
    .expect = The nim-sum is the flipped bit’s number.
    .mistake = Expecting it to repair two errors as well.
step-coins = One flip can say anything
    .part-1 = A *key* is under one square. You see where, and must flip *exactly one* coin. Your friend sees only the coins, and must find the key.
    .part-2 =
        Your friend works out the nim-sum of the heads’ squares. Now the board *says* { $checksum }, and the key is under *{ $key }*.
        Which coin should you flip?
    .part-3 = Flip { $checksum } XOR { $key } = *{ $flip }*. So with 2, 4, 8 or 64 coins, one flip can tell a friend where any key is.
    .ask = Each bar marks the squares that have that bundle. The table calls them a parity group. Square 0 changes nothing.
    .expect = Square { $flip }.
    .mistake = Flipping the key’s own coin.
step-three = Why three squares fail
    .part-1 = Three coins make { $boards } boards. A line is one flip. Give each board a key: 0, 1 or 2. It earns a tick if its neighbours have all three keys. Try for { $boards } ticks.
    .part-2 =
        Blue is key 0. Three neighbours share three keys, so each board needs *exactly one* blue neighbour. A blue board serves { $squares }.
        How many must be blue?
    .part-2-right = No number works
    .part-2-wrong-1 = 2
    .part-2-why-1 = Those serve only 6 boards
    .part-2-wrong-2 = 3
    .part-2-why-2 = Those serve 9, so one is served twice
    .part-3 = { $squares } does not divide { $boards }, so *no code works*. The same count rules out every number of coins that is not a power of two.
    .ask = Pairs try on their mats for five minutes. In the second picture, a dot marks each blue neighbour that a board has.
    .expect = None can: { $boards } boards do not divide by { $squares }.
    .mistake = Letting the flipper pass without noticing.
step-second-exit = Exit ticket
    .part-1 =
        This board said 0. One coin was flipped, so it now says that coin’s square. Work on your own, on your slip.
        What does it say?
    .part-2 = It says *{ $checksum }*, so that coin was flipped.
    .ask = Give out the exit slips. Collect them before you reveal.
    .expect = Square { $checksum }.
    .mistake = Adding the squares with carries.
step-end = What you found today
    .part-1 =
        One idea wins games, repairs errors and finds the key.
        It is XOR.
    .ask = Read it aloud. Collect the slips, and give out the sheet or the homework.
