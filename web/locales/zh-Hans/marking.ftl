name = 批改作业
codes = 结果码
paste-here = 把学生的结果码或整封邮件粘贴到这里。
help = 任何内容都不会离开这台设备。
mark = 批改
file = 或打开表单导出的 CSV 文件
preview = *粘贴结果码，全班情况一目了然。*
    .mistakes = 你还能看到最常见的错误和出错的学生，并得到一份电子表格。
example = 示例
no-codes = 没有找到结果码。每个结果码都以 PL 和一个数字开头。
too-many = 结果码超过了 { $limit } 个。请分批批改。
summary = 已批改 { $pupils } 名学生的作业，有 { $count } 个结果码需要核对。
invitation = 扫码打开批改页面
    .opens = 其中不含结果码、姓名或成绩。

troubles = 需要核对的结果码
damaged = 第 { $line } 行：结果码{ $whose }已损坏。请让学生重发。
newer = 第 { $line } 行：结果码{ $whose }来自更新版本的 Parity Lab。请刷新本页。
duplicate = 第 { $line } 行：{ $whose }的结果码重复了，只计一次。
unknown-lesson = 第 { $line } 行：{ $whose }做的是你自编的课，但这台设备上没有它。请打开那节课，选择“布置为作业”，再选择“批改结果码”。
unfinished = 第 { $line } 行：{ $whose }还没有做完。未作答的题不得分。
same-name = 第 { $line } 行：{ $whose }还有另一个不同的结果码。两个都已批改。

download = 下载 CSV
copy = 复制为电子表格格式
table = 各学生、各题型的成绩：{ $set }
pupil = 学生
total = 总分（满分 { $asked }）
topic = { $topic }（满分 { $asked }）
whole-class = 全班
percent = { $percent }%
mistakes = 最常见的错误
mistake = { $mistake }：*{ $count } 次*
shared-answer = 第 { $number } 题，他们的答案是 *{ $answer }*。
made-by = 出错的学生：{ $names }。
practise = 对应练习：{ $topic }

grid = 各学生、各题的作答：{ $set }
right-answers = 答对人数
cell = { $result ->
    [right] { $name }，第 { $number } 题：答对
    [wrong] { $name }，第 { $number } 题：答错
   *[none] { $name }，第 { $number } 题：未作答
}
pick-a-cell = 点一个对错标记，查看该学生的题目和答案。
whose-question = { $name }，第 { $number } 题
answered = 该学生的答案：*{ $answer }*。
not-answered = 该学生没有做到这一题。
likely-mistake = 可能的错因：*{ $mistake }*。
no-usual-mistake = 从这个答案看不出确定的错因。
