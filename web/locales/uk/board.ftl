name = Шахівниця
title = Один хід — будь-яка клітинка
puzzle = Розклади монети й сховай ключ. Переверни одну, і друг знайде його лише за монетами. [Історія](#story)

which-coin = Яку монету перевернути?
xor-the-heads = XOR гербів, по одному
which-groups = Які групи непарні?
says = Дошка показує { $checksum }
guesser-reads = Ключ у клітинці { $checksum }!
flip-square = Переверни монету { $square }
flip-labelled = Переверни монету { $square } ({ $label })

predict = Ключ під клітинкою *{ $key }*. Назви свою відповідь, а тоді натисни «Групи».
choose-a-group = Кожна [група парності](#group) — це пів дошки. Вибери одну в таблиці й порахуй герби.
flip-reason = { $groups ->
    [0] Дошка вже показує *{ $key }*. Клітинка 0 поза всіма [групами парності](#group), тож нічого не змінює.
    [1] Зміниться [група парності](#group) { $groups }, і дошка покаже *{ $key }*.
   *[other] Зміняться [групи парності](#group) { $groups }, і дошка покаже *{ $key }*.
}
after-flip = { $groups ->
    [0] Монета 0 не змінила жодної групи. Дошка й далі показує *{ $key }*.
    [1] Монета { $square } змінила групу { $groups }. Тепер дошка показує *{ $key }*.
   *[other] Монета { $square } змінила групи { $groups }. Тепер дошка показує *{ $key }*.
}
xor-nothing = Гербів немає, тож підсумок залишається *0*. Це і є число дошки.
xor-start = Почни з 0 і по черзі виконуй [XOR](#xor) з номером клітинки кожного герба.
xor-last = Останній герб — у клітинці { $square }: { $before } XOR { $square } = *{ $total }*. Групи дають те саме число.
xor-step = Герб { $done } з { $heads } — у клітинці { $square }. Новий підсумок: { $before } XOR { $square } = *{ $total }*.

counted-heads = { $heads ->
    [one] { $heads } герб
    [few] { $heads } герби
    [many] { $heads } гербів
   *[other] { $heads } гербів
}
turned = { $is-heads ->
    [yes] У клітинці { $square } тепер герб.
   *[no] У клітинці { $square } тепер решка.
}
key-hidden = Ключ під клітинкою { $key }.
filled = { $is-heads ->
    [yes] Усі монети лежать гербом догори.
   *[no] Усі монети лежать решкою догори.
}
new-board = Нова дошка: { $squares ->
    [one] { $squares } клітинка
    [few] { $squares } клітинки
    [many] { $squares } клітинок
   *[other] { $squares } клітинок
}, { counted-heads }.
undone = Скасовано. На дошці { counted-heads }.
redone = Повторено. На дошці { counted-heads }.

type-or-paste = Або введи чи встав монети
typing-help = Г або 1 — герб; Р або 0 — решка. Спочатку клітинка 0, далі рядок за рядком. Підійдуть і клітинки з електронної таблиці.
symbol-is-heads = { $symbol } — це герб
read = Прочитано { $rows ->
    [one] { $rows } рядок
    [few] { $rows } рядки
    [many] { $rows } рядків
   *[other] { $rows } рядків
} по { $width }, усього { counted-heads }.
key-stayed = Ключ і далі під клітинкою { $key }.
key-moved = На цій дошці немає клітинки { $old-key }, тож ключ тепер під клітинкою { $key }.

show-coins = Монети
show-groups = Групи
show-number = Число
show-flip = Хід
make-flip = Перевернути
step-by-step = Крок за кроком
another = Нові монети
method = Спосіб
by-groups = За групами
by-xor = XOR гербів
next-head = Наступний герб
to-the-end = До кінця
labels = Підписи
decimal = Десяткові
binary = Двійкові
chess = Шахові
no-labels = Немає
all-heads = Усі герби
all-tails = Усі решки
to-nim = Відкрити герби як купки гри Нім

fool-us = Перехитри нас
learn = Навчися фокуса

row-before = Було
row-flipped = Хід
now-the-key = це ключ
total-so-far = Підсумок досі
this-head = Цей герб
new-total = Новий підсумок
from-the-groups = за групами
keys-square = Клітинка ключа
