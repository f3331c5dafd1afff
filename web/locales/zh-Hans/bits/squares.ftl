face = { $is-heads ->
    [yes] 显示 1
   *[no] 显示 0
}
head-number = 第 { $place } 个 1
counted-heads = { $heads } 个 1
spelling = { $groups ->
    [0] 每一组都有偶数个 1，所以校验和是 { $sum }。
    [1] 只有“{ $groups }”组有奇数个 1，所以校验和是 { $sum }。
   *[other] “{ $groups }”组各有奇数个 1，所以校验和是 { $sum }。
}
