name = 我的题集
add = 加入你的课
question = 题目
title = 标题
untitled = 我的自编题集
how-to-start = 摆出任意局面，再按顶部的*加入我的题集*。也可以在下面添加题目和课程环节。
to-board = 棋盘
counted = 共 { $count } 个环节，最多 { $limit } 个。
not-kept = *这台设备没有保存你的题集。*关闭页面之前，请把它保存为文件。

add-this = 以什么方式加入你的题集？
show-it = 用于展示
add-the-step = 添加这个课程环节
ask-it = *提问：*{ $question }
no-question-fits = 没有适合这个局面的自动批改题。这类题要求：棋盘不超过 64 格；普通尼姆游戏不超过 6 堆，每堆不超过 31 颗；或每行不超过 9 位。你可以展示这个局面，再配上自己的问题。
exit-ticket = 随堂小测
about-tickets = 随堂小测会通过 QR 二维码，立即把这一道题发给学生。
cancel = 取消
add-more = 继续添加
add-generated = 添加一道题
every-step = 所有环节
add-from-lesson = 从课程中添加

kind-show = 展示
kind-ask = 题目
kind-step = 来自课程
move-up = 上移环节 { $number }
move-down = 下移环节 { $number }
remove = 删除环节 { $number }
words = 写给学生的文字
notes = 只给你自己看的备注
done = 完成
place = 位置
preview = 预览
changed-elsewhere = 这个题集在另一个标签页里改动过，现已同步。如果你刚才正在这里修改，请再改一次。
too-long = 这一栏最多 { $limit } 个字符，多出的部分已略去。

use-it = 使用
present = 演示
print = 连同答案打印
homework = 布置为作业
questions-in-it = { $count ->
    [0] 添加一道题后，才能打印这个题集或把它布置为作业。
   *[other] 作业包含其中的 { $count } 道题。打印的练习单还包含你配了文字的每个局面。
}
pass-it-on = 分享给别人
share-link = 分享链接
save-file = 保存为文件
long-link = 这个链接有 { $count } 个字符，生成的 QR 二维码不好扫，邮件也可能把它截断。请把文件发给其他老师：在“教师专区”的“我的题集”里可以打开。
invitation = 扫码打开这个题集
    .opens = 打开的是可以编辑的副本，带有你的备注。给学生用，请选“布置为作业”。
on-this-device = 这台设备上的题集
unsaved = 未保存的题集
unsaved-advice = *这台设备没能保存它们。*关闭此标签页之前，请逐个打开并保存为文件。
damaged = *这台设备上有一个题集打不开。*它已损坏，或来自更新版本的 Parity Lab。如果你曾把它保存为文件，请打开那个文件。
save-remains = 保存剩余内容
listed = { $title } · { $count } 个环节
new-set = 新建题集
discard = 删除这个题集
discard-warning = 它将从这台设备上删除。如果以后还可能用到，请先保存为文件。
discard-for-good = 确定删除
open-file = 打开题集文件

not-a-set = 这不是 Parity Lab 的题集。
newer = 这个题集来自更新版本的 Parity Lab。请联网后刷新本页。
too-large = 这个文件太大，不可能是题集。
cut-short = 这个题集有一部分缺失或被改动了。请让对方重发。
too-many-steps = 一个题集最多有 { $limit } 个环节。
bad-line = 无法读取这个题集的第 { $number } 行。它已损坏，或来自更新版本的 Parity Lab。
long-line = 这个题集第 { $number } 行的文字太长。
bad-step = 无法打开这个题集中环节 { $number } 的局面。
no-steps = 这个题集没有任何环节。
no-questions = 这个题集没有题目。
not-a-question = 这不是一道可用的题目，可能缺了一部分。
unchanged = 你自己的题集没有变动。
