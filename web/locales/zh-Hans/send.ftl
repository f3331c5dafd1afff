name = 发送消息
about = 让四种编码在有噪声的线路上比一比。
headline = 哪种编码能把消息送到？
sentence = 一条消息，五条有噪声的线路。每种编码都添上*金色*的圆形[位](#bit)来保护它。
marks = *红色的 ✕* 是出错的像素，*蓝框*是编码发现的损坏。
marks-resending = *红色的 ✕* 是出错的像素，*蓝框*是发现损坏后重发的部分。

a-picture = 图片
use-a-picture = 改用图片
draw = 点击作画
your-word = 你的词语
type-a-word = 输入词语
or-a-word = 或输入词语
does-not-fit = { $bytes ->
    [0] 请输入要发送的内容。
   *[other] 这有 { $bytes } 字节，而最多只能发送 { $limit } 字节。请改短一些。
}
clear = 清空图片
chance = 每 100 位约有 *{ $noise }* 位被噪声翻转
send = 发送
send-many = 发送 1,000 次
resend = 发现错误就重发

bare = 不编码
parity-bit = 奇偶校验位
block = 奇偶校验块
voting = 多数表决
hamming = 汉明码

bits-sent = { $bits } 位
bits-flipped = { $bits } 位被翻转
asked-again = 重发 { $requests } 次
safe = ✓ 完好送达
noticed = ! 发现错误
missed = ✕ 漏掉错误
predict = 你信得过哪种编码？发送出去看看。
no-noise = 没有噪声时，消息总能完好送达。把噪声调大些。
arrived-under = { $codes ->
    [0] 这一次，哪种方式都没能完好送达。试试噪声小一些的线路。
   *[other] 完好送达的有：*{ $codes }*。是运气好吗？发送 1,000 次看看。
}

up-axis = 1,000 次中完好送达的次数
arrived-safely = 完好送达：{ $trials } 次中有 *{ $safe }* 次。
across-axis = 噪声：每 100 位中翻转的位数
expected = 理论值：{ $safe }
average-bits = 平均 { bits-sent }
about-plot = 奇偶校验位能报警，但不能纠错。调一调噪声：哪种编码撑得最久？
about-resending = 奇偶校验位不能纠错，但我可以要求重发。调一调噪声：代价有多大？
