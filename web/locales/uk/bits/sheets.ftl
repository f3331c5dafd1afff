row-heads = Одиниць
reminder = Рахуємо лише одиниці. Смужки з числами позначають групи: група 2 — це всі рядки або стовпці зі смужкою з числом 2.
board-described = { $squares ->
    [one] { $squares } клітинка
    [few] { $squares } клітинки
    [many] { $squares } клітинок
   *[other] { $squares } клітинок
}. Одиниці в клітинках: { $heads }
