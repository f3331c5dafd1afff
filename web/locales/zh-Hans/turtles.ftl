name = 翻海龟
mock = 假海龟
about = 翻转海龟，找出藏在这一排里的尼姆游戏。
turning-rule = 把一只*站着*的海龟翻过去。还可以翻转编号更小的任意*一只*。
mock-rule = 把一只*站着*的海龟翻过去。还可以翻转编号更小的任意*一只或两只*。
last-move-wins = 谁走完后*没有海龟站着*，谁就赢。
who-can-win = { $is-mock ->
    [yes] 假海龟：谁能赢？
   *[no] 翻海龟：谁能赢？
}
verdict = { $nim-sum ->
    [0] 各堆的[尼姆和](#nim-sum)是 *{ $nim-sum }*。无论怎么走都会改变它，对方就能赢。
   *[other] 各堆的[尼姆和](#nim-sum)是 *{ $nim-sum }*。要赢，就使它变成 0。
}

how-to-move = *点一只站着的海龟。*
example = 走法示例
how-to-finish = { $has-room ->
    [yes] 按*翻转*，或先再点一只编号更小的海龟。
   *[no] 现在按*翻转*。
}
pick-a-larger = 现在点一只编号大于 { $turtle } 的*站着*的海龟。
flip = { $turtles ->
    [0] 翻转
   *[other] 翻转 { $turtles }
}
flipped = { $player ->
    [first] 玩家 1 翻转了 { $turtles } 号海龟。
    [second] 玩家 2 翻转了 { $turtles } 号海龟。
    [you] 你翻转了 { $turtles } 号海龟。
   *[computer] 电脑翻转了 { $turtles } 号海龟。
}
none-picked = 请先点一只站着的海龟。
too-many = 每一步最多翻转 { $count } 只海龟。再点一次可以取消选择。
not-standing = 海龟 { $turtle } 仰躺着。所选海龟中编号最大的必须站着。
show-turtles = 海龟
show-piles = 堆
working = 解题过程
to-win-flip = 要赢，就翻转
try-longer = 试试 { $count } 只海龟
try-mock = 试试假海龟

piles-are = { $is-mock ->
    [yes] 每只站着的海龟都相当于它上方的*尼姆堆*。把颗数写成[二进制](#binary)。它们有什么共同点？
   *[no] 5 号海龟站着，就相当于 5 颗的*尼姆堆*。点一只海龟，观察各堆的变化。
}
like-taking-all = 这相当于把 { $size } 颗的一堆全部取走。
like-taking = 这相当于从 { $size } 颗的一堆里取 *{ $count }* 颗，留下 { $left } 颗。{ $cancels ->
    [yes] 原来已经有 { $left } 颗的一堆，而相等的两堆互相*抵消*。
   *[no] 站起来的海龟就是变小了的那一堆。
}
like-mock = 这对尼姆和的影响，就像把 { $size } 颗的一堆减少到 *{ $left }* 颗一样。
numbered = { $turtle } 号海龟

row = 一排海龟
spoken = { $is-standing ->
    [yes] { $turtle } 号海龟，站着
   *[no] { $turtle } 号海龟，四脚朝天
}
with-pile = { $turtle } 号海龟，站着，相当于 { $value } 颗的一堆
standing = { $turtles ->
    [0] 没有海龟站着。
   *[other] { $turtles } 号海龟站着。
}
nim-sum-is = 尼姆和是 *{ $nim-sum }*。
would-have-won = 当时翻转 { $turtles } 号海龟就能赢。

rules = 规则
random-row = 随机摆一排，只数
type-row = 也可以输入这一排
typing-help = 例如 反反正反正反正，“正”表示站着。最多 32 只。
read = 已读入 { $count } 只海龟。
last-wins-only = 海龟游戏只在走最后一步的人赢的规则下给出解法。

needs-turtles = 这个游戏的一排要有 { $count } 只海龟。
hunt-name = 必败排列
hunt-headline = 找出 { $count } 种必败排列
none-standing = 无
shelf = *{ $count }* 只站着
how-to-hunt = 摆出[必败的一排](#losing-position)，让下一个走的人输。例如，*点* { $turtles } 号*海龟*。
the-game = 规则是这样的。
test-row = 检验这一排
found-so-far = 已找到 *{ $count } / { $total }*
refuted = 轮到的一方翻转 *{ $turtles }* 号海龟就能赢。这样留下的一定是哪种排列？
make-that-move = 就走这一步
found = { $is-empty ->
    [yes] 没有海龟站着，就无步可走。
   *[no] 从这里无论怎么走，对方都有办法应对。
}你已找到 *{ $total } 种中的 { $count } 种*。
far-apart = 任意两排至少有 *{ $count }* 只海龟不同。这能用在哪里？
all-hamming = { $is-mock ->
    [yes] 这 { $total } 种排列中，有 { $count } 种能通过[扩展汉明码](#hamming-code)的全部校验。它们恰好就是这种编码的所有数据块。
   *[no] 这 { $total } 种排列中，有 { $count } 种能通过[汉明码](#hamming-code)的全部校验。它们恰好就是这种编码的所有数据块。
}
check-as-block = 把一排当作汉明码来校验
