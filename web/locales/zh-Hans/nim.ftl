name = 尼姆游戏

took = { $player ->
    [first] 玩家 1 从 { $pile } 堆取了 { $count } 颗。
    [second] 玩家 2 从 { $pile } 堆取了 { $count } 颗。
    [you] 你从 { $pile } 堆取了 { $count } 颗。
   *[computer] 电脑从 { $pile } 堆取了 { $count } 颗。
}
piles-are = 各堆的棋子数是 { $piles }。

who-can-win = 尼姆游戏：谁有必胜策略？
every-bundle = 每一捆都能配对吗？
took-the-last = { $player ->
    [first] 玩家 1 取走了最后一颗棋子。
    [second] 玩家 2 取走了最后一颗棋子。
    [you] 你取走了最后一颗棋子。
   *[computer] 电脑取走了最后一颗棋子。
}
invitation = 两人轮流走。先走好，还是后走好？
bundles-endgame = 取到最后一颗的人输，而且至多有一堆多于 1 颗。这时靠给捆配对已经赢不了：要数一数单颗的棋子。
about-bundles = 7 颗的一堆分成 4、2、1 颗的[捆](#bundle)。给每一捆在别的堆里找一捆同样大的来配对。
from-a-board = 5 号格的正面变成 5 颗的一堆。棋盘表示 *{ $number }*，[尼姆和](#nim-sum)是 *{ $nim-sum }*：用的是同一张表。
over = 没有棋子了。
unbalanced = { $groups ->
    [1] “{ $groups }”列为奇，所以[尼姆和](#nim-sum)是 *{ $nim-sum }*。
   *[other] “{ $groups }”列都为奇，所以[尼姆和](#nim-sum)是 *{ $nim-sum }*。
}要赢，就使每一列都为偶。
balanced = 每一列都为偶，所以[尼姆和](#nim-sum)是 *0*。无论怎么走，都会使某一列变奇，对方就能赢。
mirror-wins = 相等的两堆，[尼姆和](#nim-sum)是 *0*。对方用*对称策略*就能赢：每一步都在另一堆照着取。
mirror-loses = 相等的两堆，[尼姆和](#nim-sum)是 *0*。对方用*对称策略*就能赢，一直用到有一堆少于 2 颗为止。
last-big-pile = 只有一堆多于 1 颗，而取到最后一颗的人输。这时不要追求[尼姆和](#nim-sum)为 0，而要留下*奇数*个单颗的堆。
odd-singles = [尼姆和](#nim-sum)是 { $nim-sum }，但在这里它会误导你。只剩下单颗的棋子，而 { $count } 是*奇数*，所以轮到的一方会取到最后一颗而输掉。
even-singles = [尼姆和](#nim-sum)是 { $nim-sum }，但在这里它会误导你。只剩下单颗的棋子，而 { $count } 是*偶数*，所以对方会取到最后一颗而输掉。

how-to-move = 在一堆里*点选棋子*，再按“取走”。
or-type = 或输入颗数
take = 取走
no-count = 请先选一些棋子，或输入要取几颗。
not-whole = 取的颗数必须是整数。
empty-pile = { $pile } 堆是空的。
bundled = { $pile } 堆：{ $size } = *{ $bundles }*
pick-a-winner = 选一种*必胜走法*：
show-tokens = 棋子
show-bundles = 分捆
why = 为什么这样走？

try-piles = 试试 { $piles } 这几堆
try-last-loses = 试试取到最后一颗算输

last-token = 取到最后一颗
token-wins = 赢
token-loses = 输
type-piles = 也可以输入各堆的棋子数
typing-help = 例如 3, 5, 7。最多 16 堆，每堆最多 1,023 颗。
random = 随机
add-pile = 加一堆
remove-pile = 减一堆
one-more = { $pile } 堆加一颗棋子
one-less = { $pile } 堆减一颗棋子
read = 已读入 { $count } 堆：{ $piles }。

better-move = 从 { $pile } 堆取 { $count } 颗
would-have-won = 当时{ $moves }就能赢。
standing = { $piles } · 尼姆和 *{ $nim-sum }*

leave = 留下
highest-column = 为奇的列中，最高的是*“{ $group }”列*。
pile-with-one = 为奇的列里至少有一个 1。*{ $pile } 堆*在这一列就是 1。
flip-digits = 在每个为奇的列，把 { $pile } 堆的数字变一下：{ $size } 异或 { $nim-sum } = *{ $left }*。现在每一列都为偶。
it-shrinks = 它在“{ $group }”列的 1 变成了 0，而更低的各列加起来小于 { $value }。所以这一堆变少了：*取 { $count } 颗*。
any-move-upsets = 每一列都为偶。每一步只改变一堆，所以至少有一列会变奇。
for-example = 例如，{ $pile } 堆从 { $size } 颗变成 { $left } 颗，“{ $groups }”列就变奇了。指向任意一颗棋子，试试别的走法。
reply-with-singles = 这时只有一堆多于 1 颗，于是对方会留下奇数个单颗的堆。
reply-by-balancing = 接着对方又能使每一列都为偶。
reply-mirrors = 两堆相等时，这种应对就是*对称策略*：从另一堆取同样多。
reply-mirrors-until = 两堆相等时，这种应对就是*对称策略*。一旦有一堆少于 2 颗，对方就改为只留下一颗棋子。
singles-go-singly = 只剩下单颗的棋子时，每一步都恰好取走一颗。
odd-singles-lose = 所以谁面对*奇数*颗，谁就会取到最后一颗而输掉。
leave-singles = *从 { $pile } 堆取 { $count } 颗*，留下 { $left } 个单颗的堆。
no-escape = 轮到的一方面对 { $count } 个单颗的堆，无法逃脱。
