name = Тренування
solution = Розв’язання
skip = Пропустити
next-question = Наступне запитання
finish = Завершити раунд
chosen = { $topic } · Рівень { $level }
ready-for-level = *Тобі вже до снаги рівень { $level }.*
ready-for-topic = *Тобі вже до снаги нова тема: { $topic }.*
try-level = Спробувати рівень { $level }
try-topic = Спробувати нову тему
topic-progress = розв’язано { $solved }, з першої спроби { $first-time }
clear = Стерти мій поступ
restore = Повернути
not-kept = Цей браузер може не запам’ятати розв’язаного тут.
which-topic = Що хочеш потренувати?
how-it-goes = Вибери тему для раунду з п’яти запитань. Підказки можна брати вільно.
round-over = Раунд завершено!
solved-in-round = { $solved ->
    [0] Переглянуто п’ять запитань.
    [5] Розв’язано всі п’ять запитань.
   *[other] Розв’язано { $solved } з 5 запитань.
}
keep-going = З кожним раундом стає легше.
solved = Розв’язано
shown = Показано
skipped = Пропущено
another-round = Ще один раунд
choose-a-topic = Вибрати тему
