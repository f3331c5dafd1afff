name = 发送消息
about = 让四种编码在有噪声的线路上比一比。
headline = 哪种编码能把消息送到？
sentence = 你的消息每次四位，通过一条有噪声的线路：不编码发一次，再用每种编码各发一次。

send-a = 发送
a-word = 词语
a-picture = 图片
your-word = 你的词语
length = 已用 { $bytes } 字节，上限 { $limit } 字节。任何文字都可以，有些字符（如汉字）不止占一个字节。
does-not-fit = { $bytes ->
    [0] 请输入要发送的内容。
   *[other] 这有 { $bytes } 字节，而最多只能发送 { $limit } 字节。请改短一些。
}
clear = 清空
noise = 噪声
chance = 每一位被翻转的概率是 { $noise }%。
send = 发送
send-many = 发送 1,000 次

bare = 不编码
parity-bit = 奇偶校验位
block = 奇偶校验块
voting = 多数表决
hamming = 汉明码

arrivals = 收到了什么
code = 编码
arrives = 收到的
bits-sent = 发送位数
repaired = 已纠正
noticed = 已发现
missed = 漏掉
legend = 最后三列统计的是被翻转的位数。虚线标记是接收方发现了的错误，实线标记是漏掉的错误。
picture-right = 与发送时一样的图片
picture-damaged = 损坏的图片
predict = 先猜一猜。发送位数最多的编码，一定最可靠吗？
no-noise = 没有噪声时，消息总能完好送达。把噪声调大些。
arrived-under = { $codes ->
    [0] 这一次，哪种方式都没能完好送达。试试噪声小一些的线路。
   *[other] 完好送达的有：*{ $codes }*。是运气好吗？发送 1,000 次看看。
}

plot = 完好送达的频率
up-axis = 1,000 次中完好送达的次数
across-axis = 噪声（百分比）。点是试验结果，线是理论值。
arrived-right = 噪声 { $noise }% 时完好
expected = 理论值（取整）
about-plot = “完好”是指读出的内容正确，而且没有报警。奇偶校验位不能纠错，所以不会提高这个概率。它的作用在于报警。
