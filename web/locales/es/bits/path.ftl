note-heads = Grupo { $group }: ¿cuántos unos?
ask-lit = Cuenta los unos iluminados. ¿Par o impar?
ask-heads = Unos del grupo { $group }: ¿par o impar?
two-signal = Desde ahora, nuestro código lee la *moneda de la derecha*. Muestra la casilla de la llave. Toca esa casilla.
four-row = ¿Está la llave en la *fila de abajo*? Cuenta sus unos. [Impar](#odd) significa que sí, y [par](#even), que no. El cero es par.
four-groups = La fila de abajo es el [grupo de paridad](#group) *2*. La columna de la derecha es el grupo *1*. Cuenta los unos iluminados.
eight-groups = Cada [grupo de paridad](#group) funciona como una tarjeta: impar es boca arriba. Cuenta los unos iluminados.
eight-bars = Ya no hay nada iluminado. Cuenta los unos alineados con las *barras rellenas*.
count-lit = Ahora cuenta los unos del *grupo { $group }*, el iluminado.
hint-heads = He numerado los unos que hay ahí.
hint-two-guess = { $says ->
    [0] La moneda de la derecha está en la casilla 1. Muestra *0*.
   *[other] La moneda de la derecha está en la casilla 1. Muestra *1*.
}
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
two-reads = { $says ->
    [0] Solo cuenta la moneda de la derecha. Muestra 0, así que la llave está bajo la casilla *0*.
   *[other] Solo cuenta la moneda de la derecha. Muestra 1, así que la llave está bajo la casilla *1*.
}
two-flipped = { $key ->
    [0] La moneda de la derecha decía 1. Al voltearla dice *0*.
   *[other] La moneda de la derecha decía 0. Al voltearla dice *1*.
}
