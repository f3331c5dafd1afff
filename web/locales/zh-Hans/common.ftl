group-name = { $value }
odd = 奇
even = 偶

undo = 撤销
redo = 重做
print = 打印
close = 关闭
next = 下一步
back = 上一步
hint = 提示
shuffle = 打乱
set-up = 设置
show-working = 显示解题过程
hide-working = 隐藏解题过程
copied = 已复制。
not-copied = 浏览器不允许复制。请选中文字，自行复制。

show = 显示
click-to = 点击时
flip-coins = 翻转硬币
hide-the-key = 藏钥匙
board = 棋盘
board-size = { $count } 格
level = 难度

warden-does = *看守*摆好硬币，藏起一把钥匙。
flipper-does = *翻币者*看到钥匙，翻转恰好一枚硬币。
guesser-does = *猜测者*只看硬币，就找到钥匙。

quoted = “{ $text }”
qr-code = QR 二维码
too-long-for-qr = 链接太长，无法生成 QR 二维码。请直接发送链接。
local-address = *这是本机地址，*在学生的设备上打不开。请使用放在网站上的 Parity Lab，或把单文件版发给学生。
