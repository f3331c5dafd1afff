name = 一个奇偶校验位
about = 添上一位，让错误露出来。
which-bit = 奇偶校验位是几？
sneak = 你能让错误蒙混过关吗？
noticed = 错误被发现了
missed = 错误被漏掉了
rule = { $is-odd ->
    [yes] 采用*奇校验*时，要多发送一位，使 1 的个数为*奇数*。
   *[no] 采用*偶校验*时，要多发送一位，使 1 的个数为*偶数*。
}这一位叫作*奇偶校验位*。
receiver = { $is-odd ->
    [yes] 接收方会数有几个 1，结果应该是*奇数*。
   *[no] 接收方会数有几个 1，结果应该是*偶数*。
}翻转*收到的*那一行里的位，或者让噪声来翻转。

bits = 各位
sent = 发送的
received = 收到的
parity-bit = 奇偶校验位
column = 校

counted-ones = { $ones } 个 1
wrong-bit = *✕ 不太对。*如果奇偶校验位是 { $bit }，就会有 { counted-ones }。{ $is-odd ->
    [yes] 那符合偶校验，但这里是*奇*校验。
   *[no] 那符合奇校验，但这里是*偶*校验。
}
right-bit = { $is-odd ->
    [yes] *✓ 对了。*这样共有 { counted-ones }，是奇数个。
   *[no] *✓ 对了。*这样共有 { counted-ones }，是偶数个。
}现在试着骗过我吧。
turn-some = 我收到的各位和发送时一样。试着骗过我吧。
caught = 我数出 { counted-ones }，所以一定出错了，但我说不出错在哪里。{ $errors ->
    [1] 再翻转一位会怎样？
   *[other] 奇数个错误总会被发现。
}
got-past = *✓ 你骗过我了。*每个错误都使个数加 1 或减 1，所以出了 { $errors } 个错误，看起来仍然没问题。

working = 数据里有 { counted-ones }。{ $is-odd ->
    [yes] 添上 { $bit }，1 的总个数就是奇数。
   *[no] 添上 { $bit }，1 的总个数就是偶数。
}
limits = 奇偶校验位能发现奇数个错误，会漏掉偶数个错误，而且不能确定错误的位置。

noise = 让噪声来捣乱
new-bits = 换一组数据
typing-help = 最多 32 位，不含奇偶校验位，例如 1000011。
