name = 汉明码
about = 就用棋盘上的分组，来纠正消息中的错误。
memory = 服务器的纠错内存就用这个办法：一个数据字里有一位翻转能纠正，有两位翻转能发现。

has-one-turned = 有硬币被翻转了吗？
which-was-turned = 哪枚硬币被翻转了？
repair-went-wrong = 纠正错了
repaired = { $square } 号格已纠正
looks-intact = 数据块看似完好，其实不然
intact = 数据块完好
wrongly-blames = 编码误判 { $square } 号格出了错
error-on = 错误在 { $square } 号格
two-errors = 编码发现了两个错误

check-coin = 这是校验硬币，它会随消息自动变化。请点击其他硬币。
count-first = 发送数据块时，每一组都有偶数个正面。先数一数，再显示解题过程。
find-it = 发送数据块时，每一组都为偶。后来有一枚硬币被翻转，它所在的组就都变成了奇。
unnoticed = 每一组都为偶，却有 *{ $count } 枚硬币*与发送时不同。接收方看不出来。
even-again = 每一组又都为偶了，可以读出消息了。
write-it = 点击硬币写下消息，看看校验硬币怎样让每一组保持为偶。
all-even = 每一组都为偶，所以*校正子*（数据块的校验和）是 0。翻转任意一枚硬币，或者让噪声悄悄翻转一枚。
two-as-one = 其实有 *2 枚硬币*被翻转。普通汉明码会把两个错误当成一个。带 0 号格的数据块就能发现它们。
even-as-one = 其实有 *{ $count } 枚硬币*被翻转。普通汉明码把它们当成了一个错误。
odd-as-one = 其实有 *{ $count } 枚硬币*被翻转。只要错误有奇数个，这种编码就当成只有一个。
counted-heads = { $heads } 个正面
only-zero = 每一组都为偶，但整个数据块有 { counted-heads }，是奇数。只有 0 号格会造成这种情况。
odd-groups-spell = 为奇的各组拼出 *{ $square }*：只有这个格子恰好改变“{ $groups }”组的奇偶。
cannot-repair = 其实有 *{ $count } 枚硬币*被翻转。编码能发现出了错，但无法纠正。
cannot-locate = 有些组为奇，整个数据块却有 { counted-heads }，是偶数。一个错误不会造成这种情况。编码无法确定错误的位置。
clicked = { $is-heads ->
    [yes] { $square } 号格是正面。
   *[no] { $square } 号格是反面。
}

how-to-find = 在表中选一组来数。然后点击为奇的各组拼出的那个格子。
found-it = *✓ 找到了。*把 { $square } 号格翻回去，数据块就恢复了。
in-an-even-group = *✕ 不是 { $square } 号格。*它在高亮的*“{ $group }”组*里，而这一组仍为偶。被翻转的硬币在这一组之外。
outside-an-odd-group = *✕ 不是 { $square } 号格。*高亮的*“{ $group }”组*为奇，所以被翻转的硬币在这一组里。
more-than-one = 被翻转的硬币不止一枚，靠分组找不到它们。显示*解题过程*，看看为什么。

sent = 发送的
reads = 读出的
what-the-message-is = 把校验硬币以外的硬币按顺序排起来，就是消息。
reads-rightly = 读出的消息*与发送的一致*。
reads-wrongly = 读出的消息*有错*。
syndrome = 校正子

write = 写消息
make-an-error = 制造错误
noise = 悄悄加噪声
errors = { $count } 个错误
repair = 纠正
block = 数据块
extended = { $count } 枚，带 0 号格
plain = { $count } 枚，普通
new-message = 换一条消息
show-coins = 硬币
show-working = 解题过程
