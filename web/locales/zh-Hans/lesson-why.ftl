title = 为什么总能成功
summary = 二进制、异或，以及为什么翻一枚就够。
topics = 二进制、异或、2 的幂与证明
aims = *教学目标：*学生能把分组与二进制联系起来，理解翻转一枚硬币就是对棋盘的数做一次异或，并解释为什么翻一枚总是够的。
needs = *学生需要掌握*“一枚硬币的魔术”一课中读棋盘的数、找出该翻哪一枚的方法。
routes = 本课需要 { $minutes } 分钟。在幻灯片上按 •••，再按“大纲”，可选 { $short-minutes } 分钟的精简路线。

key-groups = { $key-groups ->
    [0] 不在任何组里
   *[other] 在“{ $key-groups }”组里
}
flip-groups = { $flip-groups ->
    [0] 不改变任何组的奇偶
   *[other] 改变“{ $flip-groups }”组的奇偶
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
already-right = { $flip ->
    [0] *✓ 该翻的是 0 号格，*因为棋盘已经表示钥匙的位置。
   *[other] 在这个棋盘上，该翻的是 { $flip } 号格。
}
differ = { $flip-groups ->
    [0] 在每一组都相同
   *[other] 在“{ $flip-groups }”组不同
}

step-title = { title }
    .part-1 =
        上次，翻一枚硬币就指出了钥匙。
        今天，看守想摆出一个能难倒你的棋盘。
    .ask = 等全班安静下来。每人发一张 A 到 D 字母卡，每两人发一张操作垫和 16 枚硬币。

step-starter = 找出该翻哪一枚
    .part-1 =
        把为奇的组加起来，读出棋盘的数。钥匙在 *{ $key }* 号格下。
        该翻哪一枚硬币？
    .part-2 = { exit-answer }
    .ask = 回顾方法：先读棋盘，再找出需要改变的组。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 翻转棋盘的数所指的格子，或钥匙所在的格子。

step-binary = 用分组组成数
    .part-1 =
        这 { $squares } 个格子有四个组：“{ $all-groups }”组。
        { "*" }{ $key }* 号格在哪些组里？
    .part-1-right = “{ $key-groups }”组
    .part-1-wrong-1 = “{ $all-groups }”组
    .part-1-why-1 = 顺着各标记条看到这一格
    .part-1-wrong-2 = “{ $odd-groups }”组
    .part-1-why-2 = 这些是为奇的组
    .part-2 =
        { $key } 号格{ key-groups }，而 { $key-sum }。
        哪些格子的编号等于所在各组之和？
    .part-2-right = 所有的格子
    .part-2-wrong-1 = 只有这一格
    .part-2-why-1 = 换一格试试
    .part-2-wrong-2 = 只有奇数格
    .part-2-why-2 = 试试 6 号格
    .part-3 = 每一格都是。把 { $key } 写成 *{ $key-binary }*：它所在的组写 1，其他组写 0。这就是*[二进制](#binary)*。
    .ask = 选一个格子，把它所在各组的位值加起来。
    .expect = 得到它自己的编号，例如 { $key-sum }。
    .mistake = 格子从 1 数起，或把数字读反。

step-xor = 翻一枚会怎样
    .part-1 =
        棋盘表示 *{ $checksum }*。我们翻转 *{ $key }* 号格，也就是 { $key-binary }。其中每个 1 都会改变棋盘的数的对应位。
        翻转后棋盘表示几？
    .part-1-right = { $flip }
    .part-1-wrong-1 = { $key }
    .part-1-why-1 = 这是格子本身的编号
    .part-1-wrong-2 = { $checksum }
    .part-1-why-2 = 翻转会改变这个数
    .part-2 =
        比较 { $flip-binary }（{ $flip }）和 { $key-binary }（{ $key }）：数字不同写 1，相同写 0，得到 *{ $checksum }*。
        这就是*[异或](#xor)*：{ $flip } 异或 { $key } = { $checksum }。
    .ask = 两人先预测，再在操作垫上试一试，也把硬币翻回去看看。异或也写作 XOR。
    .expect = 棋盘的数在 { $checksum } 与 { $flip } 之间来回变：异或两次就还原。
    .mistake = 把两行做进位加法。

step-method = 用异或的方法
    .part-1 =
        把棋盘的数和钥匙的位置写成*二进制*。这里是 { $checksum } 和 { $key }。
        把两数*异或*：数字不同就写 1，得到 { $flip-binary }。
        { "*" }翻转*这个编号的格子：{ $flip }。
    .ask = 学生抄下这三步，再展开操作垫的下端，那里也印着这三步。
    .expect = { $checksum } 异或 { $key } = { $flip }。
    .mistake = 只把步骤念一遍，没有用这个例子试一试。

step-slip = 错在哪里
    .part-1 =
        一名学生写道：“棋盘表示 { $checksum }，所以我翻 { $checksum } 号格。”这不对。
        该翻哪一枚硬币？
    .part-2 =
        { $checksum } 异或 { $checksum } = 0，所以无论钥匙在哪里，这名学生的棋盘都表示 0。
        该翻的格号是棋盘的数与钥匙位置异或的结果：*{ $flip }* 号格。
    .ask = 问一问：这名学生的棋盘会表示几？什么时候这样翻才对？
    .expect = 会表示 0。该翻的是 { $flip } 号格。
    .mistake = 找对了硬币，却没有说出错在哪里。

step-build = 两人合作摆棋盘
    .part-1 =
        钥匙在 *{ $key }* 号格。在你的 8 格棋盘上摆硬币，使该翻的是 *0 号格*。找出三种摆法。
        { already-right }
    .ask = 两人合作用硬币摆棋盘。做完的学生可以数数共有几种，结果见答案的最后一题。
    .expect = 表示 { $key } 的棋盘都行。最简单的是只有那一格是正面。
    .mistake = 以为 0 号格永远用不着。

step-support = 辅导：逐枚试一试
    .part-1 =
        翻一枚硬币，记下棋盘的数，再把它翻回去。{ $squares } 枚都试一遍。
        { says-key }
    .ask = 供有困难的小组使用。
    .expect = 从 0 到 { $last-square } 的每个数都恰好出现一次。
    .mistake = 还没撤销第一枚，就翻了第二枚。
    .beside = { "*" }卡住了：*把棋盘的数与钥匙的位置异或。

step-stretch = 提高：三个格子
    .part-1 =
        暗号告诉猜测者每个棋盘表示哪一格。点击棋盘可以修改。
        三枚硬币时，有行得通的暗号吗？
    .part-2 = 电脑试遍了 { $strategies } 套暗号，其中 *{ $working }* 套行得通。{ $boards } 种棋盘不能平分给 { $squares } 个钥匙位置。
    .ask = 供提前完成的班级使用。
    .expect = 摆法有 { $boards } 种，不能被 { $squares } 整除。
    .mistake = 不知不觉就允许了翻币者不翻。
    .beside = { "*" }做完了：*数数有几种棋盘该翻 0 号格。

step-always = 所有可能的棋盘
    .part-1 =
        要表示这个钥匙位置，{ $digits } 个组中的每一组要么*改变*，要么*不变*。
        变与不变共有多少种组合？
    .part-1-right = { $squares }
    .part-1-wrong-1 = { $digits }
    .part-1-why-1 = 这是组的个数
    .part-1-wrong-2 = 2
    .part-1-why-2 = 这只算了一个组
    .part-2 =
        共有 { $doubling } = *{ $squares }* 种组合，也有 { $squares } 个格子。
        每种组合都有一格能做到吗？
    .part-2-right = 是，恰好有一格
    .part-2-wrong-1 = 不，有的要翻两枚
    .part-2-why-1 = 一格可以在好几个组里
    .part-3 = 是的。需要改变的组写 1。这里得到 *{ $flip-binary }*，就是 *{ $flip }* 号格。每种组合都是一个格子的编号。
    .ask = 请学生来挑战：摆一个让这个方法失灵的棋盘。
    .expect = 摆不出来：{ $squares } 种组合，每种都对应一个格子。
    .mistake = 以为翻一枚只能表示“是”或“否”。其实有 { $squares } 枚硬币可选。

step-explain = 说服看守
    .part-1 =
        看守说：“总有一个棋盘能难倒你们。”
        用三句话*解释*为什么这样的棋盘不存在。要用上*组*、*改变奇偶*和*二进制*这几个词。
    .part-2 = 对任何棋盘，需要改变的组写 1，就得到一个格子的二进制编号。翻转这一格，恰好只改变这些组。如果都不用改变，就是 0 号格。
    .ask = 学生先独立写，再交换修改。
    .expect = 对任意棋盘都成立的论证，包括翻 0 号格的情形。
    .mistake = 用举例代替说理。

step-exit = 随堂小测
    .part-1 =
        钥匙在 *{ $key }* 号格下。请在小测纸上独立完成。
        你要翻哪一枚硬币？
    .part-2 =
        { exit-answer }
        翻其他任何一格，改变的组都不一样。
    .ask = 分发随堂小测。先收齐，再揭晓。
    .expect = { $flip } 号格。其他每个格子所在的组都与它不完全相同。
    .mistake = 一组有两根标记条，却只数了一根。

step-end = 今天的发现
    .part-1 =
        该翻的格子 = 棋盘的数异或钥匙的位置。
        这一格总是存在，所以没有棋盘能难倒你。
    .ask = 大声读一遍。收齐小测，分发练习单或作业。
