step-turtles =
    .ask = Pairs play with coins: face up is standing. Ask what a lone standing turtle can become.
step-coins =
    .part-1 =
        The nim-sum of the squares that show 1 is what this board *says*: { $checksum }. We flip exactly one coin, so that it says the key, *{ $key }*.
        Which coin should we flip?
