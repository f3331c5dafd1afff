no-coins = 没有输入任何内容。每枚硬币写 1 或 0。
not-a-coin = 第 { $row } 行第 { $place } 个位置的{ $found }不是硬币。请用 1 和 0。
mixed-coins = 第 { $row } 行第 { $place } 个位置的{ $found }与前面硬币的写法不同。请只用 1 和 0，不要带行号、列号。
empty-square = 第 { $row } 行第 { $place } 个单元格是空的。每个格子都要有硬币，显示 0 也要写。
one-coin-or-two = { $found }是一枚硬币还是两枚？请用 1 和 0 来写。
which-is-heads = 哪个符号表示 1，{ $first } 还是 { $second }？
