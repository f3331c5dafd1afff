name = Задачі
favourites = Почни з фокуса
groups = Таємні сигнали
errors = Ловимо помилки
games = Замаскований Нім
suits = Від { $age } років · { $minutes } хв
show-answers = Показати відповіді
hide-answers = Сховати відповіді
