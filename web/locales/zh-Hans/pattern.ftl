name = 找规律
about = 给尼姆游戏的胜败涂色，再检验你的判断。
headline = 面对哪些堆你必败？
for-the-mover = 你先走。

chart = 胜败图
strip-axis = 每个方格是一堆棋子。
grid-axes = 方格 3,5 表示 A 堆 3 颗、B 堆 5 颗。
third-is = C 堆有 *{ $size }* 颗。
third-pile = 选择 C 堆的颗数。
pile-of = { $pile } 堆有 { $size } 颗
win = 必胜
loss = 必败
blank = 空白
win-letter = 胜
loss-letter = 败
summary = C 堆有几颗时必败
corner = A \ B

how-to = { $is-strip ->
    [yes] 箭头表示每一步能走到哪里。从 0 开始，*点出每个*让你[必败](#losing-position)的堆。
   *[no] 虚线方格走一步就能到。从左上角开始，*点出每个*让你[必败](#losing-position)的方格。
}
you-say = { $wins ->
    [yes] 你认为 *{ $piles }* 必胜。那就必须有一种走法能走到必败局面。
   *[no] 你认为 *{ $piles }* 必败。那就不能有任何走法能走到必败局面。
}
nothing-yet = 还没有涂色。请先点一个方格。
right-so-far = *✓ 目前都对。*还有 { $count } 个方格空着。
ended = { $wins ->
    [yes] 到了 *{ $piles }*，就无步可走了。最后一步是我走的，所以你赢了。
   *[no] 到了 *{ $piles }*，就无步可走了。最后一步是我走的，所以你输了。
}
can-win = 面对 *{ $piles }*，你能赢：*从 { $pile } 堆取 { $count } 颗*。这样留给我的是 { $left }，是必败局面。
cannot-win = 面对 *{ $piles }*，你无论怎么走，留给我的都是必胜局面。
answered-by = 如果你留下 { $left }，我就*从 { $pile } 堆取 { $count } 颗*。
would-be-last = 如果你留下 { $left }，最后一步就是你走的。
finished = *✓ 全对。*
notice-strip = 看看必败局面之间的间隔。跟别人说说，这条方格带接下去是什么样的。
notice-grid = 必败局面都在什么位置？如果加入第三堆，会怎样？
notice-sheet = 把这张方格图和其他几张比一比。你能猜出下一张吗？
notice-summary = 表中是使每一对 A、B 成为必败局面的最小的 C 堆。你发现了什么？
notice-binary = 表中是使每一对 A、B 成为必败局面的 C 堆。把 A、B、C 写成[二进制](#binary)，上下对齐。你发现了什么？

claim = { $wins ->
    [yes] 你认为面对 *{ $piles }*，轮到的一方必胜，所以你先走。
   *[no] 你认为面对 *{ $piles }*，轮到的一方必败，所以电脑先走。
}
claim-holds = 你战胜了从不失误的对手，所以*你的判断成立*。
claim-fails = 怎么走都赢不了，所以*你的判断错了*。
claim-unsettled = 你错失了胜机，所以这一局说明不了问题。

colour-as = 涂成
a-loss = 必败
a-win = 必胜
rest-are-wins = 其余都是必胜
test-it = 和电脑对战，检验这个判断
back-to-chart = 返回你的胜败图
piles = 堆数
fresh-chart = 换一种规则会新开一张胜败图。按“撤销”可以找回原来的。
try-two = 试试两堆
try-three = 试试三堆
next-grid = 下一张方格图
not-marks = 它必须是至多 { $limit } 个字母：w 表示必胜，l 表示必败，x 表示空白。
