step-turtles =
    .ask = Las parejas juegan con monedas: boca arriba es de pie. Pregunta en qué puede convertirse una sola tortuga de pie.
step-coins =
    .part-2 =
        Su amigo calcula la suma nim de las casillas con 1. Ahora el tablero *dice* { $checksum } y la llave está en la *{ $key }*.
        ¿Qué moneda voltean?
