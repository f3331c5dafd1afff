step-turtles =
    .ask = Pairs play with coins: face up is standing. Ask what a lone standing turtle can become.
step-coins =
    .part-2 =
        Your friend works out the nim-sum of the squares that show 1. Now the board *says* { $checksum }, and the key is under *{ $key }*.
        Which coin should you flip?
