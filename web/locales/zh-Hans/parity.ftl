name = 一个奇偶校验位
about = 添上一位，让错误露出来。
which-bit = 奇偶校验位是几？
sneak = 你能让错误瞒过兔子吗？
rule = { $is-odd ->
    [yes] *奇校验：*狐狸再添一[位](#bit)，使 1 的个数为[奇数](#odd)。
   *[no] *偶校验：*狐狸再添一[位](#bit)，使 1 的个数为[偶数](#even)。
}
tap-the-line = { $is-odd ->
    [yes] 这个[奇偶校验位](#parity-bit)使 1 的个数为奇数。
   *[no] 这个[奇偶校验位](#parity-bit)使 1 的个数为偶数。
}*点一下线路*，就能翻转途中的一位。

bits = 各位
sent = 发送的
received = 收到的
parity-bit = 奇偶校验位
left-over = 落单
column = 校

counted-ones = { $ones } 个 1
pair-them = 把 1 两两配对。狐狸该添 0 还是 1？
wrong-bit = *✕ 不太对。*如果奇偶校验位是 { $bit }，就会有 { counted-ones }。{ $is-odd ->
    [yes] 那符合偶校验，但这里是*奇*校验。
   *[no] 那符合奇校验，但这里是*偶*校验。
}
right-bit = { $is-odd ->
    [yes] *✓ 对了。*这样共有 { counted-ones }，是奇数个。
   *[no] *✓ 对了。*这样共有 { counted-ones }，是偶数个。
}现在试着骗过我吧。
looks-right = 我数出 { counted-ones }，看起来没问题。试着骗过我吧！
caught = *发现了！*{ $is-odd ->
    [yes] 没有落单的 1，所以一定有变化。
   *[no] 有一个 1 落单了，所以一定有变化。
}{ $errors ->
    [1] 再翻转一位试试。
   *[other] 但我说不出在哪里。
}
got-past = *✓ 你骗过我了。*{ $is-odd ->
    [yes] 翻转 { $errors } 位之后，1 的个数又是奇数了。
   *[no] 翻转 { $errors } 位之后，1 的个数又是偶数了。
}

working = 数据里有 { counted-ones }。{ $is-odd ->
    [yes] 添上 { $bit }，1 的总个数就是奇数。
   *[no] 添上 { $bit }，1 的总个数就是偶数。
}

new-bits = 换一组数据
typing-help = 最多 32 位，不含奇偶校验位，例如 1000011。
