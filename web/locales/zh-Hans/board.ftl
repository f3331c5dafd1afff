name = 棋盘
title = 翻一枚硬币，指出任何一格
puzzle = 摆好硬币，藏起钥匙。翻转一枚硬币，只看得到硬币的朋友就能找到它。[故事](#story)

which-coin = 你会翻转哪枚硬币？
xor-the-heads = 把正面的格号逐个异或
which-groups = 哪些组为奇？
says = 棋盘表示 { $checksum }
guesser-reads = 钥匙在 { $checksum } 号格下！
flip-square = 翻转 { $square } 号格
flip-labelled = 翻转 { $square } 号格（{ $label }）

predict = 钥匙在 *{ $key }* 号格下。说出你的猜测，再按“分组”。
choose-a-group = 每个[奇偶组](#group)占棋盘的一半。在表中选一组，数一数正面。
flip-reason = { $groups ->
    [0] 棋盘已经表示 *{ $key }*。0 号格不在任何[奇偶组](#group)里，翻转它不会有影响。
   *[other] “{ $groups }”[奇偶组](#group)会改变，棋盘就表示 *{ $key }* 了。
}
after-flip = { $groups ->
    [0] 0 号格没有改变任何组。棋盘仍然表示 *{ $key }*。
   *[other] { $square } 号格改变了“{ $groups }”组。现在棋盘表示 *{ $key }*。
}
xor-nothing = 没有正面，所以结果仍是 *0*。这就是棋盘的数。
xor-start = 从 0 开始，依次[异或](#xor)每个正面所在的格号。
xor-last = 最后一个正面在 { $square } 号格：{ $before } 异或 { $square } = *{ $total }*。分组计数得到的也是这个数。
xor-step = 第 { $done } 个正面（共 { $heads } 个）在 { $square } 号格。结果变为 { $before } 异或 { $square } = *{ $total }*。

counted-heads = { $heads } 个正面
turned = { $is-heads ->
    [yes] { $square } 号格现在是正面。
   *[no] { $square } 号格现在是反面。
}
key-hidden = 钥匙在 { $key } 号格下。
filled = { $is-heads ->
    [yes] 所有硬币都是正面。
   *[no] 所有硬币都是反面。
}
new-board = 新棋盘共 { $squares } 格，有 { counted-heads }。
undone = 已撤销。棋盘上有 { counted-heads }。
redone = 已重做。棋盘上有 { counted-heads }。

type-or-paste = 也可以输入或粘贴硬币
typing-help = “正”或 1 表示正面，“反”或 0 表示反面。从 0 号格开始，一行一行地写。也可以粘贴电子表格的单元格。
symbol-is-heads = { $symbol } 是正面
read = 已读入 { $rows } 行，每行 { $width } 枚，共有 { counted-heads }。
key-stayed = 钥匙仍在 { $key } 号格下。
key-moved = 这个棋盘没有 { $old-key } 号格，所以钥匙移到了 { $key } 号格。

show-coins = 硬币
show-groups = 分组
show-number = 棋盘的数
show-flip = 翻转
make-flip = 翻转这一枚
step-by-step = 一步一步看
another = 重摆硬币
method = 方法
by-groups = 分组计数
by-xor = 异或正面格号
next-head = 下一个正面
to-the-end = 跳到最后
labels = 标注
decimal = 十进制
binary = 二进制
chess = 棋谱坐标
no-labels = 无
all-heads = 全部正面
all-tails = 全部反面
to-nim = 把正面变成尼姆游戏的堆

fool-us = 来难倒我们
learn = 学会这个魔术

row-before = 翻转前
row-flipped = 已翻转
now-the-key = 等于钥匙
total-so-far = 目前的结果
this-head = 这个正面
new-total = 新的结果
from-the-groups = 由分组得出
keys-square = 钥匙的格号
