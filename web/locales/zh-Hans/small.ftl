name = 小棋盘
about = 为两枚、三枚或四枚硬币设计你自己的暗号。

invitation = 为 { $n } 枚硬币设计一个策略
task = 这是 { $n } 枚硬币的全部 { $count } 种摆法。每条连线是一次翻转。无论从哪种摆法出发，翻币者都必须能指出任意一个格子。

first-step = 我只看得到硬币。*点任意一种摆法*，告诉我它表示哪个格子。再点一次，就换成下一个格子。
still-blank = 还有 *{ $count } 种摆法*没有含义。点一种摆法，给它规定含义，或者改变含义。
beaten = 每种摆法都有含义了，但看守还是能赢。从翻币者能留下的摆法中选一种，改变它的含义。
impossible = 谁也做不到：有 { $n } 个格子时，*任何策略都不行*。如果允许我不动硬币呢？
works = *成功了！*无论看守把钥匙藏在哪里，硬币都能指出来。
try-search = 到底能不能做到？
try-passing = 允许翻币者不翻
try-flipping = 再试试必须翻转
try-squares = 再试试 { $n } 格
try-sizes = 看看哪些格数可行

wins-all = 这个策略在全部 { $cases } 种情况下都能赢
wins-some = 这个策略能赢 { $cases } 种情况中的 { $won } 种
always-a-reply = 无论看守怎样摆硬币、藏钥匙，翻币者都有办法应对。
not-yet = 看守摆出*“{ $board }”*，把钥匙藏在 *{ $key }* 号格下。翻币者能留下“{ $boards }”。其中还没有哪一种表示 { $key }。
warden-wins = 看守摆出*“{ $board }”*，把钥匙藏在 *{ $key }* 号格下，就赢了。翻币者只能留下“{ $boards }”，没有一种表示 { $key }。

means = 表示

now-means = “{ $board }”表示 { $key }。
means-nothing = “{ $board }”没有含义。
found = 可行的策略：{ $count } 种。

view = 视图
square = 正方形
cube = 正方体
four-cube = 超立方体
table = 表格
which-sizes = 几格可行？
squares = 格数
flipper = 翻币者
must-flip = 必须翻转
may-pass = 可以不翻
clear = 清空

replies = 翻币者对每种摆法和钥匙位置的应对
board = 摆法
meaning = 表示
key = 钥匙在 { $key }
turn = 翻 { $square } 号
pass = 不翻
lost = *✕ 输*

known = 试试已知的策略
xor = 异或
    .about = 像在大棋盘上那样，把正面的格号异或起来。
    .about-three = 把格子编为 1、2、3，再把正面的编号异或起来。结果 1、2、3 分别表示 0、1、2 号格。多出来的结果 0 也表示 0 号格。
same = 相同还是不同
    .about = 两枚硬币相同表示 0，不同表示 1。分别试试“可以不翻”和“必须翻转”。
odd-one-out = 与众不同
    .about = 全都相同表示 0。与众不同的那枚在中间表示 1，在某一端表示 2。分别试试“可以不翻”和“必须翻转”。
modulo = 模 n 加法
    .about = 把正面的格号加起来，除以格数，取余数。但翻转一次可能是减，而不是加。

how-many = 有多少种策略可行？
searching = 正在搜索……已找到 { $count } 种。
out-of-must-flip = 种可行（共 { $count } 种，翻币者必须翻转）。
out-of-may-pass = 种可行（共 { $count } 种，翻币者可以不翻）。
previous = 上一个
showing = 正在显示第 { $index } 种，共 { $count } 种。

argument = 为什么只有 2 的幂才可行
size = 格数
one-neighbour = 共有 { $power } 种摆法。从每一种出发，翻币者能得到另外 { $n } 种，而钥匙有 { $n } 个可能的位置。所以每个位置必须*恰好由一种*相邻的摆法来表示。
share-out = 任选一个钥匙位置。每种摆法都恰好与一种表示它的摆法相邻，而每种表示它的摆法都与 { $n } 种摆法相邻。所以表示它的摆法有 *{ $power } ÷ { $n }* 种。
divides = { $power } ÷ { $n } = *{ $count }*，是整数。可行的策略是存在的，异或就是一种。
does-not-divide = { $power } ÷ { $n }，商 { $count }，*余 { $remainder }*。摆法的种数不是整数，所以*任何策略都不行*。只有 2 的幂才能整除 2 的幂。
passing-still-works = 如果翻币者可以不翻，{ $n } 格仍然可行。
passing-works = 如果翻币者可以不翻，{ $n } 格就可行了：从 1 开始给格子编号，用“不翻”代替 0 号格。
passing-fails = 即使翻币者可以不翻，已知 { $n } 格也不可行（OEIS A157887）。
passing-unknown = 如果翻币者可以不翻，这个论证就不适用了，我们对 { $n } 格不下结论。
