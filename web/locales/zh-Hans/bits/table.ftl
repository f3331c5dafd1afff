heads = 1 的个数
