set-name = 布置作业
pupils-answer = 每个学生上交一个简短的结果码。全部粘贴进来，我来批改。
try-it = 以学生身份试做
mark-the-codes = 批改结果码
about-marks = 关于成绩的更多说明
not-an-exam = 这是练习，不是能防作弊的考试：学生如果有心，可以重做或伪造结果码。
link-for-pupils = 给学生的链接
copy-and-enlarge = 复制链接并放大
recent = 你最近的作业
older = 更早的作业
recent-topics = { $date } · { $topics }
recent-of-all = { $date } · 全部题型
only-shown = { $homework } · 仅浏览过
invitation = 扫码开始做作业
    .opens = 它会先询问姓名，再给每个学生出题。

own-summary = { $title }：{ $count } 道题
path-summary = 学会这个魔术，做完“{ $stop }”（编号 { $seed }）
same-for-all = 每个学生的题目都一样。请在这台设备上批改，或保存*{ mark-the-codes }*的链接。

ticket-summary = 随堂小测：{ $question }
ticket-name = 随堂小测
ticket-invitation = 扫码答题
    .opens = 每个学生只答一次，看不到解题过程，答完会得到可以举起展示的答案和一个结果码。把结果码粘贴到“批改作业”中。
ticket-sign-in = 输入你的姓名，然后回答一道题。
ticket-name-help = 你的姓名只保存在这台设备上和你的结果码里。
hold-it-up = 举起你的答案
ticket-code = 如果老师要收，这是你的结果码：

name = 作业
damaged = 这个作业链接已损坏
    .advice = 它给出的题目可能不对。请试着复制完整的链接，或请老师重发一次。你已保存的作答不会丢失。
type-a-name = 你好！输入姓名，我就把题目拿给你。
someone-else = *不是你？*请输入你自己的姓名。
your-name = 姓名或昵称
start = 开始
name-help = 每答完一题都能看到解题过程。你的姓名只保存在这台设备上和你的结果码里。
carry-on-as = 以“{ $name }”的身份继续吗？
it-is-me = 是的，我是{ $name }
answered = 共 { $count } 道题，已答 { $number } 道。
finished = 已完成。结果码可以上交了。
no-name = 请先输入姓名或昵称。
name-too-long = 姓名太长了，最多 { $limit } 个字符。
name-in-use = 这台设备上已经有人用了{ $quoted-name }这个名字。如果就是你，请在上方继续。如果不是，请加一个字母或数字。

from-a-code = 用结果码继续
your-code = 你的结果码
use-the-code = 使用结果码
no-code = 这不是结果码。结果码以 PL 和一个数字开头。
damaged-code = 这个结果码有错。请逐个核对字母和数字。
newer-code = 这个结果码来自更新版本的 Parity Lab。请联网后刷新本页。
other-homeworks-code = 这个结果码属于另一份作业。请先打开那份作业的链接。

question-number = 第 { $number } 题，共 { $count } 题
moved-on = 你在另一个标签页里已经做到后面了，本页已同步进度。
not-you = 不是你？
first-answer = *以第一次作答为准。*
kept = { first-answer }你可以以后接着做。
elsewhere = 换个设备继续
    .advice = 这个结果码保存着你目前的答案。在那台设备上打开作业链接，选择*{ from-a-code }*。
not-kept = *这里可能保存不了你的作答。*停下之前，请复制这个结果码。下次选择*{ from-a-code }*。
copy-the-code = 复制结果码

score = 已完成：共 { $count } 题，答对 { $right } 题
hand-in = 把这个结果码发给老师。里面有你的姓名和答案。
copy-it-now = *这里可能保存不了你的作答。*关闭本页之前，请复制结果码。
