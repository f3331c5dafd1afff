name = 多数表决
about = 每一位发送三次，让副本来表决。
which-bit = 第 { $number } 位原来是几？
rule = 狐狸把每一[位](#bit)都发送了*三次*，但噪声可能翻转了一些副本。
fool-it = 你能骗过表决吗？
be-the-noise = 现在你来当噪声。*点一下线路*，就能翻转途中的一个副本。

copy = 副本 { $number }
reads = 表决

right = *✓ 第 { $number } 位答对了。*
count-them = 高亮的三个副本，多数是 0 还是 1？
wrong = *✕ 不太对。*高亮的 3 个副本中有 { $copies } 个是 { $bit }。
all-read = 消息是 *{ $message }*。{ $errors ->
    [0] 没有哪个副本需要被否决。
   *[other] 表决纠正了 { $errors } 个错误。
}
outvoted = *✓ 你骗过我了。*第 { $number } 位的多数副本都错了，它们在表决中获胜，而我看不出来。

the-votes = 表决结果是
new-message = 换一条消息
typing-help = 按收到的样子输入各位，三位一组，例如 110 000 101。最多 48 位。
