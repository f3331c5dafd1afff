title = 一枚硬币的魔术
summary = 两人合作，翻一枚硬币就传出一个数。
topics = 奇偶性、位值以及按算法操作
aims = *教学目标：*学生能根据奇偶组读出棋盘的数，找到能指出任意格子的那一枚硬币，并表演这个魔术。
needs = *学生需要掌握*奇数、偶数和较小的数的加法。
routes = 本课需要 { $minutes } 分钟。在幻灯片上按 •••，再按“大纲”，可选 { $short-minutes } 分钟的精简路线。

counted-heads = { $heads } 个正面
parity = { $is-odd ->
    [yes] 奇数
   *[no] 偶数
}
reading = { $odd-groups ->
    [0] 没有哪一组为奇，所以棋盘表示 *0*。
    [1] 只有“{ $odd-groups }”组为奇，所以棋盘表示 *{ $checksum }*。
   *[other] “{ $odd-groups }”组为奇。{ $odd-sum }，所以棋盘表示 *{ $checksum }*。
}
flip-groups = { $flip-groups ->
    [0] 不改变任何组的奇偶
   *[other] 改变“{ $flip-groups }”组的奇偶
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
lit = { $lit-group ->
    [0] { "" }
   *[other] 在*“{ $lit-group }”组*里有 { $lit-heads } 个正面，是{ $lit-is-odd ->
        [yes] *奇数*。
       *[no] *偶数*。
    }
}
how = { $has-begun ->
    [yes] { $sentence }
   *[no] 每格放一枚硬币。*猜测者：*转过头去。*翻币者：*悄悄写下钥匙的位置，按方法翻币。*猜测者：*读棋盘。然后交换角色。
}
says-key = { $flip ->
    [0] *✓ 棋盘表示 { $key }，*正是钥匙的位置。
   *[other] 棋盘表示 { $checksum }，而钥匙在 { $key } 号格下。
}
differ = { $flip-groups ->
    [0] 在每一组都相同
   *[other] 在“{ $flip-groups }”组不同
}

step-title = { title }
    .part-1 = 两名囚犯，一把藏起来的钥匙。他们只能翻一枚硬币。
    .ask = 等全班安静下来。每人发一张 A 到 D 字母卡，每两人发一张操作垫和 8 枚硬币。

step-starter = 奇数还是偶数
    .part-1 =
        这里有 *{ counted-heads }*，是*{ parity }*。现在任意翻转一枚硬币。
        奇偶会怎样？
    .part-1-right = 奇偶会互换
    .part-1-wrong-1 = 奇偶不会变
    .part-1-why-1 = 翻转会改变个数
    .part-1-wrong-2 = 要看翻哪枚
    .part-1-why-2 = 多一个或少一个，奇偶都变
    .part-2 =
        现在有 *{ counted-heads }*，是*{ parity }*。
        任意翻转一枚都会*改变奇偶*：奇变偶，偶变奇。0 算偶数。
    .ask = 一起数正面，然后每人举起一个字母。
    .expect = 奇偶互换，因为个数不是加 1 就是减 1。
    .mistake = 认为 0 是奇数，或者非奇非偶。

step-watch = 只翻一枚的魔术
    .part-1 =
        你是监狱的*看守*。随意翻转硬币，再把*钥匙*藏在任意一格下面。
        两名囚犯只要找到它，就能获得自由。
    .part-2 =
        第一名囚犯是*翻币者*，能看到钥匙，而且必须翻转*恰好一枚*硬币。
        翻币者翻转了 *{ $flip }* 号格，然后离开。
    .part-3 =
        两人事先约好了暗号。第二名囚犯是*猜测者*，只看得到这些硬币，看不到钥匙，也不知道翻了哪一枚。
        猜测者能找到钥匙吗？
    .part-3-right = 每次都能找到
    .part-3-wrong-1 = 只能碰运气
    .part-3-why-1 = 暗号比运气可靠
    .part-3-wrong-2 = 看到翻币才行
    .part-3-why-2 = 猜测者只看得到硬币
    .part-4 =
        猜测者说是 *{ $guess }* 号格。钥匙藏在 *{ $key }* 号格下。
        这个魔术每次都能成功。今天你就来学会它。
    .ask = 请一名学生翻几枚硬币并藏好钥匙。电脑扮演两名囚犯。
    .expect = 能。靠运气的话，平均 { $squares } 次才能猜中 1 次。
    .mistake = 以为猜测者知道翻的是哪一枚硬币。

step-four = 四个格子，两个组
    .part-1 =
        格子*从 0 开始*编号。暗号要数各*[奇偶组](#group)*里的正面，标记条标出了各组。奇偶就是奇数还是偶数。
        { lit }
    .part-2 =
        { lit }“2”组为*奇*记作 2，“1”组为*奇*记作 1，为偶记作 0。
        棋盘表示几？
    .part-3 =
        表格里奇写 1，偶写 0。{ reading }
        猜测者就说出这一格。
    .ask = 逐一指着标记条，数那一行或那一列的正面。
    .expect = { reading }
    .mistake = 以为组与组不能重叠。{ $last-square } 号格同时在两个组里。

step-read = 读棋盘
    .part-1 =
        看标记条：“4”组是下面一行，“2”组是右半边，“1”组有*两*列。若“4”组和“1”组为奇，就表示 4 + 1 = 5。
        这个棋盘表示几？
    .part-2 =
        { reading }
        这就是*[棋盘的数](#board-number)*。
    .ask = 两人合作，在操作垫上照着摆好，再逐组数一数。
    .expect = { reading }
    .mistake = 答成正面的个数。

step-build = 摆一个棋盘
    .part-1 =
        翻转硬币，直到棋盘表示钥匙的位置。找出三种摆法。
        { says-key }
    .ask = 两人合作用硬币摆棋盘，再选一个在这里检验。
    .expect = 摆法很多。其中一种是只有 { $key } 号格是正面。
    .mistake = 忘了一枚硬币可以同时在几个组里。

step-change = 找出该翻哪一枚
    .part-1 =
        棋盘表示 *{ $checksum }*。翻币者要让它表示钥匙的位置 *{ $key }*。
        那么哪些组必须为奇？
    .part-1-right = “{ $key-groups }”组
    .part-1-wrong-1 = “{ $odd-groups }”组
    .part-1-why-1 = 这是现在为奇的组
    .part-1-wrong-2 = “{ $all-groups }”组
    .part-1-why-2 = 它们加起来是 { $last-square }
    .part-2 =
        { $key-sum }，所以*“{ $key-groups }”组*必须为奇，其余为偶。翻转一格，它所在的每一组都会改变。
        该翻哪一枚硬币？
    .part-3 = { only-flip }
    .part-4 = { flipped }
    .ask = 逐组检查：这一组已经符合钥匙的位置，还是需要改变？
    .expect = { $flip } 号格：翻转它，{ flip-groups }。
    .mistake = 翻转钥匙上面的那枚硬币。猜测者看不出翻的是哪一枚。

step-method = 方法
    .part-1 =
        把为*奇*的组加起来，就是棋盘的数。这里是 { $checksum }。
        找出要表示钥匙须*改变*的组。要表示 { $key }，就{ flip-groups }。
        把这些组加起来，*翻转那一格*：{ $flip }。都不用改变，就翻 0 号格。
    .ask = 学生抄下这三步，再展开操作垫的下端，那里也印着这三步。
    .expect = 棋盘表示 { $checksum }。钥匙在 { $key } 号格，就翻转 { $flip } 号格。
    .mistake = 只把步骤念一遍，没有用这个例子试一试。

step-slip = 错在哪里
    .part-1 =
        一名学生写道：“钥匙在 { $key } 号格下，所以我翻 { $key } 号格。”这不对。
        该翻哪一枚硬币？
    .part-2 =
        这名学生忘了棋盘本来表示的数。
        { only-flip }
    .ask = 两人合作，在操作垫上试试这名学生的翻法，再找出正确的翻法。
    .expect = { $flip } 号格。
    .mistake = 找对了硬币，却没有说出错在哪里。

step-pairs = 两人合作表演
    .part-1 = { how }
    .ask = 两人用硬币玩，不让对方看到解题过程。有鼠标的话，可请两名学生在这里玩一轮。
    .expect = 每名学生在每个角色上各成功一次。如果棋盘表示 0，该翻的恰好就是钥匙上面的那枚。
    .mistake = 翻转之前数的组，翻转之后还照着读。

step-support = 辅导：逐枚试一试
    .part-1 =
        翻一枚硬币，读棋盘，再把它翻回去。逐枚试一试。
        { says-key }
    .ask = 供有困难的小组使用。操作垫上有 4 格的棋盘。
    .expect = 翻转 { $flip } 号格，{ flip-groups }。
    .mistake = 还没撤销第一枚，就翻了第二枚。
    .beside = { "*" }卡住了：*用 4 个格子，逐枚试一试。

step-stretch = 提高：整个棋盘
    .part-1 =
        魔术用的 { $squares } 个格子只需要 { $digits } 个组。钥匙在 *{ $key }* 号格下。
        你是翻币者。你要翻转哪枚硬币？
    .part-2 = { exit-answer }
    .ask = 供提前完成的小组使用。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 只要数错一组，答案就变了。
    .beside = { "*" }做完了：*解释为什么翻一枚总是够用。

step-flip = 提高：16 个格子
    .part-1 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        该翻哪一枚硬币？
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        如果棋盘已经对了，就翻转不在任何组里的 0 号格。
    .ask = 揭晓之前，先投票选一个格子。
    .expect = { $flip } 号格：{ $checksum-before } 与 { $key } { differ }。
    .mistake = 只找一个不对的组。通常有好几个。

step-exit = 随堂小测
    .part-1 =
        钥匙在 *{ $key }* 号格下。请在小测纸上独立完成。
        你要翻哪一枚硬币？
    .part-2 = { exit-answer }
    .ask = 分发随堂小测。先收齐，再揭晓。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 翻转棋盘的数所指的格子，或钥匙所在的格子。

step-end = 今天的发现
    .part-1 =
        靠各组的奇偶，棋盘能表示一个数。
        只翻一枚，就能让它表示你想要的任何数。
    .ask = 大声读一遍。收齐小测，分发练习单或作业。
