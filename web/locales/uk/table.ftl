group = Група парності
column = Стовпець
number = Число
count-group = Порахувати групу { $group }

heads = Гербів у ній
ones = Одиниць у ньому
checksum = Число дошки
key = Ключ
flip = Хід
nim-sum = Нім-сума

odd-is-one = непарна — це 1
if-they-differ = 1, якщо різні
after-the-move = після ходу
