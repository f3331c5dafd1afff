ask-parity = “{ $group }”组里 1 的个数是奇数还是偶数？
given-board-number = 把有奇数个 1 的[组](#group)加起来。
given-board = 只数 1。标记条标出了各个[奇偶组](#group)。
group-holds = “{ $group }”组里有 { $heads } 个 1，{ $is-odd ->
    [yes] 是奇数。
   *[no] 是偶数。
}
group-counts = 1 的个数：{ $counts }。
nudge-parity = 顺着棋盘边上这一组的标记条看，只数那里的 1。
nudge-board-number = 数一数每一组有几个 1，再把为奇的各组的位值加起来。
head-count = *这是 1 的总个数。*要一组一组地数。
    .name = 答成 1 的个数
