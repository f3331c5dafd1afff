step-turtles =
    .part-2 =
        Each coin that shows 1 plays like a Nim pile. Their nim-sum is *{ $nim-sum }*.
        Why may two equal piles be ignored?
    .ask = What is a lone 1 worth? Reset before you reveal.
    .expect = A 1 on coin n is a pile of n. Equal piles cancel.
    .mistake = Treating the number of ones as one pile.
step-slip =
    .part-1 =
        The rule has changed. A pupil writes: “The numbers of the coins that show 1 XOR to { $heads-xor }, so that is the nim-sum.”
        Why is that method wrong?
    .ask = Look for a quick win. Then value each lone 1.
step-rows =
    .mistake = Missing the row with no ones.
step-exit =
    .part-1 =
        Think of { $piles } as the coins that show 1 in Turning Turtles. On your own, write down:
        Which move wins? Which coins would it flip?
