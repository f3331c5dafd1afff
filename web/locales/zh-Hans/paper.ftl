summary = { $count } 道题，难度 { $level }，编号 { $seed }
topics = 题型
questions = 题数
new-questions = 换一批题
levels = 难度 0 到 3 分别使用 4、8、16、64 格的棋盘。
left-out = 题数少于题型数，所以没有包含{ $topics }。
ask-enough = 出 { $count } 道题
