how-to-guess = 数一数每个[奇偶组](#group)里 1 的个数。把为奇的各组加起来，点那个格子。
hint-counts = 表中是你翻转之前各组里 1 的个数。哪些组为奇？
the-secret = 数一数每个[奇偶组](#group)里 1 的个数。{ $groups ->
    [0] 没有一组为奇，所以棋盘表示 { $sum }。
   *[other] “{ $groups }”组为奇，所以棋盘表示 { $sum }。
}
