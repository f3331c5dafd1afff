count-first = Коли блок надсилали, у кожній групі була парна кількість одиниць. Порахуй їх, а тоді відкрий розв’язання.
counted-heads = { $heads ->
    [one] { $heads } одиниця
    [few] { $heads } одиниці
    [many] { $heads } одиниць
   *[other] { $heads } одиниць
}
clicked = { $is-heads ->
    [yes] У клітинці { $square } одиниця.
   *[no] У клітинці { $square } нуль.
}
