from-a-board = A 1 on square 5 becomes a pile of 5. The board says *{ $number }*, and the [nim-sum](#nim-sum) is *{ $nim-sum }*: it is the same table.
