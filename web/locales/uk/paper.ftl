summary = { $count ->
    [one] { $count } запитання
    [few] { $count } запитання
    [many] { $count } запитань
   *[other] { $count } запитань
} рівня { $level } (№ { $seed })
topics = Теми
questions = Запитання
new-questions = Нові запитання
levels = На рівнях 0, 1, 2 і 3 дошки мають 4, 8, 16 і 64 клітинки. З рівня 2 трапляється контроль на непарність, а в домашньому завданні — обидва правила гри Нім.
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
