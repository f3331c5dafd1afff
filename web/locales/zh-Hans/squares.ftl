face = { $is-heads ->
    [yes] 正面
   *[no] 反面
}
square = { $square } 号格，{ face }
labelled-square = { $square } 号格，{ $label }，{ face }
with-detail = { $description }，{ $detail }
head-number = 第 { $place } 个正面
in-groups = { $groups ->
    [0] 不在任何组里
   *[other] 在“{ $groups }”组里
}
lit = 高亮
no-coin = 没有硬币
stepping = 棋盘。按 G 跳到“{ $group }”组的下一个格子

key = 钥匙
flip = 翻转
turned = 已翻
guesser = 猜测者
current = 当前
guess = 猜测
answer = 答案
right = 对
wrong = 错
check = 校验
error = 错误
repaired = 已纠正

pointed = { $groups ->
    [0] *{ $square }* 号格是 *{ $binary }*：它不改变任何组的奇偶。
   *[other] *{ $square }* 号格是 *{ $binary }*：它会改变“{ $groups }”组的奇偶。
}

counted-heads = { $heads } 个正面
group-count = “{ $group }”组是棋盘上高亮的那一半，里面有 *{ counted-heads }*。{ $is-odd ->
    [yes] 这是*奇数*，所以这一位写 *1*。
   *[no] 这是*偶数*，所以这一位写 *0*。
}
board-says = { $groups ->
    [0] 没有为奇的组，所以棋盘表示 { $sum }。
    [1] 只有“{ $groups }”组为奇，所以棋盘表示 { $sum }。
   *[other] “{ $groups }”组为奇，所以棋盘表示 { $sum }。
}
run = { $first }～{ $last }
group-squares = { $count ->
    [1] “{ $group }”组就是 { $squares } 号格。
   *[other] “{ $group }”组包括 { $squares } 号格。
}
