from-a-board = Each 1 on the board became a pile as large as its square’s number. The board’s checksum is *{ $checksum }* and the nim-sum is *{ $nim-sum }*: it is the same table.
