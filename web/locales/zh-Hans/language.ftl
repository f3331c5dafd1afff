name = 简体中文
locale = zh-Hans
direction = ltr

heads-mark = 正
tails-mark = 反
heads-words = 正面
tails-words = 反面, 背面
