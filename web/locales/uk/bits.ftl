type-or-paste = Введи або встав біти
parity = Контроль
even = Парність
odd = Непарність

byte = Байт { $number }
parity-byte = Байт парн.
counts = К-сть

block = Блок
bit = Біт { $number }
row = Рядок { $number }
column = Стовпець { $number }
place = { $row }, { $column }
blank = порожньо
added = додано
shade = { $is-one ->
    [yes] темна
   *[no] світла
}
count = { $fails ->
    [yes] { $line }: кількість — { $ones }, перевірку не пройдено.
   *[no] { $line }: кількість — { $ones }.
}
