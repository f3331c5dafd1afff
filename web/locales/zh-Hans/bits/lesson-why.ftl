step-build =
    .expect = 表示 { $key } 的棋盘都行。最简单的是只有那一格显示 1。
