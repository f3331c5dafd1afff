name = Шахівниця

which-coin = Яку монету перевернути?
xor-the-heads = XOR гербів, по одному
which-groups = Які групи непарні?
spells = Дошка показує { $checksum }
guesser-reads = Відгадувач читає { $checksum }: там ключ
turn-over = Переверни монету в клітинці { $square }
turn-over-labelled = Переверни монету в клітинці { $square } ({ $label })

predict = Ключ під клітинкою *{ $key }*. Зроби припущення, а тоді відкривай розв’язання крок за кроком.
choose-a-group = Кожна група — це половина дошки, і рахуємо в ній лише герби. Вибери групу в таблиці, щоб порахувати разом. Нуль — парне число.
flip-reason = { $groups ->
    [0] Дошка вже показує ключ, { $key }, але одну монету треба перевернути. Клітинка 0 не належить до жодної групи, тож нічого не змінює.
   *[other] Монети показують число: зараз це { $checksum }. Ключ під клітинкою { $key }. Монета в клітинці { $square } змінює { $groups ->
        [1] групу { $groups }
       *[other] групи { $groups }
    } (зафарбовані смужки), і тоді вони покажуть { $key }.
}
after-flip = { $groups ->
    [0] Монета в клітинці 0 не змінила жодної групи. Монети й далі показують *{ $key }*.
   *[other] Монета в клітинці { $square } змінила { $groups ->
        [1] групу { $groups }
       *[other] групи { $groups }
    }. Тепер монети показують *{ $key }*, тож відгадувачеві більше нічого не треба, щоб знайти ключ.
}
xor-nothing = Гербів немає, тож підсумок залишається *0*. Це і є контрольна сума.
xor-start = Почни з 0 і по черзі виконуй XOR з номером клітинки кожного герба. XOR дає 1 там, де дві двійкові цифри різні, і 0 там, де вони однакові.
xor-last = Останній герб — у клітинці { $square }: { $before } XOR { $square } = *{ $total }*. Це контрольна сума — та сама, яку дають групи.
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
show-checksum = Контр. сума
show-flip = Хід
make-flip = Перевернути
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
about-groups = Смужки позначають *групи* клітинок. Додай значення груп із непарною кількістю гербів: це число дошка й *показує*.

fool-us = Перехитри нас
    .about = Сховай ключ. Ми його знайдемо.
learn = Навчися фокуса
    .about = Почни лише з двох монет.

row-before = Було
    .note = стара контр. сума
row-turned = Хід
now-the-key = тепер це ключ
total-so-far = Підсумок досі
this-head = Цей герб
new-total = Новий підсумок
from-the-groups = за групами
of-the-board = дошки
keys-square = Клітинка ключа
