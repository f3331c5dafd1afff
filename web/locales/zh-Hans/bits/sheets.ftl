row-heads = 1 的个数
reminder = 只数 1。标着 2 的所有行或列，合起来就是“2”奇偶组。为奇的组写 1，为偶的组写 0。
board-described = 共 { $squares } 格。1 所在的格号：{ $heads }
