title = 为什么总能成功
summary = 二进制、异或，以及三格为什么不行。
topics = 二进制、异或、2 的幂与证明
aims = *教学目标：*学生能把分组与二进制联系起来，理解翻转一枚硬币就是对棋盘的数做一次异或，并解释为什么翻一枚总是够的。
needs = *学生需要掌握*“一枚硬币的魔术”一课中读棋盘的数、找出该翻哪一枚的方法。*你需要准备*投影仪，并为每两名学生准备一台设备或 16 枚硬币。
routes = 本课需要 { $minutes } 分钟。标有 ★ 的环节组成 { $short-minutes } 分钟的精简路线。

key-groups = { $key-groups ->
    [0] 不在任何组里
   *[other] 在“{ $key-groups }”组里
}
flip-groups = { $flip-groups ->
    [0] 不改变任何组的奇偶
   *[other] 改变“{ $flip-groups }”组的奇偶
}
differ = { $flip-groups ->
    [0] 在每一组都相同
   *[other] 在“{ $flip-groups }”组不同
}
only-flip = { $flip-groups ->
    [0] 没有哪一组需要改变。所以翻转不在任何组里的 *0* 号格。
    [1] 只有“{ $flip-groups }”组需要改变。*{ $flip }* 号格只在这一组里。
   *[other]
        “{ $flip-groups }”组需要改变。
        { $flip-sum }。*{ $flip }* 号格恰好只在这些组里。
}
flipped = { $is-flipped ->
    [yes] 翻转 *{ $flip }* 号格，{ flip-groups }。棋盘现在表示 *{ $key }*，正是钥匙的位置。
   *[no] 棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下，所以要翻转 *{ $flip }* 号格。
}
exit-answer = { $is-flipped ->
    [yes] { flipped }
   *[no]
        棋盘表示 *{ $checksum }*，钥匙的位置是 *{ $key }*。两者{ differ }。
        翻转 *{ $flip }* 号格。
}
says-key = { $flip ->
    [0] *✓ 棋盘表示 { $key }，*正是钥匙的位置。
   *[other] 棋盘表示 { $checksum }，而钥匙在 { $key } 号格下。
}
key-changes = { $key-groups ->
    [0] 不改变任何组的奇偶
   *[other] 会改变“{ $key-groups }”组的奇偶
}
already-right = { $flip ->
    [0] *✓ 该翻的是 0 号格。*棋盘的数与钥匙的位置有什么共同点？再找一个这样的棋盘。
   *[other] 在这个棋盘上，该翻的是 { $flip } 号格。
}

step-starter = 导入：找出该翻哪一枚
    .part-1 =
        钥匙在 *{ $key }* 号格下。
        棋盘表示几？你要翻转哪枚硬币？为什么？
    .part-2 = { exit-answer }
    .ask = 揭晓之前，先投票选一个格子。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 翻转棋盘的数所指的格子，或钥匙所在的格子。

