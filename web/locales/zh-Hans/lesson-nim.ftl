title = 尼姆游戏的必胜策略
summary = 同样的奇偶道理，能赢下一个游戏。
topics = 策略游戏、二进制、异或与证明
aims = *教学目标：*学生能发现对称策略，把它推广到按二进制分成的捆，并解释为什么留下尼姆和为 0 的局面就能赢。
needs = *学生需要掌握*奇数、偶数和较小的数的加法。
routes = 本课需要 { $minutes } 分钟。在幻灯片上按 •••，再按“大纲”，可选 { $short-minutes } 分钟的精简路线。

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
trap = { $nim-sum ->
    [0] *✓ 这里尼姆和是 0，*所以是陷阱。
   *[other] 这里尼姆和是 { $nim-sum }，所以不是陷阱。
}
win = { $winning-moves ->
    [0] 轮到的一方没有必胜走法。
   *[other] 要赢，就*{ $winning-moves }*。
}
first-win = { $first-winning-moves ->
    [0] 先手没有必胜走法。
   *[other] 要赢，第一步应*{ $first-winning-moves }*。
}

step-title = { title }
    .part-1 =
        一个完全不靠运气的游戏。
        学完这节课，你就能战胜电脑。
    .ask = 等全班安静下来。每人发一张 A 到 D 字母卡，每两人发一张操作垫和 20 颗棋子。

step-starter = 玩尼姆游戏
    .part-1 =
        两人轮流从*一*堆里取棋子，想取几颗就取几颗。谁取到最后一颗，谁就赢。
        和同伴玩三局。
    .ask = 两人用棋子玩。然后问：先走是不是更好？
    .expect = 先走好。{ first-win }
    .mistake = 同时从两堆里取。

step-mirror = 两堆
    .part-1 =
        各堆的棋子数是 { $piles }。
        你能找到一种必胜走法吗？
    .part-2 =
        { $last-move }{ equal }
        先让两堆一样多，以后每一步都在另一堆照着取。这就是*对称策略*，你总有办法应对。
    .ask = 把这一局玩完。应该留下什么局面？
    .expect = 一样多的两堆，这样你总有办法应对。
    .mistake = 把一堆取光，把胜机让给对方。

step-three = 战胜电脑
    .part-1 =
        有三堆时，光靠对称策略就不够了。和电脑对战，你先走。{ $last-move }
        你要怎么取？
    .ask = 每一步都让全班来选。输了也没关系，正好引出下一张幻灯片。
    .expect = 失误一次就会输。{ first-win }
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
    .ask = 两人合作，在操作垫上摆出这几堆，再分成捆。
    .expect = 让它们全部配对。{ first-win }
    .mistake = 在同一堆里，同样大小的捆用了两次。

step-sum = 尼姆和
    .part-1 =
        数数 4 颗、2 颗、1 颗的捆各有几捆。把有*奇数*捆的大小加起来。
        结果是几？
    .part-2 =
        每种大小占一列，有一捆就写一个 1。为奇的各列加起来得 *{ $nim-sum }*，这就是*[尼姆和](#nim-sum)*。
        怎样走，才能使每一列都为偶？
    .part-3 =
        { win }
        留下的尼姆和是 0，你就必胜。如果它本来就是 0，你就没有必胜走法。
    .ask = 依次数 4 颗、2 颗、1 颗的捆。
    .expect = { odd-columns }{ win }
    .mistake = 把各行做进位加法。

step-method = 方法
    .part-1 =
        把每一堆分成*捆*。
        找出为*奇*的列。
        选一堆，它在最左边的奇数列里是 1。把它在各奇数列的 0 和 1 *互换*，得到几就留下几颗。
    .ask = 学生抄下这三步，再展开操作垫的下端，那里也印着这三步。
    .expect = A 堆是 010。“2”列和“1”列为奇，所以它变成 001，也就是 1。{ win }
    .mistake = 只把步骤念一遍，没有用这个例子试一试。

step-slip = 错在哪里
    .part-1 =
        一名学生写道：“尼姆和是 { $nim-sum }，所以我从最多的一堆里取 { $nim-sum } 颗。”
        怎样走才真的能赢？
    .part-2 =
        尼姆和说明的是哪些*列*需要改变，不一定是要取的颗数。
        { win }
    .ask = 两人试试这名学生的走法，再数一遍各列。
    .expect = 这名学生走完后，仍有一列为奇。{ first-win }
    .mistake = 总是把尼姆和当成要取的颗数。

step-build = 两人合作设陷阱
    .part-1 =
        在操作垫上摆三堆，让先走的一方*必败*。然后请同伴先走。
        { trap }
    .ask = 两人合作，尽可能多地列出陷阱。
    .expect = 任给两堆，都恰好有一种第三堆能构成陷阱。
    .mistake = 以为总数是偶数就够了。

step-support = 辅导：较小的堆
    .part-1 =
        { unpaired }
        走一步，让每一捆都配上对。
    .ask = 供有困难的小组使用。
    .expect = { first-win }
    .mistake = 把大小不同的两捆配成一对。
    .beside = { "*" }卡住了：*先摆两堆，再用第三堆给各捆配对。

step-stretch = 提高：取到最后一颗算输
    .part-1 =
        现在，谁取到最后一颗，谁就*输*。{ $last-move }
        你要怎么取？
    .ask = 供提前完成的班级使用。
    .expect = 只有一堆多于 1 颗的时候。{ first-win }
    .mistake = 从第一步起就反着走。
    .beside = { "*" }做完了：*列出每堆 1 到 7 颗的所有陷阱。

step-explain = 为什么能赢
    .part-1 =
        尼姆和是 0。走一步会改变一行，所以至少有一位数字会变。
        任意走一步后，尼姆和会怎样？
    .part-1-right = 一定不是 0
    .part-1-wrong-1 = 一定还是 0
    .part-1-why-1 = 数字一变，那一列就为奇
    .part-1-wrong-2 = 要看怎么走
    .part-1-why-2 = 每一步都会改变数字
    .part-2 = 从 0 出发，怎么走都会有一列为奇，而你总能再变回 0。棋子取光时尼姆和是 0，所以取到最后一颗的是*你*。
    .ask = 在这里试走几步，观察表格。每走一步都撤销。
    .expect = 每次都留下尼姆和 0 的一方，会取到最后一颗。
    .mistake = 用举例代替说理。

step-exit = 随堂小测
    .part-1 =
        各堆的棋子数是 { $piles }。请在小测纸上独立完成。
        怎样走能赢？
    .part-2 = 尼姆和是 *{ $nim-sum }*。{ win }
    .ask = 分发随堂小测。先收齐，再揭晓。
    .expect = 尼姆和是 { $nim-sum }。{ first-win }
    .mistake = 第三堆还在，就把两堆取成一样多。

step-end = 今天的发现
    .part-1 =
        把各堆分成捆，走完后让每一列都为偶。
        最后一颗棋子就是你的。
    .ask = 大声读一遍。收齐小测，分发练习单或作业。
