count-again = 数一数高亮的*“{ $group }”组*里有几个 1。是奇数还是偶数？
