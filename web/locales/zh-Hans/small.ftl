name = 小棋盘
about = 为两枚、三枚或四枚硬币设计你自己的暗号。

invitation = 为 { $n } 枚硬币设计暗号
task = 一枚硬币下藏着[钥匙](#key)。你翻转*一枚*硬币，告诉兔子它在哪里。每条线是一次翻转。
goal = 让 { $count } 种摆法都得到 ✓
need-must-flip = 从一种摆法翻一次，就能让兔子去找*任何一枚硬币*，它就得到 ✓。
need-may-pass = 翻一次或者不翻，就能让兔子去找*任何一枚硬币*，它就得到 ✓。

first-step = 看到每种摆法时，我该去哪枚硬币下面找？*点一个问号*告诉我。
tap-again = 再点一次换到下一格。
impossible = { $n } 枚硬币时，任何暗号都不行
blue = 蓝色表示“钥匙在左边”。每种摆法有 3 种翻法，对应 3 个位置，所以必须*恰好一种*通向蓝色。
proof = *点摆法*把它变成蓝色。每种通向蓝色的翻法给一个圆点。
blue-dots = { $blue } 种蓝色：*{ $dots } 个点*
dots-needed = 我们需要 { $count } 个圆点，每种摆法一个。
in-threes = 每个蓝色摆法给 { $n } 个。*{ $n } 个 { $n } 个地加，凑不成 { $count }。*
works = *✓ 成功了！*你总能让我找到钥匙。
try-search = 到底能不能做到？
try-passing = 如果可以不翻呢？
try-flipping = 再试试必须翻转
try-squares = 再试试 { $n } 枚硬币
try-sizes = 看看哪些格数可行

wins-all = 这个暗号在全部 { $cases } 种情况下都能赢
wins-some = 这个暗号能赢 { $cases } 种情况中的 { $won } 种
always-a-reply = 无论看守怎样摆硬币、藏钥匙，翻币者都有办法应对。
warden-wins = 看守摆出*“{ $board }”*，把钥匙藏在 *{ $key }* 号格下，就赢了。翻币者只能留下“{ $boards }”，没有一种表示 { $key }。


now-means = “{ $board }”表示 { $key }。
means-nothing = “{ $board }”没有含义。
found = 可行的暗号：{ $count } 种。

view = 视图
square = 正方形
cube = 正方体
four-cube = 超立方体
table = 表格
which-sizes = 几格可行？
coins = 硬币数
flipper = 翻币者
must-flip = 必须翻转
may-pass = 可以不翻
clear = 清空

replies = 翻币者对每种摆法和钥匙位置的应对
board = 摆法
meaning = 表示
key = 钥匙在 { $key }
flip = 翻 { $square } 号
pass = 不翻
lost = *✕ 输*

known = 试试已知的暗号
xor = 异或
    .about = 像在大棋盘上那样，把正面的格号[异或](#xor)起来。
    .about-three = 把格子编为 1、2、3，再把正面的编号异或起来。结果 1、2、3 分别表示 0、1、2 号格。多出来的结果 0 也表示 0 号格。
same = 相同还是不同
    .about = 两枚硬币相同表示 0，不同表示 1。分别试试“可以不翻”和“必须翻转”。
odd-one-out = 与众不同
    .about = 全都相同表示 0。与众不同的那枚在中间表示 1，在某一端表示 2。分别试试“可以不翻”和“必须翻转”。
modulo = 模 n 加法
    .about = 把正面的格号加起来，除以格数，取余数。但翻转一次可能是减，而不是加。

searching = 正在搜索……已找到 { $count } 种。
out-of-must-flip = 种暗号可行（共 { $count } 种，必须翻转）。
out-of-may-pass = 种暗号可行（共 { $count } 种，可以不翻）。
previous = 上一个
showing = 正在显示第 { $index } 种，共 { $count } 种。

argument = 为什么只有 2 的幂才可行
which-work = 选一个格数，看看有没有可行的暗号。
to-boards = 回到摆法
size = 格数
one-flip = 共有 { $power } 种摆法。每种有 { $n } 种翻法，要指出 { $n } 个位置，所以每个位置*恰好一种*。
share-out = 设蓝色摆法表示 0 号格。每种蓝色摆法可由 { $n } 种摆法翻一次得到，所以需要 *{ $power } ÷ { $n }* 种。
divides = { $power } ÷ { $n } = *{ $count }*，是整数。大棋盘的暗号在这里可行。
does-not-divide = { $power } ÷ { $n }，商 { $count }，*余 { $remainder }*。不能只给一种摆法的一部分涂色，所以*任何暗号都不行*。
passing-still-works = 如果翻币者可以不翻，{ $n } 格仍然可行。
passing-works = 如果翻币者可以不翻，{ $n } 格就可行了：从 1 开始给格子编号，用“不翻”代替 0 号格。
passing-fails = 即使翻币者可以不翻，已知 { $n } 格也不可行（OEIS A157887）。
passing-unknown = 如果翻币者可以不翻，这个论证就不适用了，我们对 { $n } 格不下结论。