step-binary = 用分组组成数
    .part-1 =
        { $squares } 个格子需要 { $digits } 个组。
        { "*" }{ $key }* 号格在哪些组里？
    .part-2 =
        { $key } 号格{ key-groups }。把它们加起来：{ $key-sum }。
        每个格子所在的组加起来，都等于它的编号吗？
    .part-3 =
        是的。{ $key } 号格就是 *{ $key-binary }*：它所在的组写 1，其余的写 0。
        这种写数的方法叫作*[二进制](#binary)*。
    .ask = 选一个格子，把它所在各组的位值加起来。
    .expect = 得到它自己的编号，例如 { $key-sum }。
    .mistake = 格子从 1 数起，或把数字读反。

step-xor = 翻一枚会怎样
    .part-1 =
        棋盘表示 *{ $checksum }*。假设你翻转 *{ $key }* 号格，它的二进制是 { $key-binary }。
        哪几位会变？那时棋盘表示几？
    .part-2 =
        翻转 { $key } 号格{ key-changes }：{ $flip } 异或 { $key } = *{ $checksum }*。[异或](#xor)就是两个数字不同时写 1。
        如果把同一枚硬币再翻一次呢？
    .ask = 每人先预测，再把硬币翻回去。
    .expect = 棋盘的数在 { $checksum } 与 { $flip } 之间来回变：异或两次就还原。
    .mistake = 把两行做进位加法。

step-build = 摆一个棋盘
    .part-1 =
        翻转硬币，摆出一个该翻 *0 号格*的棋盘。
        { already-right }
    .ask = 两人合作用硬币摆棋盘，再选一个在这里检验。
    .expect = 只要棋盘的数等于钥匙的位置 { $key }，任何棋盘都行。
    .mistake = 以为 0 号格永远用不着。

step-slip = 错在哪里
    .part-1 =
        一名学生写道：“棋盘表示 { $checksum }，所以我翻转 { $checksum } 号格。”
        这样棋盘会表示几？你会翻转哪枚硬币？
    .part-2 =
        { $checksum } 异或 { $checksum } = 0，所以无论钥匙在哪里，这名学生的棋盘都表示 0。
        该翻的格号是棋盘的数与钥匙位置异或的结果：*{ $flip }* 号格。
    .ask = 这名学生的方法什么时候管用？
    .expect = 只有钥匙在 0 号格下时。
    .mistake = 找对了硬币，却没有说出错在哪里。

step-always = 翻一枚总是够吗？
    .part-1 =
        这 { $digits } 个组，每一组不是对就是错。
        对错的组合一共有多少种？
    .part-2 =
        共有 { $doubling } = *{ $squares }* 种组合，而格子也有 { $squares } 个。
        每一种组合，都有一个格子能纠正它吗？
    .part-3 =
        都有。给每个错的组写 1，这里得到 *{ $flip-binary }*，也就是 *{ $flip }* 号格。
        每一种组合都是一个格子的编号。这个格子恰好改变错的那些组。
    .ask = 请学生来挑战：摆一个让这个方法失灵的棋盘。
    .expect = 摆不出来：{ $squares } 种组合，每种都对应一个格子。
    .mistake = “翻一次只有一位信息。”其实选哪枚硬币能传递 { $digits } 位信息。

step-explain = 说服看守
    .part-1 =
        看守说：“总有一个棋盘能难倒你们。”
        用三句话*解释*为什么这样的棋盘不存在。要用上*组*、*改变奇偶*和*二进制*这几个词。
    .part-2 =
        { only-flip }
        任选几组，都有一个对应的格子。同伴的回答对每个棋盘都成立吗？
    .ask = 学生先独立写，再交换修改。
    .expect = 对任意棋盘都成立的论证，包括翻 0 号格的情形。
    .mistake = 用举例代替说理。

step-support = 辅导：逐枚试一试
    .part-1 =
        翻转一枚硬币，记下棋盘的数，再撤销。把 { $squares } 枚硬币都这样试一遍。你发现了什么？
        { says-key }
    .ask = 向有困难的学生展示“加入”二维码。
    .expect = 从 0 到 { $last-square } 的每个数都恰好出现一次。
    .mistake = 还没撤销第一枚，就翻了第二枚。

step-stretch = 提高：三个格子
    .part-1 =
        点击一种摆法，可以改变它*表示*的格子。你能赢过看守吗？
        { $sentence }
    .part-2 =
        { $sentence }
        电脑搜索了全部 { $strategies } 种策略，可行的有 *{ $working }* 种。
        { $boards } 种摆法不能平均分给 { $squares } 个钥匙位置。
    .ask = 向提前完成的学生展示“加入”二维码。
    .expect = 摆法有 { $boards } 种，不能被 { $squares } 整除。
    .mistake = 不知不觉就允许了翻币者不翻。

step-exit = 随堂小测
    .part-1 =
        钥匙在 *{ $key }* 号格下。请独立写出：
        你要翻转哪枚硬币？为什么别的都不行？
    .part-2 =
        { flipped }
        { only-flip }
    .ask = 展示“加入”二维码。揭晓之前，先收齐答案。
    .expect = { $flip } 号格。其他每个格子所在的组都与它不完全相同。
    .mistake = 用举例代替说理。
