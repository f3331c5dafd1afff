title = 体验课：一枚硬币，一个道理
summary = 魔术、证明和尼姆游戏，一课速览。
topics = 奇偶性、二进制、异或与尼姆游戏
aims = *教学目标：*学生能根据奇偶组读出棋盘的数，找到能指出任意格子的那一枚硬币，并解释为什么翻一枚总是够的。然后用同一张表在尼姆游戏中取胜。
needs = *学生需要掌握*奇数、偶数和较小的数的加法。二进制会在课上讲到。*你需要准备*投影仪，并为每两名学生准备一台设备或 16 枚硬币。
routes = 本课需要 { $minutes } 分钟。标有 ★ 的环节组成 { $short-minutes } 分钟的精简路线，只教魔术，不讲证明和尼姆游戏。

head-squares = { $head-squares ->
    [0] 无
   *[other] { $head-squares }
}
must-be-odd = { $key-groups ->
    [0] 每一组都必须为偶
   *[other] “{ $key-groups }”组必须为奇，其他组（如果有）必须为偶
}
advice = { $winning-moves ->
    [0] 尼姆和是 0，所以轮到的一方没有必胜走法。
   *[other] 要赢，就*{ $winning-moves }*。
}
first-advice = { $first-winning-moves ->
    [0] 尼姆和是 0，所以轮到的一方没有必胜走法。
   *[other] 要赢，就*{ $first-winning-moves }*。
}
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
odd-columns = { $odd-groups ->
    [0] 没有。
   *[other] “{ $odd-groups }”列：尼姆和是 { $nim-sum }。
}
unpaired = { $odd-groups ->
    [0] 每一捆都配上了对。
    [1] 大小为 *{ $odd-groups }* 的捆，有一捆落单。
   *[other] 大小为 *{ $odd-groups }* 的捆，各有一捆落单。
}
pairing = { $nim-sum ->
    [0] 再走一步，还能保持这样吗？
   *[other] 怎样走，才能让每一捆都配上对？
}
equal = { $are-equal ->
    [yes] 两堆*一样多*。
   *[no] { "" }
}

step-trick = 一枚硬币的魔术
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

step-odd-or-even = 奇数还是偶数？
    .part-1 = 数一数正面。个数是奇数还是偶数？
    .part-2 =
        棋盘上有 *{ counted-heads }*，是*{ parity }*。
        如果翻转一枚硬币呢？翻哪一枚有关系吗？
    .part-3 =
        现在有 *{ counted-heads }*，是*{ parity }*。
        任意翻转一枚都会*改变奇偶*：奇变偶，偶变奇。0 算偶数。
    .ask = 翻转一枚后，奇数个还能是奇数个吗？
    .expect = 不能。个数不是加 1 就是减 1。
    .mistake = 认为 0 是奇数，或者非奇非偶。

