name = 取 1、2 或 3 颗
    .about = 限制每一步能取的颗数。

allowed = 从一堆里取 *{ $amounts }* 颗。
last-move-wins = 谁走最后一步，谁就*赢*。
last-move-loses = 谁走最后一步，谁就*输*。
how-to-move = *点一颗带数字的棋子*，数字是几就取几颗。
how-many = 你要取*几颗*？
not-allowed = 每一步必须取 { $amounts } 颗。
unsolved = 限制颗数时，“取到最后一颗输”只适用于一堆的情形。有几堆时，靠 SG 值判断不了谁赢。
tokens-left = 还剩下棋子，但已经不够再走一步了。
several-piles = 多堆棋子

may-take = 每步可取
set = 确定
help = 最多 12 种颗数，例如 1, 3, 4 或 1-3。留空表示不限。
preset = { $setting }，取 { $amounts } 颗
try-next = { $count ->
    [1] 试试每步取 { $amounts } 颗
   *[other] 试试 { $count } 堆，每步取 { $amounts } 颗
}
none-given = 没有给出颗数。
unreadable = { $found }不是有效的颗数。请用 1 到 { $limit } 的整数，例如 1, 3, 4 或 1-3。
too-many = 这里有 { $count } 种颗数，最多只能有 { $limit } 种。

values = SG 值
what-worth = 每一堆的值是多少？
about-values = [SG 值](#grundy-value)为 2 的一堆，相当于 2 颗的尼姆堆。方格带说明了原因。
about-losing = 只有一堆时，从最小的堆开始往上推，找出必败的堆。
value-row = { $size } 颗的值
unbalanced = 各堆 SG 值的[尼姆和](#nim-sum)是 *{ $nim-sum }*。要赢，就使它变成 0。
balanced = 各堆 SG 值的[尼姆和](#nim-sum)是 *0*。无论怎么走都会改变它，对方就能赢。
lone-verdict = { $wins ->
    [yes] 面对 { $size } 颗，有一种走法能留给对方*必败*的一堆。
   *[no] { $size } 颗的一堆是*必败*的：无论怎么走，留给对方的都是必胜局面。
}
losing-piles = { $piles ->
    [0] 更小的堆都不是必败的。
    [1] 更小的堆中有一种是必败的：*{ $piles }* 颗。
   *[other] 更小的堆中，必败的有 *{ $piles }* 颗等。
}
lone-wins = 如果无论怎么走，留下的都是必胜局面，这一堆就是必败的。从 0 开始往上推。
work-upwards = 轮到你时无步可走，你就赢了。如果无论怎么走，留下的都是必胜局面，这一堆就是必败的。
lone-move = { $wins ->
    [yes] *取 { $count } 颗*，留下 { $left } 颗，是必败局面。
   *[no] 例如，取 { $count } 颗会留下 { $left } 颗，对方就必胜。
}
aim = 尼姆和是 { $nim-sum }。要使它变成 0，{ $pile } 堆的值必须从 { $value } 变成 { $value } 异或 { $nim-sum } = *{ $next }*。
reach-it = *取 { $count } 颗*，留下 { $left } 颗，它的值是 { $next }。{ $rises ->
    [yes] 这样值变大了，但同样管用。
   *[no] 一堆棋子总能一步变到任何更小的值。
}
value-must-change = 走一步之后，这一堆的值不可能和原来一样。所以一定有某一列变奇。
for-example = 例如，从 { $pile } 堆取 { $count } 颗，它的值就从 { $value } 变成 { $next }。

strip = SG 值方格带
build-them = 根据较小的堆，推出每一堆的 [SG 值](#grundy-value)。
strip-key = 上面是每堆的颗数，下面是它的值。
has-value = { $size } 颗的一堆，值是 { $value }。
no-value-yet = { $size } 颗的一堆还没有值。
definition = 如果走一步能到的值是 0、1、3，第一个没出现的数是 2，这一堆的值就是 2。
which-value = { $piles ->
    [0] *{ $size }* 颗的一堆无步可走，所以每个数都没有出现。它的值是多少？
    [1] *{ $size }* 颗的一堆可以变成 { $piles } 颗，对应的值是 *{ $values }*。第一个没出现的数是几？
   *[other] *{ $size }* 颗的一堆可以变成 { $piles } 颗，对应的值分别是 *{ $values }*。第一个没出现的数是几？
}
not-missing = { $value } 出现过：{ $left } 颗的一堆就是这个值。
not-smallest = { $value } 确实没有出现，但还有更小的数也没有出现。
repeats = { $size ->
    [0] 这些值*每 { $length } 个一循环*，永远如此。
   *[other] 从 { $size } 颗的一堆起，这些值*每 { $length } 个一循环*，永远如此。
}
own-value = 不限颗数时，一堆的值就是它的棋子数。
zero-loses = 只有一堆时，值为 0 就必败。有几堆时，用各堆的值代替棋子数。
values-are-for-last-wins = 这些值适用于走最后一步的人赢的游戏。
to-table = 把它们填进表里
fill-in = 填好其余的
find-the-pattern = 给胜败图涂色
