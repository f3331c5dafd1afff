topic-parity = 判断组的奇偶
topic-xor = 两个数的异或
topic-board-number = 读出棋盘的数
topic-flip = 选择翻哪一枚
topic-nim-sum = 尼姆和
topic-verdict = 判断胜败
topic-move = 必胜走法
topic-flipped = 找出被翻的硬币
topic-binary = 二进制卡片

ask-parity = “{ $group }”组里正面的个数是奇数还是偶数？
ask-xor = { $first } 异或 { $second } 等于多少？
ask-board-number = 这个棋盘表示几？
ask-flip = 钥匙在 { $key } 号格下。你要翻转几号格？
ask-nim-sum = 这几堆的尼姆和是多少？
ask-verdict = 轮到你走。如果双方都用最佳走法，你会赢还是会输？
ask-move = 找出一种必胜走法。
ask-flipped = 原来每一组都为偶，后来有一枚硬币被翻转了。它在几号格？
ask-binary = 翻开卡片，凑出 { $number }。
given-binary = 露出的点数加起来要等于这个数。翻开是 1，扣着是 0。
given-xor = 1 [异或](#xor) 0 得 1，1 异或 1 得 0。二进制的每一列都这样算。
given-nim-sum = 写成二进制，把为奇的各列加起来，就是[尼姆和](#nim-sum)。
given-board-number = 把有奇数个正面的[组](#group)加起来。
given-board = 只数正面。标记条标出了各个[奇偶组](#group)。
how-parity = 顺着*实心*的标记条数一数，再选出答案。
how-number = 请输入十进制的答案，不要用[二进制](#binary)。
how-board-number = 输入[棋盘的数](#board-number)，或点一下这个号码的格子。
how-flip = 翻转一枚就能让棋盘表示 *{ $key }*。点一下那枚硬币，或输入它的格号。
how-flipped = 点一下被翻转的硬币，或输入它的格号。
how-verdict = 对手从不失误。
how-move = 点一颗棋子，就取走它和它右边的棋子。
how-binary = 点一下卡片就能翻转它，然后按*{ check }*。

odd = 奇
even = 偶
win = 赢
lose = 输
answer = 答案
take = 颗数
check = 检查
ask-the-class = 用二维码向全班提问
cards = 卡片
card = 卡片 { $card }
no-cards = 请先翻开一张卡片。
no-answer = 请先输入答案。
is-that-binary = 这是二进制吗？请写成 0 到 { $limit } 的十进制数。
not-a-number = { $found }不是 0 到 { $limit } 的整数。
right = *✓ “{ $answer }”是对的。*
wrong = ✕ “{ $answer }”不对。
wrong-cards = ✕ 你的卡片凑出的是 { $total }，不是 { $number }。
any-answer = { $answers }
the-answer-is = 答案是：*{ $answers }*。

row-first = 第一个数
row-second = 第二个数
own-working = *草稿。*点方框填 1 或 0。
note-box = 草稿：{ $row }，{ $group }，{ $digit }
blank-note = 空
xor = 异或
your-answer = 你的答案

group-holds = “{ $group }”组里有 { $heads } 个正面，{ $is-odd ->
    [yes] 是奇数。
   *[no] 是偶数。
}
heads-in = “{ $group }”组 { $heads } 个
group-counts = 正面个数：{ $counts }。
board-says = { $parts ->
    [0] 没有为奇的组，所以棋盘表示 { $total }。
    [1] 只有一组为奇，所以棋盘表示 { $total }。
   *[other] 把为奇的组相加：{ $parts }，所以棋盘表示 { $total }。
}
must-change = 钥匙在 { $key } 号格。{ $groups ->
    [0] 没有哪一组需要改变，所以翻转 0 号格。
    [1] 只有{ $groups }组必须改变。
   *[other] { $groups }组必须改变。{ $parts }。
}
in-binary = 写成二进制，{ $sum }，也就是 { $total }。
odd-columns = 写成二进制：{ $piles }。为奇的各列加起来是 { $total }。
cards-make = { $parts ->
    [1] 只用卡片 { $parts } 就够了，所以 { $number } 的二进制是 { $binary }。
   *[other] { $parts }，所以 { $number } 的二进制是 { $binary }。
}
can-leave-odd = 取到最后一颗的人输，而你可以只留下奇数个单颗的堆。
face-odd = 取到最后一颗的人输，而你面对的是奇数个单颗的堆。
not-zero = 它不是 0，所以你能赢。
from-zero = 尼姆和为 0 时，怎么走都会输。
must-become = 让 { $pile } 堆剩下 { $left } 颗，每一列就都为偶。

hint = *提示：*
working-started = 解题过程已经帮你开了个头。
cards-so-far = 你的卡片目前凑出了 *{ $total }*。
start-with = 从“{ $group }”组开始。
nudge-parity = 顺着棋盘边上这一组的标记条看，只数那里的正面。
nudge-binary = 从最大的卡片开始。如果它不超过要凑的数，就翻开它。再用同样的方法凑剩下的。
nudge-xor = 把每个数拆成 1、2、4、8……的和，例如 5 = 4 + 1。只保留仅在其中一个数里出现的部分。
nudge-board-number = 数一数每一组有几个正面，再把为奇的各组的位值加起来。
nudge-flip = 先求出棋盘的数。要让它表示钥匙的位置，哪些组必须改变？
nudge-nim-sum = 把每堆的棋子数写成二进制。把有奇数个 1 的各列的位值加起来。
nudge-endgame = 只剩下单颗的棋子时，谁面对奇数颗，谁就会取到最后一颗。
nudge-verdict = 算出尼姆和。如果是 0，怎么走都对对方有利。
nudge-move = 找出为奇的最高一列，再找在这一列是 1 的一堆。改变这一堆，使每一列都为偶。

keys-coin = *你翻的是钥匙上面的那枚硬币。*要翻转恰好在必须改变的那些组里的格子。
    .name = 翻转钥匙上面的硬币
boards-square = *这是棋盘现在表示的数。*还要把它与钥匙逐组比较。
    .name = 翻转棋盘所表示的格子
carries = *你把这些数直接相加了。*要把 1、2 等分开看：是奇还是偶？
    .name = 做进位加法
modulo = *你是先相加再取余数。*要把 1、2 等分开看：是奇还是偶？
    .name = 相加后取余数
head-count = *这是正面的总个数。*要一组一组地数。
    .name = 答成正面的个数
backwards = *你读反了。*“1”在最右边。
    .name = 把数字读反
from-one = *你是从 1 开始数格子的。*左上角是 0 号格。
    .name = 格子从 1 数起
other-rule =
    .wins = *这符合的是另一种规则。*这里取到最后一颗的人赢。
    .loses = *这符合的是另一种规则。*这里取到最后一颗的人输。
    .name = 弄反最后一颗的输赢规则
took-nim-sum = *你把尼姆和当成了要取的颗数。*应该让每一列都为偶。
    .name = 把尼姆和当成要取的颗数
miscounted =
    .column = *再数一遍“{ $group }”列。*其他列都对。
    .group = *再数一遍“{ $group }”组。*它已在棋盘上高亮。
    .name = 数错一组或一列
cards-backwards = *你的卡片左右弄反了。*要看每张卡片上的数，从能用的最大卡片开始。
card-needed = *看看卡片 { $card }。*还差 { $left } 要凑，需要用到它。
card-too-big = { $left ->
    [0] *看看卡片 { $card }。*已经凑够了，不需要它。
   *[other] *看看卡片 { $card }。*只差 { $left } 了，它太大了。
}
leaves-odd = 这样走完，*“{ $group }”列*为奇。
look-at-column = 看看*“{ $group }”列*。它是奇还是偶？
first-wrong-group = 你的答案中，第一个出错的是*“{ $group }”组*。
first-wrong-column = 第一个出错的是*“{ $group }”列*。
too-large = 这个数太大了。
other-slips = 其他失误
