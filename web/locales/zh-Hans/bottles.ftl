name = 哪瓶有毒
about = 十张试纸，从一千瓶中找出一瓶。

plan-headline = 3 张试纸能找出毒瓶吗？
plan-rule = 有一瓶有毒，一滴就能让试纸变深。你只能*检测一次*。
how-to-plan = *点一个液滴*，那一瓶就滴到那张试纸上。让每一瓶的滴法都不同。
confused = *✕ 还不行。*是 *{ $first }* 号瓶还是 *{ $second }* 号瓶？{ $strips ->
    [0] 它们都不会让试纸变深。
   *[other] 它们让同样的试纸变深。
}
plan-works = *✓ 成功了！*没有两瓶会让同样的试纸变深。点一个瓶子看看。
tried = 假设 *{ $bottle }* 号瓶有毒。{ $strips ->
    [0] 它没滴到试纸上，所以没有试纸变深。
   *[other] 滴到它的试纸都会变深。
}
the-groups = { $bottle } 号瓶滴在 { $sum } 上。每瓶滴到的试纸加起来就是它的编号，和[二进制](#binary)一样。

which-bottle = { $count } 瓶中哪一瓶有毒？
is-poisoned = { $bottle } 号瓶有毒
read-rule = { $bottle } 号瓶滴在“{ $groups }”试纸上。每瓶都滴在*加起来等于它的编号*的试纸上。
ask-few = 毒会让试纸变深。*点出那一瓶*：它恰好滴在所有深色试纸上。
ask-many = 毒会让试纸变深。瓶子的编号是 0 到 { $last }。是哪一瓶？
strips-say = { $groups ->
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

bottle-number = { $bottle } 号瓶
drop = 从 { $bottle } 号瓶滴一滴到试纸 { $name }
strip-result = { $is-positive ->
    [yes] 试纸 { $name } 变深了。
   *[no] 试纸 { $name } 没有变色。
}
test = 检验我的方案
poison-one = 试试我们的方案
poison-another = 换一瓶有毒
try-with = 试试 { $count } 瓶
bottle = 瓶号
or-type = 或输入
bottles = 瓶数
part = 部分
plan = 设计方案
read = 读试纸
