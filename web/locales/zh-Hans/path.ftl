name = 学习
invite = 扫码学会这个魔术
    .opens = 打开时不带你的答案和进度。

title = 学会这个魔术
    .about = 从两枚硬币开始，最后逃出整个棋盘。
start = 开始
carry-on = 继续
done = 已完成
kept = 你的进度只保存在这台设备上。
not-kept = 这个浏览器可能记不住你的进度。
start-afresh = 不是你？从头开始
restore = 恢复原来的进度
see-escape = 回顾你的逃脱
practice = 练习
    .about = 硬币、二进制和尼姆游戏的小题
glossary = 词汇表
invent = 发明一套暗号
    .about = 你能赢过看守吗？
two = 两枚硬币
    .about = 发出信号 0 或 1
four = 四枚硬币
    .about = 奇数还是偶数？
cards = 数字卡片
    .about = 用 8、4、2、1 凑数
eight = 八枚硬币
    .about = 各组加起来是一个数
sixteen = 十六枚硬币
    .about = 少一点帮助，试试看
chessboard = 整个棋盘
    .about = 从看守手里逃脱
two-piles = 尼姆游戏：两堆
    .about = 照着取，就能赢
three-piles = 尼姆游戏：三堆
    .about = 战胜完美的对手
ask-code = 发明一套暗号，找到钥匙
invent-how = 狐狸翻一枚硬币，告诉我钥匙在哪里。在每个棋盘上，*点一个问号*，告诉我去哪里找。
code-goal = 让 4 个棋盘都得到 ✓
code-tick = 狐狸翻一次就能让兔子去*任意一格*，这个棋盘就得到 ✓。
one-flip = 翻一次
look-under = 如果硬币是 { $coins }，就选 { $square } 号格
test-code = 试试我的暗号
tell-me = 告诉我一套暗号
code-unfinished = 有的棋盘上还没有钥匙。请在每个棋盘上点一个格子。
code-beaten = *✕ 我赢了！*我摆出*{ $coins }*，把钥匙藏在 *{ $key }* 号格下。翻一枚只能得到{ $left }或{ $right }，它们都让兔子选 { $square } 号格。改一改你的暗号吧。
code-works = *✓ 我赢不了你的暗号！*
code-reads = { $square ->
    [0] 它只看*左边的硬币*。另一枚是备用的，可以随便翻。
   *[other] 它只看*右边的硬币*。另一枚是备用的，可以随便翻。
}
code-told = 兔子只看*右边的硬币*。它不对，我就翻它；它已经对了，我就翻另一枚。

map = 地图
task-count = 任务 { $task }/{ $tasks }
skip = 跳过
skip-for-good = 跳过（不能返回）
show-me = 做给我看
rub-out = 擦掉
one-more = 再来一道这样的
try-another = 换一道试试
odd-is-one = 奇数：写 1
even-is-zero = 偶数：写 0
yes-is-one = 是：写 1
no-is-zero = 否：写 0
note-heads = “{ $group }”组的正面？
note-key = 钥匙在“{ $group }”组？
note-change = 要改变“{ $group }”组？
row-board = 棋盘
row-board-before = 翻转前
our-code = 右边的硬币表示
you = 你
your-turn = 轮到你
warden = 看守

ask-guess = 钥匙在哪里？
ask-flip = 你要翻转哪枚硬币？
ask-lit = 数一数高亮的正面。奇数还是偶数？
ask-heads = “{ $group }”组的正面：奇数还是偶数？
ask-key = 钥匙在“{ $group }”组里吗？
ask-change = “{ $group }”组需要改变吗？
ask-bundles = { $value } 颗的捆：有奇数个还是偶数个？
ask-cards = 用卡片凑出 { $number }
ask-move = 你要怎么取？
wardens-move = 看守正在思考……
you-win = 你赢了！

