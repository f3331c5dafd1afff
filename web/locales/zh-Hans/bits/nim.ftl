from-a-board = 5 号格的 1 变成 5 颗的一堆。棋盘表示 *{ $number }*，[尼姆和](#nim-sum)是 *{ $nim-sum }*：用的是同一张表。
