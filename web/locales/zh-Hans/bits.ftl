type-or-paste = 输入或粘贴各位
parity = 校验方式
even = 偶校验
odd = 奇校验
comes-last = 在最后
comes-first = 在最前
noisy-line = 有噪声的线路

byte = 字节 { $number }
parity-byte = 校验字节
counts = 个数

block = 数据块
bit = 第 { $number } 位
bit-shows = 第 { $number } 位是 { $is-one ->
    [yes] 1
   *[no] 0
}
row = 第 { $number } 行
column = 第 { $number } 列
place = { $row }，{ $column }
blank = 空白
added = 添加的
shade = { $is-one ->
    [yes] 深色
   *[no] 浅色
}
count = { $fails ->
    [yes] { $line }：数出 { $ones } 个，未通过校验。
   *[no] { $line }：数出 { $ones } 个。
}
