group = 奇偶组
column = 列
number = 数值
count-group = 数一数“{ $group }”组

heads = 正面个数
ones = 1 的个数
checksum = 棋盘的数
key = 钥匙
flip = 翻转
nim-sum = 尼姆和

odd-is-one = 奇数写 1
if-they-differ = 不同写 1
after-the-move = 走完这步后
