counted-heads = { $heads } 个 1
lit = { $lit-group ->
    [0] { "" }
   *[other] 在*“{ $lit-group }”组*里有 { $lit-heads } 个 1，是{ $lit-is-odd ->
        [yes] *奇数*。
       *[no] *偶数*。
    }
}
step-trick =
    .part-1 =
        你是监狱的*看守*。随意把硬币翻成 1 或 0。再把*钥匙*藏在任意一格下面。
        两名囚犯只要找到它，就能获得自由。
step-odd-or-even =
    .part-1 = 数一数有几个 1。个数是奇数还是偶数？
step-two =
    .part-2 =
        他们的暗号是：只看右边的格子。它是*“1”[奇偶组](#group)*。那里有奇数个 1 就表示 1，有偶数个就表示 0。
        这个棋盘表示几？
step-checksum =
    .part-1 =
        表中是各组里 1 的个数。奇数写 1，偶数写 0。
        棋盘表示几？
    .mistake = 答成 1 的个数。
step-same-table =
    .part-1 =
        这个棋盘上 1 所在的格号是：{ head-squares }。把这些数看成尼姆游戏的各堆。
        棋盘的数与尼姆和会有什么关系？
    .expect = 一个显示 1 的格子的编号。两个结果都是 { $checksum }。
    .mistake = 把一堆对应成一个组，而不是一个显示 1 的格子。
