summary = { $count ->
    [one] { $count } запитання
    [few] { $count } запитання
    [many] { $count } запитань
   *[other] { $count } запитань
} рівня { $level } (№ { $seed })
topics = Теми
questions = Запитання
new-questions = Нові запитання
levels = Рівні 0–3: дошки на 4, 8, 16 і 64 клітинки.
left-out = Запитань менше, ніж тем, тому пропущено { $topics ->
    [1] тему { $topics }
   *[other] теми { $topics }
}.
ask-enough = Поставити { $count ->
    [one] { $count } запитання
    [few] { $count } запитання
    [many] { $count } запитань
   *[other] { $count } запитань
}
headline = Завдання й робочі аркуші
on-devices = На пристроях
on-paper = На папері
for-lesson = До уроку «{ $title }»
own-positions = Ваші позиції
own-lettered = Ваші запитання з варіантами
