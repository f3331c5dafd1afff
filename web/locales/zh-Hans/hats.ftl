name = 排队猜帽子
about = 一个人报出奇偶，其他人全都得救。
your-colour = 你的帽子是什么颜色？
what-do-you-call = 你站在队尾。你报什么颜色？
puzzle = 每个人只能看到*前面*的帽子。从队尾开始，依次报出自己帽子的颜色。
score = { $count } 人中有 { $right } 人报对了自己的颜色
rule = 规则：数一数身后的人*报了几次深色*，再数一数前面有*几顶深色帽子*。如果合计是奇数，就报深色。

plan-for-first = 按我们的计划，你要发出一个信号。看到*奇数*顶深色帽子就报*深色*，看到偶数顶就报*浅色*。
plan-for-second = 我们有个计划。第 1 人看到*奇数*顶深色帽子就报*深色*，看到偶数顶就报*浅色*。这个人看得见你的帽子。你的帽子一定是什么颜色？
plan = 第 1 人已经报过了：看到*奇数*顶深色帽子就报*深色*，看到偶数顶就报*浅色*。之后的每个人都推出了自己帽子的颜色。你能吗？
hint = 数一数身后的人报了几次深色：*{ $heard }*。数一数前面有几顶深色帽子：*{ $seen }*。如果合计是奇数，就报深色。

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
only-a-signal = 第一个人报的只是信号，所以可能与自己帽子的颜色不符。
first-slips = 信号错了，只会误导第 2 人。其余的人又都能报对。
one-slips = 一次失误会让本人和下一个人报错。其余的人又都能报对。
last-slips = 最后一个人失误，不会误导别人。

dark = 深色
light = 浅色
you = 你
facing = 大家都面朝这边 →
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
debrief = 每个人是怎样推出来的
who = 第几人
heard = 听到的深色
seen = 看到的深色
total = 合计
calls = 报出
slipped = *{ $colour }*（失误）

new-line = 重新排队
who-slips = 谁失误？
nobody = 没有人
person = 第 { $place } 人
people = 人数
