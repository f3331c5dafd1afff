name = 谜题
favourites = 从一个魔术开始
groups = 秘密信号
errors = 捉住错误
games = 乔装的尼姆游戏
suits = { $age } 岁以上 · { $minutes } 分钟
show-answers = 显示答案
hide-answers = 隐藏答案
