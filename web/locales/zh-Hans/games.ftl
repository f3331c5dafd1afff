wins = { $player ->
    [first] 玩家 1 赢了！
    [second] 玩家 2 赢了！
    [you] 你赢了！
   *[computer] 电脑赢了！
}
to-move = { $player ->
    [first] 轮到玩家 1
    [second] 轮到玩家 2
    [you] 轮到你了
   *[computer] 电脑正在思考……
}
to-move-spoken = { to-move }。
player = 玩家 { $number }
can-force-a-win = { $player ->
    [first] 玩家 1 有必胜策略
    [second] 玩家 2 有必胜策略
    [you] 你有必胜策略
   *[computer] 电脑有必胜策略
}

play-computer = 和电脑对战
game-over = 这一局结束了。可以重新开始，或撤销一步。
computers-turn = 现在轮到电脑。
no-move-wins = 没有必胜走法
show-sum = 尼姆和
show-moves = 必胜走法
review = 复盘
restart = 重新开始

beat-a-person = 从一开始，你们中就有一人有必胜策略。下一局，你能看出是谁吗？
beat-easy = 简单电脑是随便走的。中等电脑可会动脑筋。
beat-medium = 中等电脑还是会犯错。完美电脑从不犯错。
beat-perfect = 你战胜了从不犯错的电脑。
could-be-won = 不过这一局是能赢的。再试一次，或者看看转折点在哪里。
lost-from-the-start = 我从一开始就有必胜策略。交换先后手，你就有了。
over-at-once = 没有可走的步了。请另摆一个局面。
play-again = 再玩一局
swap-first = 交换先后手再玩
see-review = 复盘这一局
try-medium = 挑战中等电脑
try-perfect = 挑战完美电脑

game = 对局
two-players = 双人对战
easy = 简单电脑
medium = 中等电脑
perfect = 完美电脑
first = 先手
you = 你
computer = 电脑

no-moves = 还没有人走过。
first-miss-was = 第一次错失胜机是在*第 { $turn } 步*。
no-miss = 没有人错失胜机。
then-last-wins = 当时的规则是取到最后一颗棋子的人赢。
then-last-loses = 当时的规则是取到最后一颗棋子的人输。
change-move = 改走这一步
change-move-spoken = 改走这一步：第 { $turn } 步
first-miss = *首次错失胜机。*
miss = *错失胜机。*
at-the-start = 开局：{ $standing }
moves = 步数
page = { $first }～{ $last }
