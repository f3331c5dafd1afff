counted-heads = { $heads } 个 1
lit = { $lit-group ->
    [0] { "" }
   *[other] 在*“{ $lit-group }”组*里有 { $lit-heads } 个 1，是{ $lit-is-odd ->
        [yes] *奇数*。
       *[no] *偶数*。
    }
}
step-starter =
    .ask = 一起数有几个 1，然后每人举起一个字母。
step-four =
    .part-1 =
        格子*从 0 开始*编号。暗号要数各*[奇偶组](#group)*里的 1，标记条标出了各组。奇偶就是奇数还是偶数。
        { lit }
    .ask = 逐一指着标记条，数那一行或那一列的 1。
step-read =
    .mistake = 答成 1 的个数。
step-build =
    .expect = 摆法很多。其中一种是只有 { $key } 号格显示 1。
