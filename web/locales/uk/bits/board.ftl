xor-the-heads = XOR клітинок з одиницями, по черзі
choose-a-group = Кожна [група парності](#group) — це пів дошки. Вибери одну в таблиці й порахуй одиниці.
xor-nothing = Одиниць немає, тож підсумок залишається *0*. Це і є число дошки.
xor-start = Почни з 0 і по черзі виконуй [XOR](#xor) з номером кожної клітинки з одиницею.
xor-last = Остання одиниця — у клітинці { $square }: { $before } XOR { $square } = *{ $total }*. Групи дають те саме число.
xor-step = Одиниця { $done } з { $heads } — у клітинці { $square }. Новий підсумок: { $before } XOR { $square } = *{ $total }*.
counted-heads = { $heads ->
    [one] { $heads } одиниця
    [few] { $heads } одиниці
    [many] { $heads } одиниць
   *[other] { $heads } одиниць
}
turned = { $is-heads ->
    [yes] У клітинці { $square } тепер одиниця.
   *[no] У клітинці { $square } тепер нуль.
}
filled = { $is-heads ->
    [yes] Усі монети показують 1.
   *[no] Усі монети показують 0.
}
typing-help = Пиши 1 або 0 для кожної монети. Спочатку клітинка 0, далі рядок за рядком. Підійдуть і клітинки з електронної таблиці.
symbol-is-heads = { $symbol } — це 1
by-xor = XOR одиниць
next-head = Наступна одиниця
all-heads = Усі одиниці
all-tails = Усі нулі
to-nim = Відкрити одиниці як купки гри Нім
this-head = Ця клітинка
