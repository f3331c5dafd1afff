step-turtles =
    .part-2 =
        Cada moneda que muestra 1 se comporta como un montón de Nim. Su suma nim es *{ $nim-sum }*.
        ¿Por qué se pueden ignorar dos montones iguales?
    .ask = ¿Cuánto vale un 1 solo? Restablece antes de mostrar la respuesta.
    .expect = Un 1 en la moneda n es un montón de n. Los montones iguales se anulan.
    .mistake = Tratar el número de unos como un solo montón.
step-slip =
    .part-1 =
        La regla ha cambiado. Alguien escribe: «El XOR de los números de las monedas que muestran 1 es { $heads-xor }, así que esa es la suma nim».
        ¿Por qué está mal ese método?
    .ask = Busquen una victoria rápida. Luego hallen el valor de cada 1 por separado.
step-rows =
    .mistake = Olvidar la fila sin unos.
step-exit =
    .part-1 =
        Piensen en { $piles } como las monedas que muestran 1 en el juego Voltear tortugas. De forma individual, escriban:
        ¿Qué jugada gana? ¿Qué monedas voltearía?
