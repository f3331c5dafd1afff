name = 校验码与校验和
about = 骗过任何一本书的条形码。
check-digit = 校验码
    .about = 条形码或书号的最后一位。它由其他数字算出，所以错了一位就能发现。
checksum = 校验和
    .about = 把各字节相加，再不断减去 256，直到不够减。接收方也这样算，然后比较。
type-a-book = 输入任何一本书的书号
tap-a-digit = 再试着骗过它的[校验码](#check-digit)。*点数字*可以改动它，*点箭头*可以交换两个数字。
fool-the-sum = 你能骗过校验和吗？
tap-a-byte = [校验和](#checksum)跟在字节后面发送。*点字节*可以改动它，*点箭头*可以交换两个字节。
find-the-digit = 算出校验码
test-the-digit = 检验这个书号
find-the-sum = 算出校验和
rule = { $kind ->
    [ean13] 把每个数字乘以它的权重，再相加。[校验码](#check-digit)把总和补成 10 的倍数。
    [isbn10] 把每个数字乘以它的权重，再相加。[校验码](#check-digit)把总和补成 11 的倍数。
   *[sum] 把各字节相加。不断减去 256，剩下的就是[校验和](#checksum)。
}
kind = 校验方式
ean = EAN-13
isbn = ISBN-10
sum = 字节求和
number = 号码
bytes = 字节（0 到 255）
barcode = 条形码 { $number }
own-barcode = 条形码加上 978，并换用新校验码。
as-bits = 各字节的二进制位
place-value = 第 { $place } 位：{ $value }
check-value = { $name }：{ $value }
swap = { $outcome ->
    [caught] 交换第 { $first } 位和第 { $second } 位。这个交换会被发现。
    [missed] 交换第 { $first } 位和第 { $second } 位。这个交换不会被发现。
   *[untried] 交换第 { $first } 位和第 { $second } 位。
}
total = 总和
go-up = 补成 { $modulus } 的倍数。
take-away = 不断减去 { $modulus }。
matches = ✓ 一致
no-match = ✕ 不一致
like-parity = [奇偶校验位](#parity-bit)是只有 2 格的转盘。这个有 { $modulus } 格。
add-up = 加起来
finish = 算出结果
put-back = 恢复原样
new-number = 换一个书号
new-bytes = 换一组字节
keep-typing = 接着输入。最后一位不用输，我来算。
try-first = 先在纸上试一试，然后我来加。
how-far = 总和是 { $total }。还差多少才是 { $modulus } 的倍数？
what-is-left = 总和是 { $total }。不断减去 { $modulus }，还剩多少？
found-digit = 总和是 { $total }，所以校验码是 *{ $needed }*。
found-sum = 总和是 { $total }，所以校验和是 *{ $needed }*。
ten = X 表示十。
took-it-as-missing = 如果你已经输入了最后一位，那就是漏了别的数字。
agrees = 我也算出 *{ $needed }*，看起来没问题。
fool-me = 试着骗过我吧！
wrong-number = *有地方错了。*我算出 { $needed }，不是 { $last }。我看不出是哪一位错了。
passes-now = 现在一致了。不过别的改法也能一致，所以它不一定是真正的书号。
caught = *发现了！*我算出 { $needed }，不是 { $last }。
one-change = 只改一处瞒不过我。试试改两处，或者交换。
make-them-cancel = 你能让这些改动互相抵消吗？
swaps-left = 还有 { $count } 个交换可以试。
never-missed = 不管哪本书，ISBN-10 都能发现每一个交换。
starred = 所有交换都试过了。带星的我没发现。
none-missed = 这些交换我都能发现。换个书号试试！
fooled = *✓ 你骗过我了。*
cancel-out = 你的改动互相抵消了。
any-order = 字节不管怎么排，总和都一样。
five-apart = 相邻两数相差 5 时，交换了我也发现不了，比如 { $first } 和 { $second }。
no-digits = 没有数字。请输入条形码旁边的书号。
not-a-digit = { $found }不是数字。
has-commas = 书号里没有逗号或分号。要输入一串字节，请选“{ sum }”。
misplaced-ten = X 只能是 ISBN-10 十位中的最后一位。
rounded = { $found }被电子表格四舍五入了，丢了一些数字。请照着书输入。
counted = 这里有 { $count } 位数字。
lengths = { $kind ->
    [ean13] EAN-13 有 13 位，不含校验码是 12 位。
    [isbn10] ISBN-10 有 10 位，不含校验码是 9 位。
   *[either] 书号有 13 位或 10 位，不含校验码则少一位。
}
byte-range = 字节是 0 到 255 的整数。
no-bytes = 没有字节。{ byte-range }
not-a-byte = { $found }不是字节。{ byte-range }
negative = { $found }是负数。{ byte-range }
too-large = { $found }太大了。{ byte-range }
unclear-comma = { $found }是一个数还是两个数？请写整数，并在每个逗号后加空格。
missing-byte = 缺少第 { $place } 个字节。请补上，或删去多余的逗号。
too-many-bytes = 这里有 { $count } 个字节，最多只能有 { $limit } 个。
