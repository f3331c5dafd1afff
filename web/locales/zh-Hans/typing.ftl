use-this = 就用这个
copy = 复制
draft-kept = 这是你之前输入的，还没有使用。如果不要了，请清空输入框再关闭。
skipped = 已把{ $titles }当作标题跳过。
more-lines = 另外 { $count } 行
too-long = 文字太长了，最多 { $limit } 个字符。

no-coins = 没有输入任何内容。正面写“正”，反面写“反”。
not-a-coin = 第 { $row } 行第 { $place } 个位置的{ $found }不是硬币。请用“正”和“反”，或者 1 和 0。
mixed-coins = 第 { $row } 行第 { $place } 个位置的{ $found }与前面硬币的写法不同。请只用“正”和“反”，或者只用 1 和 0，不要带行号、列号。
empty-square = 第 { $row } 行第 { $place } 个单元格是空的。每个格子都要有硬币，反面也要写。
counted-coins = { $count } 枚硬币
short-row = 第 { $row } 行太短：有 { counted-coins }，应为 { $expected } 枚。
long-row = 第 { $row } 行太长：有 { counted-coins }，应为 { $expected } 枚。
one-coin-or-two = { $found }是一枚硬币还是两枚？请用“正”和“反”来写。
which-is-heads = 哪个符号表示正面，{ $first } 还是 { $second }？
between-sizes = 这里有 { counted-coins }。最接近的可用枚数是 { $below } 和 { $above }。
too-many-coins = 这里有 { counted-coins }。最多只能有 { $below } 枚。
too-few-coins = 这里有 { counted-coins }。至少要有 { $above } 枚。

counted-bits = { $count } 位
read-bits = 已读入 { counted-bits }。
no-bits = 没有输入任何内容。请用 0 和 1 写出各位。
only-bits = 请用 0 和 1 写出各位，中间用空格隔开，或者连着写。
not-a-bit = 第 { $row } 行第 { $place } 个位置的{ $found }不是二进制数字。请用 0 和 1。
empty-bit = 第 { $row } 行第 { $place } 个单元格是空的。每个单元格都要有 0 或 1。
uneven-bits = 第 { $row } 行有 { counted-bits }，应为 { $expected } 位。
not-so-many-bits = 这里有 { counted-bits }，应为 { $expected } 位。
bits-between = 这里有 { counted-bits }，应为 { $lowest } 到 { $highest } 位。
several-rows = 这里有 { $rows } 行带名称的内容。请只保留你要的那一行。
not-in-threes = 这里有 { counted-bits }，位数不是 3 的倍数。
not-a-block = 算上奇偶校验位，这是 { $rows } × { $columns } 的数据块。行数必须是 2 到 16，列数也必须是 2 到 16。

no-piles = 没有输入任何内容。请写出各堆的棋子数，例如 3, 5, 7。
not-a-pile = { $found }不是棋子数。请只用数字，例如 3, 5, 7。
not-whole = { $found }不是整数。
negative = 棋子数不能是负数：{ $found }。
thousands = { $found }是一堆还是两堆？如果是一堆，数字之间不要加任何符号；每堆的棋子数都不要在前面补 0。
one-pile-or-two = { $found }是一堆还是两堆？请写整数，中间用空格隔开。
empty-pile = 第 { $place } 堆是空单元格。空堆请写 0。
which-column = 这个表格有多行多列数字。请只保留写着各堆数量的那一行或那一列。
odd-label = { $found } 是一堆吗？它的名称和其他的不一样。请删掉它，或删掉所有名称。
pile-too-large = { $found }太大了。每堆最多 { $limit } 颗。
too-many-piles = 这里有 { $count } 堆，最多只能有 { $limit } 堆。
no-tokens = 没有棋子。至少要有一堆不是空的。

bad-link = 未能打开这个链接：{ $name } 不能是{ $found }。
damaged-link = 未能打开这个链接：它被截断或改动过。
not-from-link = 下面显示的内容不是来自这个链接。
not-one-of = 它必须是 { $values }。
not-between = 它必须是 { $lowest } 到 { $highest } 的整数。
not-a-group = 它必须是 2 的幂，并且小于格数。
not-meanings = 它必须为每种摆法给出一个格号或 x。
newer-version = 它是由更新版本的 Parity Lab 生成的。请联网后刷新本页。
not-in-first-version = 链接里还写着 v=1，而那个版本只有前八种题型和难度 1 到 3。请改为 v=2。
repeated = 它在链接里出现了两次，而且值不同。
contradiction = 它与链接的其余部分不符。
bad-move = 第 { $turn } 步不符合规则。A1 表示从第一堆取一颗棋子。
