count-first = 发送数据块时，每一组都有偶数个 1。先数一数，再显示解题过程。
counted-heads = { $heads } 个 1
clicked = { $is-heads ->
    [yes] { $square } 号格显示 1。
   *[no] { $square } 号格显示 0。
}
