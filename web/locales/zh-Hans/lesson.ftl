name = 课程
progress = { $parts ->
    [1] 环节 { $step }/{ $steps }
   *[other] 环节 { $step }/{ $steps } · 部分 { $part }/{ $parts }
}
spoken = { $title }。{ $text }
outline = 大纲
notes = 备注
join-in = 加入
reset = 重置
undo-reset = 撤销重置
back-to-marks = 回到成绩
more = 课堂工具
short-route-ends = { $minutes } 分钟的精简路线到此结束。
lesson-ends = 本课到此结束。
shortcuts = 快捷键
    .forward = *Page Down*、*→* 或翻页笔：显示下一部分或下一环节
    .back = *Page Up* 或 *←*：后退
    .letters = *Alt+O* 大纲 · *Alt+N* 备注 · *Alt+J* 加入 · *Alt+R* 重置 · *Alt+A* 再来一题
    .board = 在棋盘上：*方向键*移动，*空格键*翻转硬币

prompt-coin = 点击一枚硬币作答。
prompt-bit = 点击一位作答。
prompt-number = 点击编号为这个数的格子作答。
prompt-move = 在棋子堆上走一步来作答。
set-up = 改动局面
setting-up = 现在点击会改动局面。
ask-now = 开始提问
right-flip = *✓ 对，是 { $square } 号格。*翻转它，棋盘就表示 { $key }，正是钥匙的位置。
right-number = *✓ 对。*棋盘表示 { $square }。
right-error = *✓ 找到了。*被翻转的是第 { $square } 位。
right-move = *✓ 从 { $pile } 堆取 { $count } 颗是必胜走法。*
wrong-square = *✕ 不是 { $square }。*
would-say = { $is-odd ->
    [yes] 这样棋盘会表示 { $said }，*“{ $group }”组*为偶。钥匙在 { $key } 号格，这一组必须为奇。
   *[no] 这样棋盘会表示 { $said }，*“{ $group }”组*为奇。钥匙在 { $key } 号格，这一组必须为偶。
}
count-again = 数一数高亮的*“{ $group }”组*里有几个正面。是奇数还是偶数？
wrong-move = *✕ 从 { $pile } 堆取 { $count } 颗，就把胜机让给了对方。*
punished = 对方会从 { $pile } 堆取 { $count } 颗。换一种走法试试。
leaves-unpaired = 这样，大小为 *{ $bundles }* 的捆就不能全部配对。
undo-to-retry = 接着玩下去看看，或按*撤销*再试一次。

route = 路线
full-route = { $minutes } 分钟
short-route = { $minutes } 分钟 ★
entry = { $step }. { $title }
short-entry = { $step }. { $title }{ "\u00A0" }★

note-ask = *{ $minutes } 分钟。提问或活动：*{ $text }
note-expect = *预期回答：*{ $text }
note-mistake = *常见错误：*{ $text }

plan = 教案
plan-title = 教案：{ $title }
steps = 教学环节
step = 环节
minutes = 分钟
ask = 提问或活动
expect = 预期回答
mistake = 常见错误
cell-heading = { $title }：
one-more-minute = +1 分钟
resume = 继续
pause = 暂停
time-is-up = 时间到。
time-left = 剩余时间
only-words = 文字
