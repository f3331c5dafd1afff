name = 卡片魔术
about = 悄悄翻转一张卡片，兔子总能找出来。

lay-out = { $is-cards ->
    [yes] 摆好卡片
   *[no] 设好各位
}
flip-one = { $is-cards ->
    [yes] 悄悄翻转一张卡片
   *[no] 悄悄翻转一位
}
add-yours = 添上一行和一列
which-one = { $is-cards ->
    [yes] 哪张卡片被翻转了？
   *[no] 哪一位错了？
}
can-you-fool = 你能骗过兔子吗？
intact = 校验全部通过
located = { $is-byte ->
    [yes] 第 { $row } 字节，第 { $column } 位
   *[no] 第 { $row } 行，第 { $column } 列
}
bit-in-place = 第 { $column } 位
several-errors = 错误不止一个

any-pattern = 点一下就能翻转。摆出你喜欢的图案。
any-at-all = 已经添上了一行和一列。你可以翻转任意一个，原有的、新添的都行。
rule = { $is-cards ->
    [yes] { $is-odd ->
        [yes] 起初，每行、每列都有[*奇数*](#odd)张深色卡片。
       *[no] 起初，每行、每列都有[*偶数*](#even)张深色卡片。
    }
   *[no] { $is-odd ->
        [yes] 这个数据块发送时采用[*奇校验*](#odd)：每行、每列都有奇数个 1。
       *[no] 这个数据块发送时采用[*偶校验*](#even)：每行、每列都有偶数个 1。
    }
}这就是一个*奇偶校验块*。
rule-unchecked = { $is-cards ->
    [yes] 起初，每一列以及除最后一行外的每一行，都有*奇数*张深色卡片。
   *[no] 这个数据块发送时采用*奇校验*：每一列以及除最后一行外的每一行，都有奇数个 1。
}
how-to-add-first = { $is-odd ->
    [yes] 先设置第一列，使最后一行以上的每一行都为*奇*。再设置最后一行，使每一列都为*奇*。
   *[no] 先设置第一列，使最后一行以上的每一行都为*偶*。再设置最后一行，使每一列都为*偶*。
}
how-to-add-unchecked = 先设置最后一列，使最后一行以上的每一行都为*奇*。再设置最后一行，使每一列都为*奇*。
how-to-add = { $is-cards ->
    [yes] { $is-odd ->
        [yes] 翻转最后一列和最后一行的卡片，直到每行、每列都有[*奇数*](#odd)张深色卡片。
       *[no] 翻转最后一列和最后一行的卡片，直到每行、每列都有[*偶数*](#even)张深色卡片。
    }
   *[no] { $is-odd ->
        [yes] 设置最后一列和最后一行，使每行、每列都有[*奇数*](#odd)个 1。
       *[no] 设置最后一列和最后一行，使每行、每列都有[*偶数*](#even)个 1。
    }
}
how-to-fool = 想翻几个就翻几个。兔子会校验每一行、每一列。
last-row-unchecked = 采用奇校验时，这种形状的数据块无法让最后一行也为奇，所以这一行不校验。

says-make-it-hard = 等你摆好，我再添一行和一列，只是为了增加点难度。
says-not-looking = 我不看。翻好一个就告诉我。
says-none-flipped = 还没有任何变化呢。先翻一个，再来问我。
says-found = 就是这个！我可不需要记住图案。

counted = { $is-cards ->
    [yes] { $ones } 张深色卡片
   *[no] { $ones } 个 1
}
says-my-secret = 我的秘密是：添上的那一行一列不是随便摆的。现在你来摆。
added-rightly = *✓ 对了。*现在任何一次翻转，都只会破坏它所在的行和列。
row-fails = *✕ 还不行。*第 { $row } 行有 { counted }。改一改这一行末尾的那个。
line-fails = *✕ 还不行。*“{ $line }”有 { counted }。改一改它的奇偶校验位。
column-fails = *✕ 还不行。*第 { $column } 列有 { counted }。改一改这一列最下面的那个。

says-pick = 数一数每一行、每一列，再选出被翻转的那个。
why-intact = 校验全部通过，没有出错的迹象。
why-one = 恰好有一行和一列没通过。错误就在它们的交叉处。
why-in-last-row = 有一列没通过，而参加校验的行都通过了，所以错误在最后一行。
why-several = 一个错误只会破坏一行和一列。校验表明错误不止一个，但指不出位置。
others-fail-too = 这一行和这一列确实没通过，但还有别的也没通过。
only-row-fails = 这一行确实没通过，但这一列通过了。沿着这一行再找找。
only-column-fails = 这一列确实没通过，但这一行通过了。沿着这一列再找找。
neither-fails = 这一行通过了，这一列也通过了。换一行试试。
in-unchecked-row = { $fails ->
    [yes] 这一列确实没通过，但还有别处也没通过。再数数其他的。
   *[no] 这一列通过了。找一找没通过的列。
}
some-line-fails = 至少有一行或一列没通过。再数一遍。
count-again = 校验并没有表明错误不止一个。再数一遍。

one-is-found = 一个错误总能被找到。试试两个。
says-try-me = 你能让我指错地方吗？你能完全瞒过我吗？
noticed = 我发现出错了，但说不出错在哪里。你能瞒过我吗？
innocent = *✓ 你骗过我了。*你的 { $errors } 个错误看起来像一个，我指出的那个你根本没碰过。你能做到完全不被发现吗？
only-one-seen = *✓ 你骗过我了。*你的 { $errors } 个错误看起来像一个，所以我只会纠正那一个。
unseen = *✓ 你彻底骗过我了。*你的 { $errors } 个错误没有改变任何一项校验的结果。

add-mine = 我摆好了
find-it = 找出来
teach-me = 教教我
again = 再来一次
no-error = 都不是
several = 不止一个
try-to-fool = 试着骗过它
flip-back = 全部翻回去
part = 部分
watch = 观看
add = 添加
find = 查找
fool = 骗过它
rows = 行数
columns = 列数
drawn-as = 显示
cards = 卡片
bytes = 字节
typing-help = 按收到的样子输入整个数据块，逐行书写，含奇偶校验位。可以带上原有的表头。从 2 × 2 到 16 × 16 都可以。
typing-data-help = 只输入数据，逐行书写，不含奇偶校验位。最大 15 × 15。
read = 已读入 { $rows } 行，每行 { $columns } 位。
