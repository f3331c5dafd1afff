name = 排队猜帽子
about = 一个人报出奇偶，其他人全都得救。
your-colour = 你的帽子是什么颜色？
what-do-you-call = 你站在队尾。你报什么颜色？
puzzle = 帽子有深有浅，谁也看不到自己的。从队尾开始轮流猜。
score = { $count } 人中有 { $right } 人报对了自己的颜色
rule = 把身后*报深色的次数*和前面*深色帽子的顶数*加起来。合计是[奇数](#odd)就报深色。
ask-guess = 我们*没有计划*，大家只能猜。你猜是什么颜色？
lucky = *✓ 运气真好！*
unlucky = *✕ 运气不好。*
offer = 瞎猜只有一半的机会猜对。我有个计划，能让第 1 人之后的所有人都报对。

plan = 计划：第 1 人数前面的深色帽子，[奇数](#odd)就报*深色*，[偶数](#even)就报*浅色*。
ask-first = 你没法知道自己帽子的颜色，但可以发出信号。数一数深色帽子。
signal = { $is-dark ->
    [yes] 第 1 人报了*深色*，意思是*奇数*。
   *[no] 第 1 人报了*浅色*，意思是*偶数*。
}
ask-second = 你的帽子也数在里面。那它一定是什么颜色？
ask-later = 之后每报一次，你就多知道一顶帽子。你的一定是什么颜色？
hint = 身后报深色的次数：*{ $heard }*。前面的深色帽子：*{ $seen }*。合计是奇数就报深色。

why-first = { $is-dark ->
    [yes] 看到的深色帽子有 { $seen } 顶，是奇数，所以信号是*深色*。
   *[no] 看到的深色帽子有 { $seen } 顶，是偶数，所以信号是*浅色*。
}
why = { $is-dark ->
    [yes] 听到的深色和看到的深色合计 { $heard } + { $seen } = { $total }，是奇数，所以报*深色*。
   *[no] 听到的深色和看到的深色合计 { $heard } + { $seen } = { $total }，是偶数，所以报*浅色*。
}
misled = 你的推理没错，是你身后的人失误了。
only-the-first = 第 1 人只有一半的机会报对。只要没人失误，其他人一定都能报对。
only-a-signal = 第 1 人只是发信号，所以可能报错。
first-slips = 信号错了，只会误导第 2 人。
one-slips = 一次失误还会误导下一个人，但不影响其他人。
last-slips = 最后一个人失误，不会误导别人。

dark = 深色
light = 浅色
you = 你
behind = 身后：你听得到他们报的颜色
in-front = 前面：你看得到他们的帽子
sums = 听到的深色 + 看到的深色
spoken = { $is-you ->
    [yes] 你是第 { $place } 人。
   *[no] 第 { $place } 人。
}{ $hat ->
    [dark] 帽子是深色的。
    [light] 帽子是浅色的。
   *[none] 你看不到这顶帽子。
}{ $call ->
    [dark] 报的是深色。
    [light] 报的是浅色。
   *[none] 还没有报。
}
slipped = 失误

new-line = 重新排队
try-plan = 试试计划
guess-again = 再猜一次
everyone = 大家
guesses = 靠猜
has-plan = 按计划
who-slips = 谁失误？
nobody = 没有人
person = 第 { $place } 人
people = 人数
