### The lesson “A maths circle on games”. The class may change the position, so each text must hold for any.
###
### $minutes (Number): how long the lesson takes
### $short-minutes (Number): how long its short route takes
### $piles (List): the piles' sizes
### $nim-sum (Number): the XOR of the piles, or of their values
### $winning-moves (Alternatives): each such as "take 2 from A"
### $first-winning-moves (Alternatives): the winning moves at the start of the game
### $last-move (Text): a sentence about the last move, or nothing
### $losing-piles (List): the sizes at which a lone pile loses
### $losing-rows (Number): how many rows of turtles lose
### $heads-xor (Number): the XOR of the standing turtles' numbers

title = A maths circle on games
summary = Solve games backwards, and find Nim inside them.
topics = winning and losing positions, Grundy values, XOR and Hamming codes
aims = *Aims.* Pupils work backwards to solve games, give each pile a Grundy value, and find Nim and an error-correcting code inside a game of turtles.
needs = *Pupils need to know* binary and the nim-sum, from “Winning at Nim”. *You need* a projector, and a device or 25 coins for each pair.
routes = The lesson takes { $minutes } minutes. Steps marked ★ make a { $short-minutes }-minute route.

## Pieces that the steps quote

win = { $winning-moves ->
    [0] The player to move has no winning move.
   *[other] To win, *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] The first player has no winning move.
   *[other] To win, first *{ $first-winning-moves }*.
}

## The steps

step-starter = Starter: the last token
    .part-1 =
        You go first, and you can win. But one slip, and the computer wins.
        Which piles does it like to leave you?
        { $last-move }
    .ask = Let the class play a game or two. Reset between.
    .expect = Multiples of 4. { first-win }
    .mistake = Planning from the start, not back from the end.

step-pattern = Find the pattern
    .part-1 =
        The empty pile *loses*: there is no move. A pile that can move to a loss *wins*. Any other pile loses.
        Work upwards. Which piles lose?
    .part-2 =
        A lone pile loses at { $losing-piles }.
        { "*" }Explain* why the pattern must go on for ever.
    .ask = Pairs colour a strip, then predict a pile of 100.
    .expect = { $losing-piles }. Each box depends on just the last few.
    .mistake = Calling a pile a loss because one move from it is bad.

step-support = Support: a simpler game
    .part-1 = Look at the next blank box. Can one move reach a loss? Then it is a win. If not, it is a loss.
    .ask = Show the Join in code to pupils who are stuck.
    .expect = The losses are { $losing-piles }.
    .mistake = Forgetting that the empty pile loses.

step-grids = Three piles
    .part-1 = Each team takes one size of pile C, and colours its losses.
    .part-2 = Can two losses differ in just one pile?
    .ask = Give each team a grid. Compare them.
    .expect = No: one would be a move from the other. C is A XOR B.
    .mistake = Expecting every grid’s losses to lie on the diagonal.

step-values = What is a pile worth?
    .part-1 =
        With several piles, “win or lose” is not enough. Give each pile a *value*.
        Say you can reach values 0, 1 and 3. The first number missing is 2, so your value is 2.
    .part-2 = These are *[Grundy values](#grundy-value)*. Where have you seen the 0s before?
    .ask = Do five together. Pairs go on until it repeats.
    .expect = The piles of value 0 are the losses in the strip.
    .mistake = Taking the largest value and adding 1.

step-sum = Nim in disguise
    .part-1 =
        A pile can move to any smaller value, just as a Nim pile can.
        Find the values of { $piles }. Who wins?
    .part-2 =
        The values have nim-sum *{ $nim-sum }*.
        Which move would leave 0?
    .part-3 =
        { win }
        If the other player raises a value, what is your reply?
    .ask = Pairs find a move, then play it out.
    .expect = { first-win } Move a raised value straight back.
    .mistake = XORing the sizes in place of the values.

step-turtles = Turning Turtles
    .part-1 =
        Play your partner, with coins for turtles: heads is standing.
        This game is Nim too. Where are the piles?
    .part-2 =
        Each standing turtle plays like a Nim pile. Their nim-sum is *{ $nim-sum }*.
        Why may two equal piles be ignored?
    .ask = What is a lone standing turtle worth? Reset before you reveal.
    .expect = Turtle n, standing, is a pile of n. Equal piles cancel.
    .mistake = Treating the number standing as one pile.

step-slip = Spot the error
    .part-1 =
        The rule has changed. A pupil writes: “The standing turtles’ numbers XOR to { $heads-xor }, so that is the nim-sum.”
        Why is that method wrong?
    .part-2 = New moves give new values. The nim-sum is *{ $nim-sum }*.
    .ask = Look for a quick win. Then value each turtle alone.
    .expect = The nim-sum is { $nim-sum }. Each value has an odd count of 1s.
    .mistake = Keeping the values of the old game.

step-rows = Build the losing rows
    .part-1 = Build as many as you can. In how few turtles can two of them differ?
    .part-2 = Flip one turtle of a losing row. How could a friend find which?
    .ask = Teams bring rows to test.
    .expect = There are { $losing-rows }. The nim-sum names a flipped turtle.
    .mistake = Missing the row with none standing.

step-stretch = Stretch: a stronger code
    .part-1 = Build losing rows for Mock Turtles. How far apart are they now?
    .ask = Show the Join in code to pupils who finish early.
    .expect = At least four turtles, so two errors are noticed.
    .mistake = Keeping the values of the old game.

step-exit = Exit ticket
    .part-1 =
        Think of { $piles } as the standing turtles. On your own, write down:
        Which move wins? Which turtles would it flip?
    .part-2 =
        The nim-sum is *{ $nim-sum }*. { win }
        Flip the turtles for the pile’s old and new sizes. A size of 0 needs none.
    .ask = Show the Join in code. Collect the answers before you reveal.
    .expect = { first-win } Flip the turtles for its old and new sizes.
    .mistake = Always taking as many tokens as the nim-sum.
