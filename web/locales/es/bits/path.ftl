note-heads = Grupo { $group }: ¿cuántos unos?
ask-lit = Cuenta los unos iluminados. ¿Par o impar?
ask-heads = Unos del grupo { $group }: ¿par o impar?
two-signal = El guardián escondió una llave bajo la casilla 0 o la casilla 1. El zorro me dejó una señal en la *moneda de la derecha*: *muestra el número* de la casilla de la llave. Elige esa casilla.
    .again = Otras monedas, la misma señal. La moneda de la derecha *muestra el número* de la casilla de la llave. Elige esa casilla.
two-flip = Ahora dejas tú la señal. La llave está bajo la casilla *{ $key }*. Voltea *una moneda* para que la de la derecha diga { $key }.
four-row = Con cuatro casillas hacen falta dos señales. Primero cuenta los unos de la *fila de abajo*. *Impar* significa que la llave está en esta fila. *Par* significa que no. El cero es par.
four-column = Ahora cuenta los unos de la *columna de la derecha*. Impar significa que la llave está en esta columna.
four-groups = La fila de abajo vale 2, así que la llamamos *grupo 2*. La columna de la derecha es el *grupo 1*. Las barras los marcan. Cuenta los unos iluminados.
eight-groups = Con ocho casillas hacen falta *tres* grupos: 4, 2 y 1. Cada uno es la mitad del tablero y funciona como una tarjeta: impar es boca arriba. Cuenta los unos iluminados.
eight-bars = Ahora no hay nada iluminado. Las *barras rellenas* muestran las filas o columnas del grupo. Cuenta los unos alineados con ellas.
eight-flip = La llave está bajo la casilla *{ $key }*, y toda la tabla es tuya. Primero lee el tablero. Cuenta los unos alineados con la barra rellena.
count-lit = Ahora cuenta los unos del *grupo { $group }*, el iluminado.
hint-heads = He numerado los unos que hay ahí.
hint-two-guess = { $checksum ->
    [0] La moneda de la derecha está en la casilla 1. Muestra *0*.
   *[other] La moneda de la derecha está en la casilla 1. Muestra *1*.
}
hint-two-flip = La moneda de la derecha está en la casilla 1. Ahora dice *{ $checksum }* y debe decir *{ $key }*. Si ya está bien, voltea la otra moneda.
slip-heads = { $count ->
    [0] *No* hay unos en la parte iluminada, y el cero es par. Inténtalo de nuevo.
    [one] Solo cuentan los unos, y la parte iluminada tiene solo *{ $count }*. Lo he numerado. Inténtalo de nuevo.
   *[other] Solo cuentan los unos, y la parte iluminada tiene *{ $count }*. Los he numerado. Inténtalo de nuevo.
}
miscounted = { $is-odd ->
    [yes] He numerado los unos del grupo { $group }: *{ $count }* es impar.
   *[no] He numerado los unos del grupo { $group }: *{ $count }* es par.
}
head-count = Ese es el número de unos de todo el tablero. Hay que contar grupo por grupo.
added-squares = ¿Sumaste las casillas que muestran 1? Hay que sumar los grupos impares.
two-reads = { $checksum ->
    [0] Solo cuenta la moneda de la derecha. Muestra 0, así que la llave está bajo la casilla *0*.
   *[other] Solo cuenta la moneda de la derecha. Muestra 1, así que la llave está bajo la casilla *1*.
}
two-turn = { $key ->
    [0] La moneda de la derecha decía 1. Al voltearla dice *0*.
   *[other] La moneda de la derecha decía 0. Al voltearla dice *1*.
}
