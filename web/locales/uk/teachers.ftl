name = Учителям
headline = Проведіть урок уже завтра
lead = Each lesson has slides, a pack to print and homework that marks itself. Pupils need no devices or accounts.
carry-on = Продовжити з кроку { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] Ages { $youngest } to { $oldest } · { $minutes } min
   *[other] Ages { $youngest } to { $oldest } · { $periods } × { $minutes } min
}
present = Показати
plan = План
copy = Змінити під себе
homework = Задати додому
    .about = На пристроях або на папері
marking = Перевірити
    .about = Бали й помилки
own = Свої уроки
    .about = З будь-якої дошки
kit = Паперовий набір
    .about = Для справжніх монет
sharing = Поділитися або вбудувати
    .about = Налаштуйте будь-який екран і натисніть *Поділитися*. Ви отримаєте посилання, QR-код і фрагмент коду, що вбудовує цю позицію у вашу навчальну платформу.
offline = Без мережі
    .about = Після перших відвідин Parity Lab працює офлайн, і браузер може встановити цей застосунок. Версія в одному файлі запускається з флешки.
    .download = Завантажити версію в одному файлі
present-part = Present { $number }
pack = Print the pack
