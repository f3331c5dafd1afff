name = 汉明码
about = 三个圆圈指出出错的那一位。
is-one-wrong = 有哪一位错了吗？
which-is-wrong = 哪一位错了？
repair-went-wrong = 纠正错了
repaired = 第 { $square } 位已纠正
looks-intact = 错误蒙混过关了
intact = 没有一位出错
encoded = 消息可以发送了
wrongly-blames = 编码误判第 { $square } 位出了错
error-on = 第 { $square } 位错了
two-errors = 编码发现了两个错误
several-errors = 出错的不止一位
rule = { $is-circles ->
    [yes] 每个圆圈是一组，发送时都有[偶数](#even)个 1。
   *[no] 发送时，每个[奇偶组](#group)里都有偶数个 1。
}
find-it = 噪声翻转了一[位](#bit)。*把它点出来。*
noise-struck = 后来噪声悄悄捣了乱。
write-it = 点击各位，写下你的消息。
flip-one = 点任意一位，制造一个错误。
counted-ones = { $ones } 个 1
bits = { $count } 位
odd-circles = { $count ->
    [1] 有一个圆圈为奇。哪一位只在这个圆圈里？
    [2] 有两个圆圈为奇。哪一位同时在这两个里，却不在第三个里？
   *[other] 三个圆圈都为奇。哪一位同时在三个里？
}
how-to-find = 点表中的每一组，数一数有几个 1。哪一位恰好只在为奇的各组里？
look-first = 有为奇的组吗？想想这说明什么，再显示解题过程。
group-count = { $is-circles ->
    [yes] “{ $group }”圈里有 *{ counted-ones }*。
   *[no] 高亮的“{ $group }”组里有 *{ counted-ones }*。
}{ $is-odd ->
    [yes] 是*奇数*。
   *[no] 是*偶数*。
}
parity-bit = 这是奇偶校验位，它会自动变化。请点别的位。
parity-bits-follow = 看看标出的[奇偶校验位](#parity-bit)，它们让每一组保持为偶。
all-even = 每一组都为偶，我看不到错误。
even-again = 每一组又都为偶了，我可以读出消息了。
unnoticed = 有 *{ bits }*错了，每一组却都为偶。我看不出来。
two-as-one = 其实有 *2 位*被翻转，看起来却像一个错误。带第 0 位的数据块就能发现。
several-as-one = 其实有 *{ bits }*被翻转，看起来却像一个错误。
only-zero = 每一组都为偶，整个数据块却为奇，有 { counted-ones }。只有第 0 位会造成这种情况。
odd-groups = { $groups ->
    [1] 只有“{ $groups }”组为奇，所以第 { $square } 位错了。
   *[other] “{ $groups }”组为奇。{ $sum }，所以第 { $square } 位错了。
}
cannot-repair = 其实有 *{ bits }*被翻转。我能发现出了错，但无法纠正。
cannot-locate = 有些组为奇，整个数据块却为偶，有 { counted-ones }。一次翻转不会这样，而两个错误我找不出来。
past-the-end = “{ $groups }”组为奇。{ $sum }，可是没有第 { $square } 位。我无法修复。
found-it = *✓ 找到了。*{ $groups ->
    [0] 没有为奇的组，而只有第 { $square } 位不在任何组里。
    [1] 只有“{ $groups }”组为奇，而第 { $square } 位只在这一组里。
   *[other] “{ $groups }”组为奇，而 { $sum }。加起来正是出错的那一位！
}
in-an-even-group = *✕ 不是第 { $square } 位。*{ $is-circles ->
    [yes] 它在“{ $group }”圈里，而这个圈仍为偶。到圈外找找。
   *[no] 它在高亮的“{ $group }”组里，而这一组仍为偶。到组外找找。
}
outside-an-odd-group = *✕ 不是第 { $square } 位。*{ $is-circles ->
    [yes] “{ $group }”圈为奇，到圈里找找。
   *[no] 高亮的“{ $group }”组为奇，到组里找找。
}
more-than-one = 被翻转的不止一位，靠分组找不到它们。显示解题过程，看看为什么。
circle = { $is-odd ->
    [yes] “{ $group }”圈 *{ counted-ones }：奇*
   *[no] “{ $group }”圈 *{ counted-ones }：偶*
}
line-count = { $is-odd ->
    [yes] { counted-ones }：*奇*
   *[no] { counted-ones }：偶
}
gold-edge = 带金边的是[奇偶校验位](#parity-bit)。
bit-in-circles = 第 { $square } 位，在“{ $groups }”圈里
its-ones = 1 的个数
says = 数据块表示
syndrome = 校正子
sent = 发送的消息
reads = 读出的消息
before-repair = 纠错前的消息
another = 再来一个
repair = 纠正
tap-to = 点击用来
write = 写消息
make-an-error = 制造错误
new-message = 写一条新消息
noise = 悄悄加噪声
errors = { $count } 个错误
block = 数据块
extended = { bits }，带第 0 位
in-a-row = { bits }，排成一行
type-bits = 输入
content = 内容
to-check = 待检查的码字
to-encode = 待发送的消息
positions = 位置编号
rising = 递增：1、2、3
falling = 递减：3、2、1
word-help = 3 到 64 位，照书上的样子输入。4、8、16、32 或 64 位的码字带第 0 位。
message-help = 最多 57 位，例如 1001101。奇偶校验位会自动添上。
