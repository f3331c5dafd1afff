name = 表演魔术
about = 扮演看守、翻币者或猜测者。
warden = 看守
flipper = 翻币者
guesser = 猜测者
person = 真人
computer = 电脑
replay = 回放
start-again = 重新开始
fool-us-again = 再来难倒我们
how = 这是怎么做到的？
learn = 学会这个魔术
row-guess = 猜测

call-flipper = 请翻币者上场
start-round = 开始这一轮
uncover = 揭开棋盘
call-guesser = 请猜测者上场
look-under = 看看那个格子下面
ask-guesser = 问问猜测者
new-round = 新的一轮
start-here = 在这里开始一轮
must-flip = 翻币者必须翻转恰好一枚硬币。请在棋盘上选一枚。
must-guess = 请先在棋盘上选一个格子。
round-lost = 这是新的一轮。上一轮的秘密只保存在当时的标签页里。

pass-to-flipper = *棋盘已遮住。*请把这台设备交给翻币者。
pass-to-guesser = *棋盘已遮住。*请把这台设备交给猜测者。
second-device = 猜测者也可以扫这个码。里面只有硬币，没有别的信息。

hide-the-key = 看守：请藏钥匙
computer-hid = 电脑已经藏好钥匙
next-flipper = 下一位：翻币者
flipper-flips = 翻币者翻转 { $flip } 号格
flip-one = 翻币者：请翻转一枚硬币
next-guesser = 下一位：猜测者
your-guess = 你猜的是 { $guess } 号格
found = 猜测者说 { $guess } 号格：钥匙就在这里！
missed = 猜测者说 { $guess } 号格，但钥匙在 { $key } 号格下
where-is-it = 猜测者：钥匙在哪里？
only-the-coins = 猜测者只看得到硬币

set-up = 随意翻转硬币。钥匙在 *{ $key }* 号格下，你可以换个地方藏。
hiding = 点任意一个格子，把钥匙藏在下面。它现在在 *{ $key }* 号格下。
choose-roles = 谁也没看到它藏在哪里。准备好了就开始这一轮。
luck = 是运气好吗？瞎猜的话，平均 { $squares } 次才能猜中 1 次。再来一次，出得更难些。
look-away = 翻币者将看到硬币和钥匙。猜测者必须转过头去。
only-change = 猜测者不会知道翻的是哪一枚。
guesser-will-see = 猜测者只会看到硬币，看不到别的。如果猜测者用的是另一台设备，请在这里输入答案。
tell-the-others = 告诉其他人，让他们在第一台设备上输入。那台设备知道钥匙在哪里。
chosen = 你选了 *{ $guess }* 号格。现在还可以改主意。
how-to-guess = 数一数每个[奇偶组](#group)里正面的个数。把为奇的各组加起来，点那个格子。
computer-guesses = 没有人告诉猜测者钥匙在哪里，或者翻的是哪一枚。

make-it-say = 钥匙在 *{ $key }* 号格下。翻转一枚硬币，让[棋盘表示](#board-number) { $key }。
you-flipped = 你翻转了 *{ $flip }* 号格。如果改选另一枚，这一枚会翻回去。
hint-counts = 表中是你翻转之前各组的正面个数。哪些组为奇？
hint-number = 你翻转之前，棋盘表示 *{ $checksum }*。要让它表示 { $key }，哪些组必须改变？
hint-groups = { $groups ->
    [0] 没有哪一组需要改变。哪个格子不在任何组里？
   *[other] 你需要改变“{ $groups }”组的奇偶。哪个格子恰好只在这些组里？
}
hint-square = 翻转 *{ $flip }* 号格。

the-secret = 数一数每个[奇偶组](#group)里正面的个数。{ $groups ->
    [0] 没有一组为奇，所以棋盘表示 { $sum }。
   *[other] “{ $groups }”组为奇，所以棋盘表示 { $sum }。
}
wardens-board = 看守摆的棋盘表示 *{ $checksum }*，钥匙在 *{ $key }* 号格下，所以应该翻转 *{ $right-flip }* 号格。
flip-was-right = 翻币者翻转了 *{ $flip }* 号格，翻对了：棋盘随后表示 *{ $key }*。
flip-was-wrong = 翻币者翻转的是 *{ $flip }* 号格，而不是 { $right-flip } 号格。这样“{ $groups }”组就不对了。
flipper-went-wrong = *翻币者出错了*，错在“{ $groups }”组：应该翻转 { $right-flip } 号格，而不是 { $flip } 号格。猜测者没有读错棋盘。
guesser-went-wrong = *猜测者出错了*，错在“{ $misread }”组：棋盘表示的是 { $checksum }。翻币者没有翻错硬币。
both-went-wrong = *两人都出错了。*翻币者弄错了“{ $groups }”组，猜测者读错了“{ $misread }”组。

says-your-turn = 你来当看守。猜测者看不见！
says-hidden = 我的钥匙藏好了。你们休想找到！
says-one-coin = 你能留下的消息，只有一枚硬币。
says-watch = 我看到钥匙了。瞧好了：我只翻这一枚。
says-no-talking = 我翻好了。一个字也别告诉猜测者！
says-blindfold-off = 摘下眼罩！我没看到钥匙，也没看到翻硬币。
says-found = 它在 *{ $guess } 号格*下。看！
says-missed = 这里没有钥匙！我们看看哪里出了错。

invite-guesser = 扫码当猜测者
    .opens = 它只显示硬币，不显示钥匙，也不显示翻了哪一枚。
invite-to-try = 扫码试试这个魔术
    .opens = 它会开始新的一轮。这一轮的钥匙只留在这台设备上。
