name = 哪瓶有毒
about = 十张试纸，从一千瓶中找出一瓶。

plan-headline = 八个瓶子，三张试纸
plan-rule = 0 到 7 号瓶中有一瓶有毒。试纸上只要有*任何*一滴有毒，就会变色。你只能*检测一次*，三张试纸同时用。
how-to-plan = 每一列是一个瓶子。点一个方格，就从那个瓶子取一滴，滴到那张试纸上。
confused = *✕ 还不行。*你的方案分不清 *{ $first }* 号瓶和 *{ $second }* 号瓶。{ $strips ->
    [0] 它们都没有滴到任何试纸上，而最多只能有一瓶不滴。
   *[other] 它们滴到的试纸完全相同。
}
plan-works = *✓ 成功了！*每个瓶子对应的试纸组合都不一样，所以结果总能确定是哪一瓶。
the-groups = 像棋盘那样，让每张试纸对应一个*组*。这样，一个瓶子滴到的试纸，位值加起来就是它的编号。

which-bottle = 是 { $count } 瓶中的哪一瓶？
is-poisoned = { $bottle } 号瓶有毒
read-rule = 瓶子的编号是 0 到 { $last }。每瓶都滴到*位值之和等于它的编号*的那些试纸上。深色的试纸已经变色。
an-easy-plan = 可行的方案有很多。我用了一种容易读的：每张试纸对应棋盘的一个*组*。
strips-spell = { $groups ->
    [0] 没有试纸变色，而只有 { $sum } 号瓶没滴到任何试纸上。
   *[other] “{ $groups }”试纸变色了，所以瓶子的编号是 { $sum }。
}
would-change = { $groups ->
    [0] 如果是 { $bottle } 号瓶，就不会有试纸变色。
   *[other] 如果是 { $bottle } 号瓶，变色的会是“{ $groups }”试纸。
}
add-them = 把深色试纸的位值加起来。
not-a-bottle = { $found }不是瓶子的编号。请输入 0 到 { $last } 的整数。

strips-needed = 需要的试纸数
why-so-many = 每多一张试纸，可能的结果就翻一倍，所以 { $strips } 张能给出 { $patterns } 种结果。少一张就分不清 { $count } 个瓶子了。

strip = 试纸 { $name }
bottle-number = { $bottle } 号瓶
strip-result = { $is-positive ->
    [yes] “{ $group }”试纸变色了。
   *[no] “{ $group }”试纸没有变色。
}
test = 检验我的方案
poison-one = 让一瓶有毒
poison-another = 换一瓶有毒
try-with = 试试 { $count } 瓶
bottle = 瓶号
bottles = 瓶数
plan = 设计
read = 读结果
