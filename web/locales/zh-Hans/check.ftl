topic-digit = 校验码
topic-sum = 校验和

rule-barcode = 从左起把各位数字依次乘以 1、3、1、3……再相加。校验码是凑成 *10 的倍数*最少要加的数。
rule-isbn = 从左起把各位数字依次乘以 10、9、8……再相加。校验码是凑成 *11 的倍数*最少要加的数。10 写作 X。
rule-sum = 把各字节相加，再用总和除以 *256*。*余数*就是校验和。
ask-barcode = 这个条形码的校验码是多少？
ask-isbn = 这个 ISBN 的校验码是多少？
ask-sum = 这些字节的校验和是多少？

digits = 数字
bytes = 字节
weights = 权重
products = 乘积
row-total = 总和
product-box = 第 { $place } 个积

how-barcode = 可以在方框里打草稿，再输入校验码。
how-isbn = 输入校验码。X 也可以输入成 10。
how-sum = 校验和跟在这些字节后面发送。请用十进制输入。
not-a-digit = { $found }不是 0 到 9 的数字，也不是 X。

add-products = 相乘再相加：{ $sum }。
top-up = { $check ->
    [0] 它已经是 { $modulus } 的倍数，所以加 0。
   *[other] { $sum }，是 { $modulus } 的倍数。
}
ten-is-x = 10 写作 X。
add-bytes = 把各字节相加：{ $sum }。
divide = { $sum }，所以余数是 { $check }。

nudge-barcode = 把每个数字乘以它下面的权重，再相加。然后往上数到最近的整十数。
nudge-isbn = 把每个数字乘以它下面的权重，再相加。然后往上数到能被 11 整除的数。
nudge-sum = 把所有字节相加。然后不断减去 256，直到剩下的数小于 256。

total = *这是总和。*校验码是还要加上的那个数。
    .of-bytes = *这是总和。*一个字节装不下它，所以要除以 256 取余数。
    .name = 答成总和
remainder = *这是余数。*应该从总和往上数到下一个倍数。
    .name = 答成余数
weights-reversed = *权重用反了才会得到这个数。*要从左边开始。
    .name = 权重用反
no-weights = *直接把数字相加才会得到这个数。*要先把每个数字乘以它的权重。
    .name = 没乘权重
not-zero = *总和已经是倍数了。*最少可以加几？
    .name = 把 0 写成 10 或 11
multiple-of-ten = *这样凑成的是 10 的倍数。*这个 ISBN 需要 11 的倍数。
    .name = 把 11 用成 10
wrong-divisor = *除以 255 才会得到这个数。*算上 0，一个字节有 256 个值，所以要除以 256。
    .name = 除以 255
quotient = *这是总和里有几个 256。*校验和是剩下的部分。
    .name = 答成商
shortfall = *这是到下一个 256 的倍数还差的数。*校验和是剩下的部分。
    .name = 往上凑倍数
xored = *这是各字节的异或。*要用普通加法，带进位。
    .name = 用了异或
subtracted-once = *你只减了一次 256。*要一直减到剩下的数小于 256。
    .name = 只减了一次 256
several-fit = 看看是不是这些错误之一：{ $mistakes }。
slip-in-adding = 加错了
