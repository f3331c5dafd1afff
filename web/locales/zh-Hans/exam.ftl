topic-parity-bit = 奇偶校验位
topic-block = 奇偶校验块
topic-vote = 多数表决
sheet-title = 检查错误：第 { $variant } 套

given-bits =
    .even = 这些位要采用*偶校验*发送。
    .odd = 这些位要采用*奇校验*发送。
given-byte = 这个字节含有一个奇偶校验位，收到时没有错误。
ask-which-parity = 采用的是奇校验还是偶校验？
given-block =
    .even = 这个数据块发送时采用*偶校验*。途中有一位变了。
    .odd = 这个数据块发送时采用*奇校验*。途中有一位变了。
ask-block = 哪一位错了？写出它是第几字节的第几位。
given-vote = 一条消息的每一位都发送了*三次*，收到的是这些位。
ask-vote = 用多数表决求出这条消息。
how-parity-bit = [奇偶校验位](#parity-bit)填在最后一格。选 1 或 0。
how-which-parity = 其中一位是[奇偶校验位](#parity-bit)。选出你的答案。
how-block = 点一下出错的那一[位](#bit)，或输入它的位置。
how-vote = 输入这条消息：每三位写一[位](#bit)。

byte = 字节
bit = 位
place = 第 { $byte } 字节，第 { $bit } 位
in-parity-byte = 校验字节的第 { $bit } 位
no-such-place = 请在数据块中选一位，或输入字节序号（1 到 { $rows }）和位序号（1 到 { $columns }）。
not-bits = 请写 { $count } 位，每位是 0 或 1：每三位得出一位。开头的 0 不要省略。

byte-holds = { $is-odd ->
    [yes] 1 的个数是 { $ones }，是奇数。
   *[no] 1 的个数是 { $ones }，是偶数。
}
they-cross = 第 { $byte } 字节有 { $across } 个 1，第 { $bit } 列有 { $down } 个 1。{ $is-odd ->
    [yes] 这两个数本来都应该是奇数。
   *[no] 这两个数本来都应该是偶数。
}出错的位就在它们的交叉处。
gives = “{ $three }”得“{ $bit }”
votes = 按少数服从多数：{ $votes }。

nudge-parity-bit = 数一数有几个 1。奇偶校验位也算在内：奇校验时总数必须是奇数，偶校验时必须是偶数。
nudge-which-parity = 数一数这个字节里一共有几个 1。是奇数还是偶数？
nudge-block = 先数每一行有几个 1，再数每一列。恰好有一行和一列不符合规则。
nudge-vote = 三位三位地依次看，写下其中出现得多的那个数字。

swapped = *你把行和列弄反了。*字节是行，位是列。
    .name = 把行和列弄反
from-zero = *你是从 0 数起的。*这里第一个字节和第一位的序号都是 1。
    .name = 字节和位从 0 数起
from-right = *字节对了，但位是从右边数起的。*这里第 1 位在左边。
    .name = 从右边数位
first-copy = *这是每一位的第一个副本。*第一个副本也可能出错，所以要以三个中的多数为准。
    .name = 以第一个副本为准
odd-one-out = *你相信了与众不同的那个。*那个副本才是错的，要以一致的两个为准。
    .name = 以与众不同的副本为准
look-again = 再看看第 { $number } 位，收到的是 *{ $three }*。它的多数副本是几？
