ask = 问全班
hide = 隐藏字母
reveal = 揭晓
another = 再来一题
square = { $square } 号格
take = 从 { $pile } 堆取 { $count } 颗
place = 第 { $row } 行第 { $column } 列
hands = 选 { $letter } 的人数
add-a-hand = 加一人。
spoken = { $is-marked ->
    [yes] { $letter }：{ $answer }。{ $verdict }。
   *[no] { $letter }：{ $answer }。
}
right = ✓ 正确
keys-coin = 这是钥匙上的硬币
boards-number = 这是棋盘的数
added = 把数直接相加了
from-one = 格子从 1 编号了
swapped = 行和列弄反了
from-right = 从右边数起了
from-zero = 从 0 数起了
backwards = 表格读反了
miscounted = “{ $group }”组数错了
slip-in = “{ $group }”那一位算错了
one-line = 只查了行或列
one-vote = 读错了一次表决
other-parity = 用了另一种校验
misjudged = 看错了局面
leaves-odd = “{ $groups }”列会为奇
punished = 对方从 { $pile } 堆取 { $count } 颗就赢
last-token = 取走了最后一颗
is-right = 正确的字母是 *{ $letter }*。
count-them = 要统计人数，点字母或在旁边输入。也可以不统计。
score = { $total } 人中有 { $right } 人答对。
commonest = 选得最多的错误字母是 { $letter }（{ $verdict }）。
move-on = *继续往下讲。*
try-another = *揭晓答案，然后再来一题。*
talk-it-through = *先讲清楚，再继续。*
