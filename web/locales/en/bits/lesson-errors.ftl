step-block =
    .part-1 = Here is the trick’s secret. Lay 16 coins, 4 by 4. Add a row and a column, so that *every line* has an even number of 1s.
