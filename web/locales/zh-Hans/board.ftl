name = 棋盘

which-coin = 你会翻转哪枚硬币？
xor-the-heads = 把正面的格号逐个异或
which-groups = 哪些组为奇？
spells = 棋盘拼出 { $checksum }
guesser-reads = 猜测者读出 { $checksum }：钥匙就在这里
turn-over = 翻转 { $square } 号格
turn-over-labelled = 翻转 { $square } 号格（{ $label }）

predict = 钥匙在 *{ $key }* 号格下。先猜一猜，再一步一步地显示解题过程。
choose-a-group = 每一组都占棋盘的一半，只数其中的正面。在表中选一组，跟着数一数。0 是偶数。
flip-reason = { $groups ->
    [0] 棋盘已经拼出钥匙的位置 { $key }，但还是必须翻转一枚硬币。0 号格不在任何组里，翻转它不会有任何影响。
   *[other] 硬币能拼出一个数，现在是 { $checksum }。钥匙在 { $key } 号格下。翻转 { $square } 号格会改变实心标记条所示的“{ $groups }”组，硬币就拼出 { $key } 了。
}
after-flip = { $groups ->
    [0] 翻转 0 号格没有改变任何组。硬币拼出的仍是 *{ $key }*。
   *[other] 翻转 { $square } 号格改变了“{ $groups }”组。硬币现在拼出 *{ $key }*，猜测者只凭这个就能找到钥匙。
}
xor-nothing = 没有正面，所以结果仍是 *0*。这就是校验和。
xor-start = 从 0 开始，依次异或每个正面所在的格号。异或就是逐位比较两个二进制数：不同写 1，相同写 0。
xor-last = 最后一个正面在 { $square } 号格：{ $before } 异或 { $square } = *{ $total }*。这就是校验和，与分组计数得到的一样。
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
show-checksum = 校验和
show-flip = 翻转
make-flip = 翻转这一枚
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
about-groups = 标记条把格子分成一些*组*。把有奇数个正面的各组的位值加起来，就是棋盘*拼出*的数。

fool-us = 来难倒我们
    .about = 你藏钥匙，我们来找。
learn = 学会这个魔术
    .about = 从两枚硬币开始。

row-before = 翻转前
    .note = 原来的校验和
row-turned = 已翻转
now-the-key = 现在等于钥匙
total-so-far = 目前的结果
this-head = 这个正面
new-total = 新的结果
from-the-groups = 由分组得出
of-the-board = 整个棋盘的
keys-square = 钥匙的格号
