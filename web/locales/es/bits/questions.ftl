ask-parity = ¿El número de unos del grupo { $group } es par o impar?
given-board-number = Suma los [grupos](#group) que tienen un número impar de unos.
given-board = Solo cuentan los unos. Las barras señalan cada [grupo de paridad](#group).
group-holds = { $heads ->
    [one] El grupo { $group } tiene { $heads } uno
   *[other] El grupo { $group } tiene { $heads } unos
}{ $is-odd ->
    [yes] , un número impar.
   *[no] , un número par.
}
group-counts = Unos: { $counts }.
nudge-parity = Sigue las barras de ese grupo por el borde del tablero, y cuenta solo los unos que hay ahí.
nudge-board-number = Cuenta los unos de cada grupo. Luego suma los valores de los grupos impares.
head-count = *Ese es el número de unos.* Hay que contarlos grupo por grupo.
    .name = Dar el número de unos
