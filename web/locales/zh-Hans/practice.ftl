name = 练习
solution = 解答
skip = 跳过
next-question = 下一题
finish = 结束本轮
chosen = { $topic } · 难度 { $level }
ready-for-level = *你可以挑战难度 { $level } 了。*
ready-for-topic = *你可以学新题型了：{ $topic }。*
try-level = 试试难度 { $level }
try-topic = 试试新题型
topic-progress = 解出 { $solved } 题，其中 { $first-time } 题一次答对
clear = 清除我的进度
restore = 恢复进度
not-kept = 这个浏览器可能记不住你在这里做过的题。
which-topic = 你想练习什么？
how-it-goes = 选一个题型，一轮五道题。提示可以随便用。
round-over = 本轮完成！
solved-in-round = { $solved ->
    [0] 你看了五道题。
    [5] 五道题你全都解出来了。
   *[other] 五道题中你解出了 { $solved } 道。
}
keep-going = 每练一轮都会更轻松。
solved = 已解出
shown = 看了解答
skipped = 已跳过
another-round = 再来一轮
choose-a-topic = 选择题型
