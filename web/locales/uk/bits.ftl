type-or-paste = Введи або встав біти
parity = Контроль
even = Парність
odd = Непарність
comes-last = Наприкінці
comes-first = На початку
noisy-line = Лінія з шумом

byte = Байт { $number }
parity-byte = Байт парн.
counts = К-сть

block = Блок
bit = Біт { $number }
bit-shows = Біт { $number } дорівнює { $is-one ->
    [yes] 1
   *[no] 0
}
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
