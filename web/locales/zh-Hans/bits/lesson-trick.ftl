counted-heads = { $heads } 个 1
lit = { $lit-group ->
    [0] { "" }
   *[other] 在*“{ $lit-group }”组*里有 { $lit-heads } 个 1，是{ $lit-is-odd ->
        [yes] *奇数*。
       *[no] *偶数*。
    }
}
step-starter =
    .part-1 =
        数一数有几个 1。个数是奇数还是偶数？
        如果翻转一枚硬币呢？翻哪一枚有关系吗？
step-watch =
    .part-1 =
        你是监狱的*看守*。随意把硬币翻成 1 或 0。再把*钥匙*藏在任意一格下面。
        两名囚犯只要找到它，就能获得自由。
step-four =
    .part-1 =
        格子*从 0 开始*编号。两名囚犯约定了暗号：把格子分成一些*[奇偶组](#group)*，数各组里的 1。
        { lit }
step-read =
    .mistake = 答成 1 的个数。
step-build =
    .part-1 =
        翻转硬币，直到棋盘表示钥匙的位置。只用一个 1 能做到吗？两个呢？五个呢？
        { says-key }
    .expect = 摆法很多。其中一种是只有 { $key } 号格显示 1。
