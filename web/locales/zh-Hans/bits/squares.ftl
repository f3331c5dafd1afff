face = { $is-heads ->
    [yes] 显示 1
   *[no] 显示 0
}
head-number = 第 { $place } 个 1
counted-heads = { $heads } 个 1
