row-heads = 1 的个数
reminder = 只数 1。带数字的标记条标出了各组：标记条上写着 2 的所有行或列，合起来就是“2”组。
board-described = 共 { $squares } 格。1 所在的格号：{ $heads }