step-two = 从两个格子开始
    .part-1 =
        格子*从 0 开始*编号。钥匙在 *{ $key }* 号格下。
        两名囚犯可以事先约定暗号。怎样用硬币表示“0”或“1”？
    .part-2 =
        他们的暗号是：只看右边的格子。它是*“1”[奇偶组](#group)*。那里有奇数个正面就表示 1，有偶数个就表示 0。
        这个棋盘表示几？
    .part-3 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        你会翻转哪枚硬币？
    .part-4 = { flipped }
    .ask = 设计一种暗号。它对每种摆法都管用吗？
    .expect = 只看一枚硬币。这里应翻转 { $flip } 号格。
    .mistake = 用“相同还是不同”作暗号。这行不通，因为必须翻一枚。

step-spare = 备用的硬币
    .part-1 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        翻币者*必须*翻转一枚硬币。翻哪一枚？
    .part-2 =
        { flipped }
        没有人看 0 号格，所以它是备用的。
    .ask = 如果棋盘已经对了，怎么办？
    .expect = 翻转没有人看的 0 号格。
    .mistake = 想让棋盘保持不动。

step-four = 四个格子，两个组
    .part-1 =
        一个组分不清 { $squares } 个格子。
        问哪两个“是不是”的问题，就能找到任意一个格子？
    .part-2 =
        第一问：是不是在右边一列？
        { lit }
    .part-3 =
        第二问：是不是在最下面一行？
        { lit }两个组有*重叠*。
    .part-4 =
        现在有一枚硬币被翻转了。“2”组为奇记作 2，“1”组为奇记作 1，为偶的组记作 0。
        棋盘表示几？
    .part-5 =
        { reading }
        翻转硬币，让棋盘表示从 0 到 { $last-square } 的每一个数。
    .ask = 哪个格子同时在两个组里？哪个格子不在任何组里？
    .expect = { $last-square } 号格同时在两个组里，0 号格不在任何组里。
    .mistake = 以为组与组不能重叠。

step-four-flip = 翻一枚，变几组
    .part-1 =
        棋盘表示 *{ $checksum }*。钥匙在 *{ $key }* 号格，{ must-be-odd }。
        哪些组需要改变？翻一枚硬币能做到吗？
    .part-2 = { only-flip }
    .part-3 = { flipped }
    .ask = 如果两个组都不对，需要翻两枚吗？
    .expect = 不需要：有一枚硬币同时在两个组里。这里应翻转 { $flip } 号格。
    .mistake = 翻转钥匙上面的硬币。

step-binary = 用分组组成数
    .part-1 =
        { $squares } 个格子需要 { $digits } 个组：“{ $all-groups }”组。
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

step-checksum = 读棋盘
    .part-1 =
        表中是各组的正面个数。奇数写 1，偶数写 0。
        棋盘表示几？
    .part-2 =
        { reading }
        这就是*[棋盘的数](#board-number)*。猜测者只要把它说出来就行。
    .ask = 每人先写出各位数字，再写出这个数。
    .expect = { $odd-sum }。
    .mistake = 答成正面的个数。

step-eight-flip = 找出该翻哪一枚
    .part-1 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        逐位比较它们。你会翻转哪枚硬币？
    .part-2 =
        哪一位上两个数字不同，就写 1：得到 *{ $flip-binary }*，也就是 *{ $flip }* 号格。
        “不同写 1”有个名字，叫作*[异或](#xor)*。
    .part-3 = { flipped }
    .ask = 这两行在哪里不同？
    .expect = 两行{ differ }：翻转 { $flip } 号格。
    .mistake = 把两行做进位加法。

step-read-64 = 整个棋盘
    .part-1 =
        魔术用的 { $squares } 个格子只需要 { $digits } 个组。每组占棋盘的一半。
        棋盘表示几？
    .part-2 =
        跟着数一数，再用同样的方法核对你们小队的结果。
        { lit }
    .part-3 = { reading }
    .ask = 给每个小队分一个组来数。
    .expect = 棋盘表示 { $odd-sum }。
    .mistake = 只要数错一组，答案就变了。

step-flip-64 = 魔术揭秘
    .part-1 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        你是翻币者。你要翻转哪枚硬币？
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        这就是魔术的全部秘密。如果棋盘已经对了，就翻转不在任何组里的 0 号格。
    .ask = 揭晓之前，先投票选一个格子。
    .expect = { $flip } 号格：{ $checksum-before } 与 { $key } { differ }。
    .mistake = 只找一个不对的组。通常有好几个。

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

step-zero = 如果已经对了
    .part-1 =
        棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下。
        翻币者仍然必须翻转一枚硬币。翻哪一枚？
    .part-2 =
        { flipped }
        只要棋盘已经对了，就翻转 0 号格。它不在任何组里。
    .ask = 换别的格子行吗？
    .expect = 不行。其他每个格子都至少在一个组里。
    .mistake = 以为 0 号格永远用不着。

step-pairs = 两人合作表演
    .part-1 =
        { "*" }{ $headline }*
        { how }
    .ask = 展示“加入”二维码，或分发真硬币。
    .expect = 每个学生在每个角色上各成功一次。
    .mistake = 猜测者偷看。请用遮住棋盘的画面。

step-one-pile = 新游戏：尼姆游戏
    .part-1 =
        两人轮流取棋子。轮到你时，从一堆里取，想取几颗就取几颗。谁取到最后一颗棋子，谁就赢。
        你选先手还是后手？如果先手，你怎么取？
    .part-2 =
        { $last-move }
        只有一堆时，选先手，全部取走。
    .ask = 先手还是后手？
    .expect = 先手。{ first-advice }
    .mistake = 以为取的颗数有上限。

step-two-piles = 两堆
    .part-1 =
        现在有两堆：{ $piles }。你只能从其中一堆里取。
        你能找到一种必胜走法吗？
    .part-2 =
        { $last-move }{ equal }
        留下一样多的两堆，有什么好处？
    .part-3 =
        { $last-move }
        最好的应对是什么？
    .part-4 =
        { $last-move }{ equal }
        先让两堆一样多，以后每一步都在另一堆照着取。这就是*对称策略*。你总有办法应对，所以最后一颗棋子是你的。
    .ask = 把这一局玩完。应该留下什么局面？
    .expect = 一样多的两堆。{ first-advice }
    .mistake = 把一堆取光，把胜机让给对方。

step-three-piles = 战胜电脑
    .part-1 =
        有三堆时，光靠对称策略就不够了。你先走，而且能赢。但只要失误一次，电脑就赢了。
        你要怎么取？
        { $last-move }
    .ask = 让全班玩一两局。每局之间按“重置”。
    .expect = 失误一次就会输。{ first-advice }
    .mistake = 第三堆还在，就把两堆取成一样多。

step-bundles = 分捆后用对称策略
    .part-1 =
        6 颗的一堆可以分成 4 颗和 2 颗的两[捆](#bundle)。每种大小至多用一次。
        怎样把 { $piles } 分成 4 颗、2 颗、1 颗的捆？
    .part-2 =
        现在给每一捆在别的堆里找一捆同样大的来配对。
        每一捆都能配对吗？
    .part-3 =
        { unpaired }
        { pairing }
    .part-4 =
        { $last-move }{ unpaired }
        走完后，要让每一捆都配上对。对方怎么应对都会拆散一对，而你总能重新配好。
    .ask = 哪一捆落单了？
    .expect = 让它们全部配对。{ first-advice }
    .mistake = 在同一堆里，同样大小的捆用了两次。

step-nim-sum = 又是奇偶
    .part-1 =
        4 颗和 1 颗的两捆合起来是 5，[二进制](#binary)写作 101。想象每种大小的捆各占一列。
        哪些列里有奇数捆？
    .part-2 =
        为奇的各列加起来得 *{ $nim-sum }*，这就是*[尼姆和](#nim-sum)*。
        怎样走，才能使每一列都为偶？
    .part-3 =
        { advice }
        只要你留下的尼姆和是 0，你就有必胜策略。
    .ask = 哪些列为奇？
    .expect = { odd-columns }{ advice }
    .mistake = 总是把尼姆和当成要取的颗数。

step-same-table = 同一张表
    .part-1 =
        这个棋盘上正面所在的格号是：{ head-squares }。把这些数看成尼姆游戏的各堆。
        棋盘的数与尼姆和会有什么关系？
    .part-2 =
        棋盘表示 *{ $checksum }*。尼姆和是 *{ $nim-sum }*。
        两者都是看哪些列为奇。两者都是*异或*。
    .ask = 什么相当于一堆棋子？
    .expect = 一个正面的格号。两个结果都是 { $checksum }。
    .mistake = 把一堆对应成一个组，而不是一个正面。

step-exit = 随堂小测
    .part-1 =
        钥匙在 *{ $key }* 号格下。请独立写出：
        棋盘表示几？你要翻转哪枚硬币？为什么？
    .part-2 =
        对照表格，核对你数出的个数。
        你想修改答案吗？
    .part-3 = { exit-answer }
    .ask = 揭晓之前，先收齐答案。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 翻转棋盘的数所指的格子，或钥匙所在的格子。

step-three-squares = 拓展：三个格子
    .part-1 =
        点击一种摆法，可以改变它*表示*的格子。你能赢过看守吗？
        { $sentence }
    .part-2 =
        { $sentence }
        电脑搜索了全部 { $strategies } 种策略，可行的有 *{ $working }* 种。
        { $boards } 种摆法不能平均分给 { $squares } 个钥匙位置。如果允许翻币者不动棋盘呢？
    .part-3 =
        如果翻币者可以不翻，就有 *{ $working }* 种策略可行。
        { $headline }
    .ask = 为什么两格、四格可行，{ $squares } 格却不行？
    .expect = 摆法有 { $boards } 种，不能被 { $squares } 整除。
    .mistake = 不知不觉就允许了翻币者不翻。

step-repair = 拓展：给消息纠错
    .part-1 =
        这些[位](#bit)传递着一条消息。*校验位*使每个奇偶组都为偶。
        如果途中有一位被翻转，会怎样？
    .part-2 =
        噪声悄悄翻转了一位。
        现在哪些组为奇？你能找到这一位吗？
    .part-3 =
        { "*" }{ $headline }*
        { $sentence }为奇的各组之和叫作*校正子*。
    .part-4 =
        { "*" }{ $headline }*
        计算机的纠错内存就是这样自动纠错的。
    .ask = 哪些组为奇？
    .expect = 它们加起来就是被翻转的那一位的编号。
    .mistake = 以为它也能纠正两个错误。
