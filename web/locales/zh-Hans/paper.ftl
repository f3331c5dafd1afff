summary = { $count } 道题，难度 { $level }，编号 { $seed }
topics = 题型
questions = 题数
new-questions = 换一批题
levels = 难度 0、1、2、3 分别使用 4、8、16、64 格的棋盘。从难度 2 起，有些题采用奇校验，作业还会混用尼姆游戏的两种规则。
left-out = 题数少于题型数，所以没有包含{ $topics }。
ask-enough = 出 { $count } 道题
