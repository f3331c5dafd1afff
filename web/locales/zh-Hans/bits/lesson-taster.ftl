counted-heads = { $heads } 个 1
lit = { $lit-group ->
    [0] { "" }
   *[other] 在*“{ $lit-group }”组*里有 { $lit-heads } 个 1，是{ $lit-is-odd ->
        [yes] *奇数*。
       *[no] *偶数*。
    }
}
step-odd-or-even =
    .part-1 = 数一数有几个 1。个数是奇数还是偶数？
step-two =
    .part-2 =
        他们的暗号是数右边格子里的 1，这一格就是*“1”[奇偶组](#group)*。奇表示 1，偶表示 0。
        这个棋盘表示几？
step-four =
    .part-1 = 格子*从 0 开始*编号。暗号要数两个*[奇偶组](#group)*里的 1：一列和一行。奇偶就是奇数还是偶数。
step-checksum =
    .mistake = 答成 1 的个数。
step-same-table =
    .part-1 =
        这个棋盘上 1 所在的格号是：{ head-squares }。把这些数看成尼姆游戏的各堆。
        棋盘的数与尼姆和会有什么关系？
    .expect = 一个显示 1 的格子的编号。两个结果都是 { $checksum }。
    .mistake = 把一堆对应成一个组，而不是一个显示 1 的格子。
