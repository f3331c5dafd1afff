name = 翻海龟
mock = 假海龟
about = 一个硬币游戏，其实是乔装的尼姆游戏。
turning-rule = 把一枚*正面*硬币翻成反面。愿意的话，还可以翻转它左边的任意*一枚*硬币，正反都行。
mock-rule = 把一枚*正面*硬币翻成反面。愿意的话，还可以翻转它左边的任意*一枚或两枚*硬币，正反都行。
last-move-wins = 谁走完后*不剩正面*，谁就赢。
who-can-win = { $is-mock ->
    [yes] 假海龟：谁能赢？
   *[no] 翻海龟：谁能赢？
}
verdict = { $nim-sum ->
    [0] 各正面对应的堆，尼姆和是 *{ $nim-sum }*。无论怎么走都会改变它，对方就有了必胜走法。
   *[other] 各正面对应的堆，尼姆和是 *{ $nim-sum }*。必胜走法要使它变成 0。
}

how-to-move = *选一枚正面硬币*，再选你想一起翻转的硬币。然后按这一排下面的按钮。
turn = { $coins ->
    [0] 翻转选中的硬币
   *[other] 翻转 { $coins } 号硬币
}
turned = { $player ->
    [first] 玩家 1 翻转了 { $coins } 号硬币。
    [second] 玩家 2 翻转了 { $coins } 号硬币。
    [you] 你翻转了 { $coins } 号硬币。
   *[computer] 电脑翻转了 { $coins } 号硬币。
}
no-coin = 请先选一枚正面硬币。
too-many = 每一步最多翻转 { $count } 枚硬币。再点一次已选的硬币，可以取消选择。
not-heads = { $coin } 号硬币是反面。选中的硬币里，最右边的一枚必须是正面。
show-coins = 硬币
show-piles = 堆
to-win-turn = 要赢，就翻转
try-longer = 试试 { $count } 枚硬币
try-mock = 试试假海龟

piles-are = { $is-mock ->
    [yes] 每个正面都相当于它上方的*尼姆堆*。把这些堆的棋子数写成二进制。它们有什么共同点？
   *[no] 5 号硬币是正面，就相当于 5 颗的*尼姆堆*。选一种走法，观察各堆的变化。
}
like-taking-all = 这相当于把 { $size } 颗的一堆全部取走。
like-taking = 这相当于从 { $size } 颗的一堆里取 *{ $count }* 颗，留下 { $left } 颗。{ $cancels ->
    [yes] 原来已经有 { $left } 颗的一堆，而相等的两堆互相*抵消*。
   *[no] 新出现的正面就是变小了的那一堆。
}
like-mock = 这对尼姆和的影响，就像把 { $size } 颗的一堆减少到 *{ $left }* 颗一样。
head = { $coin } 号正面

row = 一排硬币
coin = { $is-heads ->
    [yes] { $coin } 号硬币，正面
   *[no] { $coin } 号硬币，反面
}
head-with-pile = { $coin } 号硬币，正面，相当于 { $value } 颗的一堆
heads-on = { $coins ->
    [0] 没有正面。
   *[other] { $coins } 号硬币是正面。
}
nim-sum-is = 尼姆和是 *{ $nim-sum }*。
would-have-won = 当时翻转 { $coins } 号硬币就能赢。

rules = 规则
random-row = 随机摆一排，枚数
type-coins = 也可以输入硬币
typing-help = 例如“反反正反正反正”或 0010101。最多 32 枚，从 1 号硬币写起。
read = 已读入 { $count } 枚硬币。
last-wins-only = 海龟游戏只在走最后一步的人赢的规则下给出解法。

needs-coins = 这个游戏要用 { $count } 枚硬币来找必败排列。
hunt-name = 必败排列
hunt-headline = 找出 { $count } 种必败排列
how-to-hunt = 翻转硬币，摆出一种排列，使轮到的一方*必败*。
this-loses = 这种排列必败
refuted = 轮到的一方翻转 *{ $coins }* 号硬币就能赢。这样留下的一定是哪种排列？
make-that-move = 就走这一步
found = { $is-empty ->
    [yes] 没有正面，就无步可走。
   *[no] 从这里无论怎么走，对方都有办法应对。
}你已找到 *{ $total } 种中的 { $count } 种*。
far-apart = 其中任意两种，至少有 *{ $count }* 枚硬币不同。这个性质还能用在哪里？
all-hamming = { $is-mock ->
    [yes] 这 { $total } 种排列中，有 { $count } 种能通过*扩展汉明码*的全部校验。它们恰好就是这种编码的所有数据块。
   *[no] 这 { $total } 种排列中，有 { $count } 种能通过*汉明码*的全部校验。它们恰好就是这种编码的所有数据块。
}
check-as-block = 把最后一种排列当作汉明码数据块来校验
