step-block =
    .ask = Show one row and one column here. A dark card is 1, and so is a coin that shows 1.
