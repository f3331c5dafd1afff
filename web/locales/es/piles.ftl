pile = Montón { $pile }
pile-after = Montón { $pile } − { $count }
counted-tokens = { $size ->
    [one] { $size } ficha
   *[other] { $size } fichas
}
spoken = Montón { $pile }, { counted-tokens }.
bundle-is-paired = Su paquete de { $bundle } forma pareja con el del montón { $pile }.
bundle-is-left-over = Su paquete de { $bundle } sobra.
number-to-take = Cuántas quitar
left-over = sobra
confirm = Quitar { $count }
taken = { $count } menos
take-wins = Mejor: quita { $amounts }
a-move = Quitar { $count } de { $pile }
a-move-within = quitar { $count } de { $pile }
from = de
any-amount = Quita *las fichas que quieras* de un solo montón.
last-wins = Quien quita la última ficha *gana*.
last-loses = Quien quita la última ficha *pierde*.
takes-nothing = En cada jugada hay que quitar al menos una ficha.
is-empty = El montón { $pile } está vacío. Elige otro montón.
has-only = El montón { $pile } solo tiene { counted-tokens }.
