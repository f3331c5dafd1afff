ask = Спитати клас
hide = Сховати літери
reveal = Показати
another = Ще одне таке
square = Клітинка { $square }
take = Взяти { $count } з купки { $pile }
place = Рядок { $row }, стовпець { $column }
hands = Рук за { $letter }
add-a-hand = Додати одну руку.
spoken = { $is-marked ->
    [yes] { $letter }: { $answer }. { $verdict }.
   *[no] { $letter }: { $answer }.
}
right = ✓ Правильно
keys-coin = Монета над ключем
boards-number = Число дошки
added = Додали числа
from-one = Нумерували клітинки від 1
swapped = Сплутали рядок і стовпець
from-right = Рахували справа
from-zero = Рахували від 0
backwards = Читали таблицю навпаки
miscounted = Хибно полічили для { $group }
slip-in = Схибили в розряді { $group }
one-line = Перевірили лише одну лінію
one-vote = Схибили в одній трійці
other-parity = Взяли інший контроль
misjudged = Хибно оцінили купки
leaves-odd = Без пари: { $groups }
punished = Суперник бере { $count } з { $pile } і виграє
last-token = Бере останню фішку
is-right = Правильна літера — *{ $letter }*.
count-them = Щоб полічити руки, торкніться літери або введіть число поруч. Це не обов’язково.
score = Правильно: { $right } з { $total }.
commonest = Найчастіша хибна літера — { $letter } ({ $verdict }).
move-on = *Рухайтеся далі.*
try-another = *Покажіть відповідь і спробуйте ще одне таке.*
talk-it-through = *Обговоріть це, перш ніж іти далі.*
