row-heads = Одиниць
reminder = Рахуємо лише одиниці. Група парності 2 — це рядки або стовпці з числом 2. Непарна група — це 1, парна — 0.
board-described = { $squares ->
    [one] { $squares } клітинка
    [few] { $squares } клітинки
    [many] { $squares } клітинок
   *[other] { $squares } клітинок
}. Одиниці в клітинках: { $heads }
