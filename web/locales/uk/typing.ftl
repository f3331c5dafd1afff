use-this = Застосувати
copy = Копіювати
draft-kept = Це введено раніше, але ще не застосовано. Щоб відмовитися, очисти поле й закрий його.
skipped = { $titles ->
    [1] Пропущено як заголовок: { $titles }.
   *[other] Пропущено як заголовки: { $titles }.
}
more-lines = ще { $count ->
    [one] { $count } рядок
    [few] { $count } рядки
    [many] { $count } рядків
   *[other] { $count } рядків
}
too-long = Текст задовгий. Можна щонайбільше { $limit ->
    [one] { $limit } символ
    [few] { $limit } символи
    [many] { $limit } символів
   *[other] { $limit } символів
}.

no-coins = Нічого не введено. Пиши Г для герба і Р для решки.
not-a-coin = { $found } у рядку { $row } на місці { $place } — це не монета. Пиши Г і Р або 1 і 0.
mixed-coins = { $found } у рядку { $row } на місці { $place } записано не так, як попередні монети. Пиши лише Г і Р або лише 1 і 0, без номерів рядків і стовпців.
empty-square = У рядку { $row } на місці { $place } порожньо. У кожній клітинці має бути монета, навіть якщо це решка.
counted-coins = { $count ->
    [one] { $count } монета
    [few] { $count } монети
    [many] { $count } монет
   *[other] { $count } монет
}
short-row = Рядок { $row } закороткий: у ньому { counted-coins }, а не { $expected }.
long-row = Рядок { $row } задовгий: у ньому { counted-coins }, а не { $expected }.
one-coin-or-two = { $found } — це одна монета чи дві? Записуй монети як Г і Р.
which-is-heads = Який символ означає герб: { $first } чи { $second }?
between-sizes = Тут { counted-coins }. Найближчі розміри — { $below } і { $above }.
too-many-coins = Тут { counted-coins }. Найбільший розмір — { $below }.
too-few-coins = Тут { counted-coins }. Найменший розмір — { $above }.

counted-bits = { $count ->
    [one] { $count } біт
    [few] { $count } біти
    [many] { $count } бітів
   *[other] { $count } бітів
}
read-bits = Прочитано { counted-bits }.
no-bits = Нічого не введено. Записуй біти як 0 і 1.
only-bits = Записуй біти як 0 і 1, через пробіл або підряд.
not-a-bit = { $found } у рядку { $row } на місці { $place } — це не біт. Пиши 0 і 1.
empty-bit = У рядку { $row } на місці { $place } порожньо. У кожній клітинці має бути 0 або 1.
uneven-bits = У рядку { $row } — { counted-bits }, а не { $expected }.
not-so-many-bits = Тут { counted-bits }, а не { $expected }.
bits-between = Тут { counted-bits }, а має бути від { $lowest } до { $highest }.
several-rows = Тут кілька підписаних рядків: { $rows }. Залиш лише потрібний.
not-in-threes = Тут { counted-bits }, а ця кількість не ділиться на трійки.
other-numbering = Твоя нумерація відрізняється від моєї. Тут { counted-bits }, тож найменша позиція — { $lowest }.
not-a-block = Разом із бітами парності це блок { $rows } × { $columns }. У ньому має бути від 2 до 16 рядків і від 2 до 16 стовпців.

no-piles = Нічого не введено. Запиши розміри купок, наприклад 3, 5, 7.
not-a-pile = { $found } — це не розмір купки. Пиши звичайними цифрами, наприклад 3, 5, 7.
not-whole = { $found } — це не ціле число.
negative = Розмір купки не може бути від’ємним: { $found }.
thousands = { $found } — це одна купка чи дві? Розмір однієї купки пиши без жодних знаків між цифрами й не починай його з 0.
one-pile-or-two = { $found } — це одна купка чи дві? Пиши цілі числа через пробіл.
empty-pile = На місці купки { $place } нічого немає. Для порожньої купки пиши 0.
which-column = У цій таблиці кілька рядків і кілька стовпців із числами. Залиш лише рядок або стовпець із розмірами купок.
odd-label = Чи { $found } — це купка? Її назва не схожа на інші. Прибери її або прибери всі назви.
pile-too-large = { $found } — це забагато. Найбільший дозволений розмір купки — { $limit }.
too-many-piles = Тут { $count ->
    [one] { $count } купка
    [few] { $count } купки
    [many] { $count } купок
   *[other] { $count } купок
}, а можна щонайбільше { $limit }.
no-tokens = Фішок немає. Хоча б в одній купці має бути фішка.

bad-link = Посилання не відкрито: { $name } не може дорівнювати { $found }.
damaged-link = Посилання не відкрито: його обрізано або змінено.
not-from-link = Те, що видно нижче, — не з посилання.
not-one-of = Має бути { $values }.
not-between = Має бути ціле число від { $lowest } до { $highest }.
not-a-group = Має бути степінь двійки, менший за кількість клітинок.
not-meanings = Для кожної дошки має бути вказано клітинку або x.
newer-version = Його створено в новішій версії Parity Lab. Онови сторінку, коли буде мережа.
not-in-first-version = У посиланні також указано v=1, а в цій версії є лише перші вісім тем і рівні від 1 до 3. Заміни на v=2.
repeated = У посиланні цей параметр указано двічі, з різними значеннями.
contradiction = Це не узгоджується з рештою посилання.
bad-move = Хід { $turn } суперечить правилам. A1 означає одну фішку з першої купки.
