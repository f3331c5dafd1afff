name = Урок
progress = { $parts ->
    [1] Крок { $step } з { $steps }
   *[other] Крок { $step } з { $steps } · частина { $part } з { $parts }
}
spoken = { $title }. { $text }
outline = Зміст
notes = Нотатки
join-in = Долучитися
reset = Скинути
undo-reset = Повернути
back-to-marks = Назад до оцінок
more = Інструменти уроку
short-route-ends = Це кінець { $minutes }-хвилинного маршруту.
lesson-ends = Це кінець уроку.
shortcuts = Клавіші
    .forward = *Page Down*, *→* або клікер: наступна частина чи крок
    .back = *Page Up* або *←*: назад
    .letters = *Alt+O* зміст · *Alt+N* нотатки · *Alt+J* долучитися · *Alt+R* скинути · *Alt+A* ще одне таке
    .board = На дошці: *стрілки* переміщують, а *пробіл* перевертає монету

prompt-coin = Щоб відповісти, натисніть на монету.
prompt-bit = Щоб відповісти, натисніть на біт.
prompt-number = Щоб відповісти, натисніть на клітинку з цим номером.
prompt-move = Щоб відповісти, зробіть хід на купках.
set-up = Змінити позицію
setting-up = Тепер натискання змінюють позицію.
ask-now = Поставити запитання
right-flip = *✓ Так, клітинка { $square }.* Якщо перевернути її монету, дошка покаже { $key }: там ключ.
right-number = *✓ Так.* Дошка показує { $square }.
right-error = *✓ Ви його знайшли.* Було перевернуто біт { $square }.
right-move = *✓ Взяти { $count } з купки { $pile } — виграшний хід.*
wrong-square = *✕ Не { $square }.*
would-say = { $is-odd ->
    [yes] Дошка показала б { $said }, а *група { $group }* була б парною. Для ключа { $key } вона має бути непарною.
   *[no] Дошка показала б { $said }, а *група { $group }* була б непарною. Для ключа { $key } вона має бути парною.
}
count-again = Порахуйте герби в підсвіченій *групі { $group }*. Їхня кількість парна чи непарна?
wrong-move = *✕ Взяти { $count } з купки { $pile } — це віддати виграш.*
punished = Суперник узяв би { $count } з купки { $pile }. Спробуйте інший хід.
leaves-unpaired = Після нього без пари *{ $bundles ->
    [1] залишається пучок по { $bundles }
   *[other] залишаються пучки по { $bundles }
}*.
undo-to-retry = Грайте далі й побачите самі або натисніть *Скасувати*, щоб спробувати ще раз.

route = Маршрут
full-route = { $minutes } хв
short-route = { $minutes } хв ★
entry = { $step }. { $title }
short-entry = { $step }. { $title }{ "\u00A0" }★

note-ask = *{ $minutes } хв. Запитання або дія:* { $text }
note-expect = *Очікуйте:* { $text }
note-mistake = *Типова помилка:* { $text }

plan = План уроку
plan-title = План уроку: { $title }
steps = Кроки
step = Крок
minutes = Хвилини
ask = Запитання або дія
expect = Очікуйте
mistake = Типова помилка
cell-heading = { $title }:{ " " }
one-more-minute = +1 хв
resume = Далі
pause = Пауза
time-is-up = Час вийшов.
time-left = Залишилося
only-words = Текст
