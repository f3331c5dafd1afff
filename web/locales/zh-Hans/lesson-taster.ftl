title = 体验课：一枚硬币，一个道理
summary = 一节短课，看懂魔术和它的原理。
topics = 奇偶性、二进制与异或
aims = *教学目标：*学生能根据奇偶组读出棋盘的数，并找到能指出任意格子的那一枚硬币。
needs = *学生需要掌握*奇数、偶数和较小的数的加法。二进制会在课上讲到。
routes = 体验课需要 { $short-minutes } 分钟。在幻灯片上按 •••，再按“大纲”，可选 { $minutes } 分钟的路线，包含证明和尼姆游戏。

counted-heads = { $heads } 个正面
parity = { $is-odd ->
    [yes] 奇数
   *[no] 偶数
}
head-squares = { $head-squares ->
    [0] 无
   *[other] { $head-squares }
}
key-groups = { $key-groups ->
    [0] 不在任何组里
   *[other] 在“{ $key-groups }”组里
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
advice = { $winning-moves ->
    [0] 尼姆和是 0，所以轮到的一方没有必胜走法。
   *[other] 要赢，就*{ $winning-moves }*。
}
first-advice = { $first-winning-moves ->
    [0] 尼姆和是 0，所以轮到的一方没有必胜走法。
   *[other] 要赢，就*{ $first-winning-moves }*。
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
differ = { $flip-groups ->
    [0] 在每一组都相同
   *[other] 在“{ $flip-groups }”组不同
}
must-be-odd = { $key-groups ->
    [0] 每一组都必须为偶
   *[other] “{ $key-groups }”组必须为奇，其他组（如果有）必须为偶
}

step-title = { title }
    .part-1 = 两名囚犯，一把藏起来的钥匙。他们只能翻一枚硬币。
    .ask = 每人发一张 A 到 D 字母卡，每两人发一张操作垫和 8 枚硬币。

step-trick = 一枚硬币的魔术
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

step-odd-or-even = 奇数还是偶数
    .part-1 = 数一数正面。个数是奇数还是偶数？
    .part-2 =
        这里有 *{ counted-heads }*，是*{ parity }*。现在任意翻转一枚硬币。
        奇偶会怎样？
    .part-2-right = 奇偶会互换
    .part-2-wrong-1 = 奇偶不会变
    .part-2-why-1 = 翻转会改变个数
    .part-2-wrong-2 = 要看翻哪枚
    .part-2-why-2 = 多一个或少一个，奇偶都变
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
        他们的暗号是数右边格子里的正面，这一格就是*“1”[奇偶组](#group)*。奇表示 1，偶表示 0。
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
    .part-1 = 格子*从 0 开始*编号。暗号要数两个*[奇偶组](#group)*里的正面：一列和一行。奇偶就是奇数还是偶数。
    .part-2 =
        右边一列是一个组。
        { lit }
    .part-3 =
        下面一行是另一个组。
        { lit }两个组有*重叠*。
    .part-4 =
        有一枚硬币被翻转了。“2”组为*奇*记作 2，“1”组为*奇*记作 1，为偶记作 0。
        棋盘表示几？
    .part-5 =
        表格里奇写 1，偶写 0。{ reading }
        猜测者就说出这一格。
    .ask = 哪个格子同时在两个组里？哪个格子不在任何组里？
    .expect = { $last-square } 号格同时在两个组里，0 号格不在任何组里。
    .mistake = 以为组与组不能重叠。

step-four-flip = 翻一枚，变几组
    .part-1 =
        棋盘表示 *{ $checksum }*。钥匙在 *{ $key }* 号格，{ must-be-odd }。
        该翻哪一枚硬币？
    .part-2 = { only-flip }
    .part-3 = { flipped }
    .ask = 如果两个组都不对，需要翻两枚吗？
    .expect = 不需要：有一枚硬币同时在两个组里。这里应翻转 { $flip } 号格。
    .mistake = 翻转钥匙上面的硬币。

step-binary = 用分组组成数
    .part-1 =
        { $squares } 个格子需要 { $digits } 个组：“{ $all-groups }”组。
        { "*" }{ $key }* 号格在哪些组里？
    .part-1-right = “{ $key-groups }”组
    .part-1-wrong-1 = “{ $all-groups }”组
    .part-1-why-1 = 顺着各标记条看到这一格
    .part-2 =
        { $key } 号格{ key-groups }，而 { $key-sum }。
        每一格的编号都等于所在各组之和。
    .part-3 = 把 { $key } 写成 *{ $key-binary }*：它所在的组写 1，其他组写 0。这就是*[二进制](#binary)*。
    .ask = 选一个格子，把它所在各组的位值加起来。
    .expect = 得到它自己的编号，例如 { $key-sum }。
    .mistake = 格子从 1 数起，或把数字读反。

step-checksum = 读棋盘
    .part-1 =
        看标记条：“4”组是下面一行，“2”组是右半边，“1”组有*两*列。把为奇的组加起来。
        棋盘表示几？
    .part-2 =
        { reading }
        这就是*[棋盘的数](#board-number)*。猜测者只要把它说出来就行。
    .ask = 两人合作，在操作垫上照着摆好，再逐组数一数。
    .expect = { $odd-sum }。
    .mistake = 答成正面的个数。

step-eight-flip = 找出该翻哪一枚
    .part-1 =
        棋盘表示 *{ $checksum }*。钥匙的位置是 { $key-sum }，所以只有这些组该为奇。
        该翻哪一枚硬币？
    .part-2 =
        { only-flip }
        在两行不同的地方写 1，叫作*[异或](#xor)*。
    .part-3 = { flipped }
    .ask = 这两行在哪里不同？
    .expect = 两行{ differ }：翻转 { $flip } 号格。
    .mistake = 把两行做进位加法。

step-method = 方法
    .part-1 =
        把为*奇*的组加起来，就是棋盘的数。这里是 { $checksum }。
        找出要表示钥匙须*改变*的组。要表示 { $key }，就{ flip-groups }。
        把这些组加起来，*翻转那一格*：{ $flip }。都不用改变，就翻 0 号格。
    .ask = 学生抄下这三步，再展开操作垫的下端，那里也印着这三步。
    .expect = 棋盘表示 { $checksum }。钥匙在 { $key } 号格，就翻转 { $flip } 号格。
    .mistake = 只把步骤念一遍，没有用这个例子试一试。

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
        { $squares } 个格子需要六个组。棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格。把两行不同的组加起来。
        你要翻哪一枚硬币？
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        这就是魔术的全部秘密。如果棋盘已经对了，就翻转不在任何组里的 0 号格。
    .ask = 揭晓之前，先投票选一个格子。
    .expect = { $flip } 号格：{ $checksum-before } 与 { $key } { differ }。
    .mistake = 只找一个不对的组。通常有好几个。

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
    .part-1 = { how }
    .ask = 两人用硬币玩，不让对方看到解题过程。有鼠标的话，可请两名学生在这里玩一轮。
    .expect = 每名学生在每个角色上各成功一次。如果棋盘表示 0，该翻的恰好就是钥匙上面的那枚。
    .mistake = 翻转之前数的组，翻转之后还照着读。

step-one-pile = 新游戏：尼姆游戏
    .part-1 =
        两人轮流从*一*堆里取棋子，想取几颗就取几颗。谁取到最后一颗，谁就赢。
        你要怎么取？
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
        先让两堆一样多，以后每一步都照着取。这就是*对称策略*，你总有办法应对。
    .ask = 把这一局玩完。应该留下什么局面？
    .expect = 一样多的两堆。{ first-advice }
    .mistake = 把一堆取光，把胜机让给对方。

step-three-piles = 战胜电脑
    .part-1 =
        有三堆时，光靠对称策略就不够了。和电脑对战，你先走。{ $last-move }
        你要怎么取？
    .ask = 让全班玩一两局。每局之间按“重置”。
    .expect = 失误一次就会输。{ first-advice }
    .mistake = 第三堆还在，就把两堆取成一样多。

step-bundles = 分捆后用对称策略
    .part-1 =
        6 颗的一堆可分成 4 颗和 2 颗两[捆](#bundle)。只用 4、2、1，每种最多一捆。
        5 颗的一堆怎么分？
    .part-1-right = 4 + 1
    .part-1-wrong-1 = 2 + 2 + 1
    .part-1-why-1 = 2 用了两次
    .part-1-wrong-2 = 3 + 2
    .part-1-why-2 = 没有 3 颗的捆
    .part-2 =
        现在给每一捆在别的堆里找一捆同样大的来配对。
        每一捆都能配对吗？
    .part-2-right = 不能
    .part-2-wrong-1 = 能
    .part-2-why-1 = 数数每种大小各有几捆
    .part-3 =
        { unpaired }
        { pairing }
    .part-4 =
        { $last-move }{ unpaired }
        对方怎么走都会拆散一对，而你总能重新配好。
    .ask = 哪一捆落单了？
    .expect = 让它们全部配对。{ first-advice }
    .mistake = 在同一堆里，同样大小的捆用了两次。

step-nim-sum = 尼姆和
    .part-1 =
        数数 4 颗、2 颗、1 颗的捆各有几捆。把有*奇数*捆的大小加起来。
        结果是几？
    .part-2 =
        每种大小占一列，有一捆就写一个 1。为奇的各列加起来得 *{ $nim-sum }*，这就是*[尼姆和](#nim-sum)*。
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
    .part-1-right = 两者一样大
    .part-1-wrong-1 = 尼姆和更大
    .part-1-why-1 = 两者数的是同样的列
    .part-2 =
        棋盘表示 *{ $checksum }*。尼姆和是 *{ $nim-sum }*。
        两者都是看哪些列为奇。两者都是*异或*。
    .ask = 什么相当于一堆棋子？
    .expect = 一个正面的格号。两个结果都是 { $checksum }。
    .mistake = 把一堆对应成一个组，而不是一个正面。

step-exit = 随堂小测
    .part-1 =
        钥匙在 *{ $key }* 号格下。请在小测纸上独立完成。
        你要翻哪一枚硬币？
    .part-2 =
        对照表格，检查你数的结果。
        你要翻哪一枚硬币？
    .part-3 = { exit-answer }
    .ask = 分发随堂小测。先收齐，再揭晓。
    .expect = 棋盘表示 { $checksum-before }；翻转 { $flip } 号格。
    .mistake = 翻转棋盘的数所指的格子，或钥匙所在的格子。

step-end = 今天的发现
    .part-1 =
        靠各组的奇偶，棋盘能表示一个数。
        只翻一枚，就能让它表示你想要的任何数。
    .ask = 大声读一遍。收齐小测，分发练习单或作业。

step-three-squares = 拓展：三个格子
    .part-1 =
        暗号告诉猜测者每个棋盘表示哪一格。点击棋盘可以修改。
        三枚硬币时，有行得通的暗号吗？
    .part-2 = 电脑试遍了 { $strategies } 套暗号，其中 *{ $working }* 套行得通。{ $boards } 种棋盘不能平分给 { $squares } 个钥匙位置。
    .part-3 = 如果允许翻币者不翻，就有 *{ $working }* 套暗号行得通。
    .ask = 为什么两格、四格可行，{ $squares } 格却不行？
    .expect = 摆法有 { $boards } 种，不能被 { $squares } 整除。
    .mistake = 不知不觉就允许了翻币者不翻。

step-repair = 拓展：给消息纠错
    .part-1 =
        这些[位](#bit)传递着一条消息。*校验位*使每个奇偶组都为偶。
        如果途中有一位被翻转，会怎样？
    .part-2 =
        噪声悄悄翻转了一位。找找哪些组为奇。
        是哪一位？
    .part-3 = { $sentence }
    .part-4 = 这一位翻回来了。计算机内存也是这样自己纠错的。
    .ask = 哪些组为奇？
    .expect = 它们加起来就是被翻转的那一位的编号。
    .mistake = 以为它也能纠正两个错误。
