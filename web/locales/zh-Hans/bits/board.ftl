xor-the-heads = 把 1 所在的格号逐个异或
choose-a-group = 每个[奇偶组](#group)占棋盘的一半。在表中选一组，数一数其中的 1。
xor-nothing = 没有 1，所以结果仍是 *0*。这就是棋盘的数。
xor-start = 从 0 开始，依次[异或](#xor)每个 1 所在的格号。
xor-last = 最后一个 1 在 { $square } 号格：{ $before } 异或 { $square } = *{ $total }*。分组计数得到的也是这个数。
xor-step = 第 { $done } 个 1（共 { $heads } 个）在 { $square } 号格。结果变为 { $before } 异或 { $square } = *{ $total }*。
counted-heads = { $heads } 个 1
turned = { $is-heads ->
    [yes] { $square } 号格现在显示 1。
   *[no] { $square } 号格现在显示 0。
}
filled = { $is-heads ->
    [yes] 所有硬币都显示 1。
   *[no] 所有硬币都显示 0。
}
typing-help = 每枚硬币写 1 或 0。从 0 号格开始，一行一行地写。也可以粘贴电子表格的单元格。
symbol-is-heads = { $symbol } 表示 1
by-xor = 异或 1 的格号
next-head = 下一个 1
all-heads = 全部为 1
all-tails = 全部为 0
to-nim = 把 1 变成尼姆游戏的堆
this-head = 这一格
