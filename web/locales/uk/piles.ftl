pile = Купка { $pile }
pile-after = Купка { $pile } − { $count }
counted-tokens = { $size ->
    [one] { $size } фішка
    [few] { $size } фішки
    [many] { $size } фішок
   *[other] { $size } фішок
}
spoken = Купка { $pile }, { counted-tokens }.
bundle-is-paired = Її пучок по { $bundle } має пару в купці { $pile }.
bundle-is-left-over = Її пучок по { $bundle } залишився без пари.
number-to-take = Скільки взяти
left-over = зайвий
confirm = Взяти { $count }
taken = взято { $count }
take-wins = Краще взяти { $amounts }
a-move = Взяти { $count } з { $pile }
a-move-within = взяти { $count } з купки { $pile }
from = з
any-amount = Бери *скільки завгодно* з однієї купки.
last-wins = Хто бере останню фішку, той *виграє*.
last-loses = Хто бере останню фішку, той *програє*.
takes-nothing = За хід треба взяти хоча б одну фішку.
is-empty = Купка { $pile } порожня. Вибери іншу.
has-only = У купці { $pile } лише { counted-tokens }.