two-signal = 从现在起，我们的暗号只看*右边的硬币*：[正面](#heads)表示 1，[反面](#tails)表示 0。点出钥匙所在的格子。
    .again = 硬币换了，暗号不变。*右边的硬币*表示几？点那个格子。
two-flip = 现在你是[翻币者](#flipper)。钥匙在 *{ $key }* 号格下。翻转*一枚硬币*，让右边的硬币表示 { $key }。
two-must-flip = 钥匙在 *{ $key }* 号格下。你*必须*翻转一枚硬币。翻完后，右边的硬币要表示 { $key }。
four-row = 钥匙在*最下面一行*吗？数一数这一行的正面。[奇数](#odd)表示在，[偶数](#even)表示不在。0 是偶数。
four-column = 再看*右边一列*。奇数表示钥匙在这一列。
four-groups = 最下面一行是*“2”*[奇偶组](#group)，右边一列是*“1”组*。数一数高亮的正面。
four-flip = 棋盘表示 *{ $says }*，可钥匙在 *{ $key }* 号格下。最后只有钥匙所在的组为奇。是哪些组？
    .again = 棋盘表示 *{ $says }*。翻一枚硬币，要让它表示 *{ $key }*。先看钥匙在哪些组里。
cards-first = 点开卡片，使它们加起来等于这个数，再按*检查*。
cards-biggest = 从*不超过这个数的最大卡片*开始，再凑剩下的。
cards-binary = 只翻开卡片 4，就写作 *0100*：1 表示翻开，0 表示扣着。这就是[二进制](#binary)。
eight-groups = 每个[奇偶组](#group)就像一张卡片：为奇就是翻开。数一数高亮的正面。
eight-bars = 现在没有高亮了。数一数与*实心标记条*对齐的正面。
eight-flip = 钥匙在 *{ $key }* 号格下。先读棋盘：从高亮的组数起。
sixteen-groups = 四个[奇偶组](#group)，就像那四张卡片。点表中某一组的名字，就能让它高亮。
sixteen-guess = 现在这张表只用来做记录。点出钥匙所在的格子，再按*检查*。
sixteen-flip = 钥匙在 *{ $key }* 号格下。哪些组需要改变？点要翻的硬币，再按*检查*。
escape-as-guesser = 64 个格子，没有任何帮助！[猜测者](#guesser)，有本事就找到我的钥匙。点它的格子，再按*检查*。
escape-as-flipper = 我的钥匙在 *{ $key }* 号格下。[翻币者](#flipper)，点一枚硬币，再按*检查*。兔子找得到吗？
nim-rules = 从一[堆](#pile)里*想取几颗就取几颗*：点那个数。*取到最后一颗的人赢*。
nim-again = 换了两堆。不用提示，你还能赢吗？
nim-bundles = 5 颗的一堆，就是 4 颗的一[捆](#bundle)加 1 颗的一捆。秘诀是：让每种大小的捆都剩下*偶数*个。
    .again = 再数一数每种大小的捆。表中的一个 1 就是一捆。
nim-game = 现在来玩完整的一局。你每走一步，都要让*每一列都为偶*。表中会显示你这一步走完后的样子。
nim-alone = 不分捆，也没有表！我从不犯错。不过，你先走……

count-lit = 现在数一数高亮的*“{ $group }”组*里有几个正面。
follow-bar = 现在顺着*“{ $group }”组*的标记条来数。
about-key-row = 接下来看钥匙。*{ $key }* 号格在哪一组里，就给哪一组写 1。
about-change-row = 比较这一列的两个数字。如果*不同*，这一组就需要改变。
next-wrong-note = 这一处记录也要再看看。
other-role = { $was-guesser ->
    [yes] 要获得自由，你还得作为*翻币者*成功一次。
   *[no] 要获得自由，你还得作为*猜测者*成功一次。
}
next-column = 再看*“{ $group }”列*。
four-where = { $square ->
    [0] 钥匙*不在*最下面一行，也*不在*右边一列。
    [1] 钥匙*不在*最下面一行，但*在*右边一列。
    [2] 钥匙*在*最下面一行，但*不在*右边一列。
   *[other] 钥匙*在*最下面一行，也*在*右边一列。
}只有一个格子符合。
add-these = { $groups ->
    [0] 没有哪一组为奇。点不在任何组里的那个格子。
    [1] 只有*“{ $groups }”组*为奇。它的位值就是[棋盘的数](#board-number)。点那个格子。
   *[other] *“{ $groups }”组*为奇。加起来就是[棋盘的数](#board-number)。点那个格子。
}
add-odd-groups = 把*为奇*的各组的位值加起来，选出那个格子。
flip-the-one = 翻转一枚硬币，它所在的每一组都会改变。{ $groups ->
    [0] 请翻转*不在任何组里*的那枚硬币。
   *[other] 请翻转在*“{ $groups }”组*里、又不在其他组里的那枚硬币。
}
add-changes = 把需要*改变*的各组的位值加起来，翻转那个格子的硬币。
make-even = 让*每一列都为偶*。从一堆里选一些棋子，先看看表，再取走。
your-move = 轮到你了。

lit-squares = 高亮的是 { $first } 号格和 3 号格。
hint-heads = 我给那里的正面编了号。
hint-key = { $key } 号格在其中吗？
hint-change = 看看*“{ $group }”列*最上面的两个数字。一个 1 和一个 0 是不同；两个 1 或两个 0 是相同。
hint-bundles = 数一数表中带底色的那一列有几个 1。每个 1 是 { $value } 颗的一捆。0 是偶数。
hint-two-guess = { $says ->
    [0] 右边的硬币在 1 号格。它上面写着*反*，是反面。正面表示 1，反面表示 0。
   *[other] 右边的硬币在 1 号格。它上面写着*正*，是正面。正面表示 1，反面表示 0。
}
hint-two-flip = 右边的硬币现在表示 *{ $says }*，而它必须表示 *{ $key }*。如果它已经对了，就翻转另一枚。
hint-four = 最下面一行是 2 号格和 3 号格。右边一列是 1 号格和 3 号格。
hint-square = { $groups ->
    [0] 哪个格子不与任何标记条对齐？
   *[other] 把*“{ $groups }”组*的位值加起来。那个格子与所有实心标记条对齐，而不与其他标记条对齐。
}
hint-cards = 能用的最大卡片是 *{ $value }*。还差 { $number } 要凑。
hint-two-piles = 我的秘诀是：让两堆*一样多*。从较多的一堆里取。
hint-pile = 个数为奇数的捆中，最大的是 *{ $value }* 颗的，*{ $pile }* 堆就有这样一捆。从这一堆里取，直到每一列都为偶。

right = *✓ 对了。*
wrong = *✕ 不太对。*
now-without-help = 现在不靠帮助，自己试一道。
right-group = *✓ “{ $group }”组答对了。*
buttons-first = 请先用下面的*两个按钮*回答。
card-first = 请先翻开一张卡片。
square-first = 请先在棋盘上选一个格子。
move-made = 你已经走过了。
warden-took = 看守从 { $pile } 堆取了 { $count } 颗。
slip-heads = { $count ->
    [0] 高亮的部分里*没有*正面，而 0 是偶数。再试一次。
    [1] 只数正面，高亮的部分里只有 *{ $count }* 个。我给它编了号。再试一次。
   *[other] 只数正面，高亮的部分里有 *{ $count }* 个。我给它们编了号。再试一次。
}
slip-key = { $is-in ->
    [yes] 钥匙所在的 { $key } 号格在高亮的“{ $group }”组*里面*。再试一次。
   *[no] 钥匙所在的 { $key } 号格在高亮的“{ $group }”组*外面*。再试一次。
}
slip-change = { $differ ->
    [yes] 在“{ $group }”列，棋盘和钥匙的数字*不同*。再试一次。
   *[no] 在“{ $group }”列，棋盘和钥匙的数字已经*相同*。再试一次。
}
slip-bundles = { $count ->
    [0] *没有*哪一堆含有 { $value } 颗的捆，而 0 是偶数。再试一次。
    [1] 只有 *{ $count }* 堆含有 { $value } 颗的捆。再试一次。
   *[other] 有 *{ $count }* 堆含有 { $value } 颗的捆。再试一次。
}

miscounted = { $is-odd ->
    [yes] 我给“{ $group }”组里的正面编了号：*{ $count }* 是奇数。
   *[no] 我给“{ $group }”组里的正面编了号：*{ $count }* 是偶数。
}
keys-coin = 这是钥匙上面的那枚硬币，可是兔子看不到你翻的是哪一枚。
said-square = 这是棋盘现在表示的那个格子。
head-count = 这是整个棋盘上正面的个数。要一组一组地数。
backwards = 你是不是把数字读反了？位值为 1 的那一位在右边。
added-rows = 你是不是把两个数相加了？应该逐位比较。
added-squares = 你是不是把正面的格号加起来了？应该把为奇的各组的位值加起来。
would-say = 翻转 { $square } 号格，棋盘会表示 { $says }。
cards-make = 你的卡片凑出的是 *{ $number }*。看看标出的那张卡片。
cards-backwards = 你的卡片左右弄反了，所以凑出的是 *{ $number }*。
left-one-pile = 现在看守可以把另一堆全部取走，就赢了。
left-unequal = 两堆不一样多。现在看守可以让它们一样多，然后每一步都照着你取。
left-odd = 这样*“{ $groups }”列*为奇，看守就能赢了。

two-reads = { $says ->
    [0] 只看右边的硬币。它是反面，所以钥匙在 *0* 号格下。
   *[other] 只看右边的硬币。它是正面，所以钥匙在 *1* 号格下。
}
two-flipped = { $key ->
    [0] 右边的硬币原来表示 1。把它翻成反面，就表示 *0*。
   *[other] 右边的硬币原来表示 0。把它翻成正面，就表示 *1*。
}
two-spare = 右边的硬币已经对了，所以翻转另一枚。没有人看 0 号格，它是*备用*的。
four-found = 问两次奇偶，就能找到四个格子中的任意一个。
cards-sum = 要用的卡片是 { $sum }。用 1 和 0 写出来，就是 *{ $binary }*。
board-says = { $groups ->
    [0] 没有哪一组为奇，所以棋盘表示 *{ $says }*。
    [1] 只有“{ $groups }”组为奇，所以棋盘表示 *{ $says }*。
   *[other] “{ $groups }”组都为奇。{ $sum }，所以棋盘表示 { $says }。
}
flipped = { $groups ->
    [0] 0 号格不在任何组里，所以棋盘表示的仍是 *{ $key }*。
   *[other] 翻转 { $square } 号格改变了“{ $groups }”组。棋盘现在表示 *{ $key }*，正是钥匙的位置！
}
to-change = { $groups ->
    [0] 没有哪一组需要改变，所以翻 *{ $square }* 号格。
    [1] 只有“{ $groups }”组需要改变，所以翻 *{ $square }* 号格。
   *[other] “{ $groups }”组需要改变。{ $sum }，所以翻 { $square } 号格。
}
all-even = 每一列都为偶。看守无论怎么走，都会使某一列再变奇。
won-by-copying = 你取到了最后一颗棋子。两堆一样多时，你每一步都能照着取。
won-by-columns = 你让每一列始终为偶，所以取到了最后一颗棋子。
winning-move = 一种必胜走法是从 *{ $pile }* 堆取 *{ $count }* 颗。

escaped = 你逃出来了！
    .how = 你作为*猜测者*找到了钥匙，又作为*翻币者*留下了信号。全部 64 个格子，没有任何帮助！
    .tip = 最后一个提示：如果[棋盘的数](#board-number)已经对了，就翻转 0 号格。它不在任何组里。
perform = 表演给别人看
    .about = 你转过头去，让对方藏钥匙。电脑翻转一枚硬币，你来找钥匙。
on-to-nim = 去玩尼姆游戏
    .about = 用同样的道理，在游戏里赢过看守。
winner = 你战胜了完美的对手！
    .how = 棋盘和尼姆游戏的秘诀是同一个：看每一列*是奇还是偶*。
    .names = 给每个为奇的列写 1，这种运算叫作[异或](#xor)。在尼姆游戏中，这样表示的数就是[尼姆和](#nim-sum)。
play-nim = 和朋友玩尼姆游戏
    .about = 随意摆几堆，看看谁能赢。
back-to-map = 返回地图
