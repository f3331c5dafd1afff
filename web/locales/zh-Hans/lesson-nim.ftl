title = 尼姆游戏的必胜策略
summary = 同样的奇偶道理，能赢下一个游戏。
topics = 策略游戏、二进制、异或与证明
aims = *教学目标：*学生能发现对称策略，把它推广到按二进制分成的捆，并解释为什么留下尼姆和为 0 的局面就能赢。
needs = *学生需要掌握*奇数、偶数和较小的数的加法。二进制会在课上讲到。*你需要准备*投影仪，并为每两名学生准备一台设备或 20 颗棋子。
routes = 本课需要 { $minutes } 分钟。标有 ★ 的环节组成 { $short-minutes } 分钟的精简路线。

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
win = { $winning-moves ->
    [0] 轮到的一方没有必胜走法。
   *[other] 要赢，就*{ $winning-moves }*。
}
first-win = { $first-winning-moves ->
    [0] 先手没有必胜走法。
   *[other] 要赢，第一步应*{ $first-winning-moves }*。
}
trap = { $nim-sum ->
    [0] *✓ 尼姆和是 0，*所以轮到的一方必败。撤销后再找一个。
   *[other] 尼姆和是 { $nim-sum }，所以轮到的一方还能赢。
}

step-starter = 导入：玩尼姆游戏
    .part-1 =
        两人轮流取棋子。轮到你时，从一堆里取，想取几颗就取几颗。谁取到最后一颗棋子，谁就赢。
        和同伴玩一玩。你选先手还是后手？
    .ask = 每两人用棋子玩三局。
    .expect = { first-win }
    .mistake = 同时从两堆里取。

step-mirror = 两堆
    .part-1 =
        各堆的棋子数是 { $piles }。
        你能找到一种必胜走法吗？
    .part-2 =
        { $last-move }{ equal }
        先让两堆一样多，以后每一步都在另一堆照着取。这就是*对称策略*。为什么它一定能赢？
    .ask = 把这一局玩完。应该留下什么局面？
    .expect = 一样多的两堆，这样你总有办法应对。
    .mistake = 把一堆取光，把胜机让给对方。

step-three = 战胜电脑
    .part-1 =
        有三堆时，光靠对称策略就不够了。你先走，而且能赢。但只要失误一次，电脑就赢了。
        你要怎么取？
        { $last-move }
    .ask = 让全班玩一两局。每局之间按“重置”。
    .expect = 失误一次就会输。{ first-win }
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
    .expect = 让它们全部配对。{ first-win }
    .mistake = 在同一堆里，同样大小的捆用了两次。

step-sum = 各列的奇偶
    .part-1 =
        4 颗和 1 颗的两捆合起来是 5，[二进制](#binary)写作 101。想象每种大小的捆各占一列。
        哪些列里有奇数捆？
    .part-2 =
        为奇的各列加起来得 *{ $nim-sum }*，这就是各堆的*[尼姆和](#nim-sum)*，也就是异或的结果。
        怎样走，才能使每一列都为偶？
    .part-3 =
        { win }
        只要你留下的尼姆和是 0，你就有必胜策略。
    .ask = 哪些列为奇？
    .expect = { odd-columns }{ win }
    .mistake = 把各行做进位加法。

step-build = 设一个陷阱
    .part-1 =
        从任意几堆里取走棋子，摆出一个让轮到的一方*必败*的局面。尽量让三堆都留着。
        { trap }
    .ask = 两人合作，尽可能多地列出陷阱。
    .expect = 任给两堆，都恰好有一种第三堆能构成陷阱。
    .mistake = 以为总数是偶数就够了。

step-slip = 错在哪里
    .part-1 =
        一名学生写道：“尼姆和是 { $nim-sum }，所以我从最多的一堆里取 { $nim-sum } 颗。”
        检验一下这种方法。你会怎么取？
    .part-2 =
        尼姆和说明的是哪些*列*需要改变，不一定是要取的颗数。
        { win }
    .ask = 试试这名学生的走法。现在哪些列为奇？
    .expect = 这种方法可能失败。{ first-win }
    .mistake = 总是把尼姆和当成要取的颗数。

step-explain = 为什么这样能赢？
    .part-1 =
        试走几步，观察表格。
        请*解释*：尼姆和为 0 时，为什么无论怎么走，都会使某一列变奇？
    .part-2 =
        每一步只改变一行。这一行至少有一位数字会变，那一列就变奇了。
        一颗棋子也没有时，尼姆和是 0。那么，谁会取到最后一颗？
    .ask = 学生先独立写，再交换修改。
    .expect = 每次都留下尼姆和 0 的一方，会取到最后一颗。
    .mistake = 用举例代替说理。

step-support = 辅导：较小的堆
    .part-1 =
        { unpaired }
        走一步，让每一捆都配上对。
    .ask = 向有困难的学生展示“加入”二维码。
    .expect = { first-win }
    .mistake = 把大小不同的两捆配成一对。

step-stretch = 提高：取到最后一颗算输
    .part-1 =
        现在，谁取到最后一颗棋子，谁就*输*。你的策略要在什么时候改变？
        { $last-move }
    .ask = 向提前完成的学生展示“加入”二维码。
    .expect = 只有一堆多于 1 颗的时候。{ first-win }
    .mistake = 从第一步起就反着走。

step-exit = 随堂小测
    .part-1 =
        各堆的棋子数是 { $piles }。请独立写出：
        尼姆和是多少？怎样走能赢？为什么？
    .part-2 = 尼姆和是 *{ $nim-sum }*。{ win }
    .ask = 展示“加入”二维码。揭晓之前，先收齐答案。
    .expect = 尼姆和是 { $nim-sum }。{ first-win }
    .mistake = 第三堆还在，就把两堆取成一样多。
