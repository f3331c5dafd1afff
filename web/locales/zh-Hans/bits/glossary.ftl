heads = 一
    .about = 涂满颜色、显示 1 的硬币。
tails = 零
    .about = 没有涂色、显示 0 的硬币。
group =
    .about = 棋盘的一半。高亮的是“{ $group }”组，里面有 { $heads } 个 1。只需要看这个数是奇是偶。
