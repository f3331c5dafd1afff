name = Учителям
headline = Проведіть урок уже завтра
lead = Кожен урок має слайди, комплект для друку й домашнє завдання з автоперевіркою. На уроці учням не треба пристроїв.
carry-on = Продовжити з кроку { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] Вік: { $youngest }–{ $oldest } · { $minutes } хв
   *[other] Вік: { $youngest }–{ $oldest } · { $periods } × { $minutes } хв
}
present = Показати
plan = План
copy = Змінити під себе
your-homework = Ваші завдання
handed-in = Здали: { $count }
handed-in-of = Здали: { $count } з { $class }
handed-in-waiting = { handed-in-of }; *імен для перевірки: { $waiting }*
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
present-part = Показати { $number }
in-period = { $name } (заняття { $number })
in-meeting = { $name } (заняття { $number })
pack = Друк комплекту
