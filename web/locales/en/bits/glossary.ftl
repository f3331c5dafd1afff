heads = One
    .about = A coin that is filled in, and shows 1.
tails = Zero
    .about = A coin that is not filled in, and shows 0.
group =
    .about = Half of the board. The { $group } group is lit, and its count of ones is { $heads }. All that matters is whether that is odd or even.
