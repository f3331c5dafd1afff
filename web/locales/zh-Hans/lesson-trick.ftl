title = 一枚硬币的魔术
summary = 两人合作，翻一枚硬币就传出一个数。
topics = 奇偶性、位值以及按算法操作
aims = *教学目标：*学生能根据奇偶组读出棋盘的数，找到能指出任意格子的那一枚硬币，并表演这个魔术。
needs = *学生需要掌握*奇数、偶数和较小的数的加法。*你需要准备*投影仪，并为每两名学生准备一台设备或 16 枚硬币。
routes = 本课需要 { $minutes } 分钟。标有 ★ 的环节组成 { $short-minutes } 分钟的精简路线。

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
lit = { $lit-group ->
    [0] { "" }
   *[other] 在*“{ $lit-group }”组*里有 { $lit-heads } 个正面，是{ $lit-is-odd ->
        [yes] *奇数*。
       *[no] *偶数*。
    }
}
how = { $has-begun ->
    [yes] { $sentence }
   *[no] 轮流当翻币者和猜测者。扫描*加入*二维码，在自己的设备上玩，也可以用真硬币。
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

step-starter = 导入：奇数还是偶数？
    .part-1 =
        数一数正面。个数是奇数还是偶数？
        如果翻转一枚硬币呢？翻哪一枚有关系吗？
    .part-2 =
        现在有 *{ counted-heads }*，是*{ parity }*。
        任意翻转一枚都会*改变奇偶*：奇变偶，偶变奇。0 算偶数。
    .ask = 翻转一枚后，奇数个还能是奇数个吗？
    .expect = 不能。个数不是加 1 就是减 1。
    .mistake = 认为 0 是奇数，或者非奇非偶。

step-watch = 只翻一枚的魔术
    .part-1 =
        你是监狱的*看守*。随意把硬币翻成正面（正）或反面（反）。再把*钥匙*藏在任意一格下面。
        两名囚犯只要找到它，就能获得自由。
    .part-2 =
        第一名囚犯是*翻币者*，能看到钥匙，而且必须翻转*恰好一枚*硬币。
        翻币者翻转了 *{ $flip }* 号格，然后离开。
    .part-3 =
        第二名囚犯是*猜测者*，只能看到这些硬币。看不到钥匙，也看不出翻了哪一枚。
        猜测者能找到钥匙吗？
    .part-4 =
        猜测者说是 *{ $guess }* 号格。钥匙藏在 *{ $key }* 号格下。
        这个魔术每次都能成功。今天你就来学会它。
    .ask = 请一名学生摆棋盘。这是运气吗？
    .expect = 不是：瞎猜的话，平均 { $squares } 次才能猜中 1 次。
    .mistake = 以为猜测者知道翻的是哪一枚硬币。

step-four = 四个格子，两个组
    .part-1 =
        格子*从 0 开始*编号。两名囚犯约定了暗号：把格子分成一些*[奇偶组](#group)*，数各组里的正面。
        { lit }
    .part-2 =
        { lit }
        “2”组为奇记作 2，“1”组为奇记作 1，为偶的组记作 0。棋盘表示几？
    .part-3 =
        { reading }
        猜测者只要把它说出来就行。
    .ask = 哪个格子同时在两个组里？哪个格子不在任何组里？
    .expect = { $last-square } 号格同时在两个组里，0 号格不在任何组里。
    .mistake = 以为组与组不能重叠。

step-read = 读棋盘
    .part-1 =
        { $squares } 个格子需要 { $digits } 个组。奇数写 1，偶数写 0。
        棋盘表示几？
    .part-2 =
        { reading }
        这就是*[棋盘的数](#board-number)*。
    .ask = 每人先写出各位数字，再写出这个数。
    .expect = { $odd-sum }。
    .mistake = 答成正面的个数。

step-build = 摆一个棋盘
    .part-1 =
        翻转硬币，直到棋盘表示钥匙的位置。只用一个正面能做到吗？两个呢？五个呢？
        { says-key }
    .ask = 两人合作用硬币摆棋盘，再选一个在这里检验。
    .expect = 摆法很多。其中一种是只有 { $key } 号格是正面。
    .mistake = 忘了一枚硬币可以同时在几个组里。

step-flip = 找出该翻哪一枚
    .part-1 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        哪些组需要改变？翻一枚硬币能做到吗？
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        如果棋盘已经对了，就翻转不在任何组里的 0 号格。
    .ask = 揭晓之前，先投票选一个格子。
    .expect = { $flip } 号格：{ $checksum-before } 与 { $key } { differ }。
    .mistake = 只找一个不对的组。通常有好几个。

step-slip = 错在哪里
    .part-1 =
        一名学生写道：“钥匙在 { $key } 号格下，所以我翻转 { $key } 号格。”
        这名学生忘了什么？你会翻转哪枚硬币？
    .part-2 =
        这名学生的棋盘会表示 *{ $flip }*。他忘了棋盘本来表示的数。
        { only-flip }
    .ask = 这名学生的棋盘会表示几？
    .expect = { $flip }。这种方法没有考虑其他硬币。
    .mistake = 找对了硬币，却没有说出错在哪里。

step-pairs = 两人合作表演
    .part-1 =
        { how }
        表演后，向同伴*解释*你是怎样选硬币的。
    .ask = 展示“加入”二维码，或分发真硬币。
    .expect = 每个学生在每个角色上各成功一次。
    .mistake = 猜测者偷看。请用遮住棋盘的画面。

step-support = 辅导：逐枚试一试
    .part-1 =
        翻转一枚硬币，观察表格。撤销后再试下一枚。翻哪一枚能表示钥匙的位置？
        { says-key }
    .ask = 向有困难的学生展示“加入”二维码。
    .expect = 翻转 { $flip } 号格，{ flip-groups }。
    .mistake = 还没撤销第一枚，就翻了第二枚。

step-stretch = 提高：整个棋盘
    .part-1 =
        魔术用的 { $squares } 个格子只需要 { $digits } 个组。钥匙在 *{ $key }* 号格下。
        你是翻币者。你要翻转哪枚硬币？
    .part-2 = { exit-answer }
    .ask = 向提前完成的学生展示“加入”二维码。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 只要数错一组，答案就变了。

step-exit = 随堂小测
    .part-1 =
        钥匙在 *{ $key }* 号格下。请独立写出：
        棋盘表示几？你要翻转哪枚硬币？为什么？
    .part-2 = { exit-answer }
    .ask = 展示“加入”二维码。揭晓之前，先收齐答案。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 翻转棋盘的数所指的格子，或钥匙所在的格子。
