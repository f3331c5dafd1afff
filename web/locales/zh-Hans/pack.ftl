headline = 《{ $title }》的打印材料
pupils = 有多少名学生？
total = 共 *{ $count } 页*。请用 A4 或 Letter 纸单面黑白打印。
copies = { $name } *× { $count }*
plan = 教案（{ $number }/3）
key = 答案
mat = 操作垫
sheet = 练习单
slips = 随堂小测
cards = 字母卡
reading-note = 箭头表示再按一次会显示的内容。只要不改动幻灯片上的局面，正确字母就不变。
right-letters = 幻灯片上的正确字母
support = 辅助
stretch = 拓展
fold-method = 老师讲到方法之前，请把这部分折在背面。
fold-hints = *提示。* 先折到背面，需要时再看。
fold-card = 沿两条虚线折叠，只让一个字母朝前。
bundles = 每一行是一堆。把它分成 4、2、1 的捆，每种最多一捆。
block = 先摆 16 枚硬币。再填满粗线外的一行和一列，使每行每列都是偶数。
added = 校验
barcodes = 把条形码的前 12 个数字写进表里，算出校验码。然后在下一个表里试一种改动。
digit = 数字
weight = 权重
product = 乘积
sum = 总和
strip = *一堆。* 每行是一个游戏，左边是可取的数目。标出必败的堆。
grids = *尼姆游戏。* 每格代表 A、B 两堆。对 C 堆的每种大小，标出必败格。
turtles = *海龟。* 每格放一枚硬币，翻转硬币表示海龟站起或躺下。
values = *值。* 可取这些数目时，写出每堆的值。
losing-rows = *必败排列。* 写出每种排列里站着的海龟的编号。
cube = 三枚硬币：一条线是一次翻转。在每个框里写一个钥匙位置。
row-change = 翻转
odd-columns = { $sum ->
    [0] 没有奇数列，所以尼姆和是 0。
    [1] 只有一列是奇数，所以尼姆和是 { $sum }。
   *[other] 把奇数列相加，得到尼姆和：{ $sum }。
}
leave = { $pile } 堆含有最大的奇数捆。让它剩下 { $count } 枚，每列就都是偶数。
