title = Detección de errores
summary = El tema de examen, de un bit a un bloque.
topics = bits de paridad, bloques de paridad, voto por mayoría y datos con ruido
aims = *Objetivos.* La clase calcula y comprueba bits de paridad, localiza un error en un bloque de paridad y explica qué se le escapa a cada código.
needs = *La clase debe conocer* los pares e impares, y saber que las máquinas envían ceros y unos.
routes = La lección dura { $minutes } minutos. En una diapositiva, ••• y luego Índice ofrece una ruta de { $short-minutes }.
located = { $row ->
    [0] No se puede culpar a una sola carta.
   *[other] Fila { $row }, columna { $column }.
}

step-title = { title }
    .part-1 =
        Los mensajes se dañan por el camino.
        Las máquinas lo notan, y hasta los reparan.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante. Guarda tapetes y monedas hasta el trabajo en parejas: los tapetes revelan el truco.

step-starter = Un truco de cartas
    .part-1 = Estas cartas pueden estar como sea. El conejo añadirá algunas más.
    .part-2 = El conejo añadió una fila y una columna. Ahora no mira, y se volteará una carta.
    .part-3 =
        Se volteó una carta en secreto.
        ¿La encontrará el conejo?
    .part-4 =
        Sí. { located }
        Al final de la clase, ustedes también.
    .ask = El truco avanza con el control. Con un ratón, alguien puede poner las cartas y voltear una. Recoge ideas, sin confirmar ninguna.
    .expect = Las cartas añadidas no se ponen al azar.
    .mistake = Creer que el adivino memoriza el patrón.

step-bit = Un bit más
    .part-1 =
        Un *bit* es un 0 o un 1. Una interferencia, o *ruido*, puede voltearlo. Añadimos un *[bit de paridad](#parity-bit)* para que el número de unos sea *par*.
        ¿Qué bit hay que añadir?
    .part-2 = El número de unos es { $ones }, así que el bit de paridad es *{ $parity-bit }*. Es la *paridad par*. Si llega un número impar de unos, hubo un error.
    .ask = Cuenten juntos los unos. Luego todos levantan una letra.
    .expect = El bit es { $parity-bit }. Entonces un error hace que la cuenta sea impar.
    .mistake = Contar los ceros.

step-fool = Un error oculto
    .part-1 =
        Ustedes son el ruido. Hagan clic en la línea para voltear bits.
        ¿Cuántos errores engañan al receptor?
    .part-1-right = Todo número par
    .part-1-wrong-1 = Ningún número
    .part-1-why-1 = Prueben con dos errores
    .part-1-wrong-2 = Todo número impar
    .part-1-why-2 = Esos dejan la cuenta impar
    .part-1-wrong-3 = Todo número desde 2
    .part-1-why-3 = Prueben con tres errores
    .ask = Voltea un bit, luego otro y luego un tercero.
    .expect = Cualquier número par de errores mantiene par la cuenta.
    .mistake = Creer que el bit de paridad muestra dónde está el error.

step-slip = Paridad impar
    .part-1 =
        También podemos acordar *paridad impar*: el número de unos debe ser impar.
        ¿Qué bit hay que añadir?
    .part-2 = El número de unos es { $ones }, así que el bit de paridad es *{ $parity-bit }*. Miren siempre qué paridad se pide.
    .ask = Lee la regla en voz alta. Luego todos levantan una letra.
    .expect = El bit debería ser { $parity-bit }.
    .mistake = Suponer que la paridad siempre es par.

step-exit = Otro bit de paridad
    .part-1 =
        { $sentence }
        { $headline }
    .part-2 = El bit es *{ $solution }*. No detectaría un número par de errores.
    .ask = Para una clase que necesita más práctica.
    .expect = El bit es { $solution }. No detectaría dos errores, sean cuales sean.
    .mistake = Contar los ceros.

step-block = Un bloque en parejas
    .part-1 = Este es el secreto. Una cara o una carta oscura es 1. Pongan 16 monedas, 4 por 4. Añadan una fila y una columna para que *cada línea* tenga un número par de unos.
    .ask = Da un tapete y 25 monedas por pareja. Resuelvan juntos la primera fila de este bloque.
    .expect = Aquí la última columna es 1, 1, 1, 0 desde arriba, y la última fila es 0, 0, 0, 1, 1.
    .mistake = Olvidar la carta de la esquina.

step-support = Apoyo: un bloque pequeño
    .part-1 =
        Busquen la fila impar. Luego busquen la columna impar.
        ¿Qué carta está en el cruce?
    .ask = Para parejas atascadas.
    .expect = { located }
    .mistake = Decir que el cero es impar, o que no es par ni impar.
    .beside =
        { "*" }Si se atascan:* empiecen con dos filas de dos.

step-stretch = Ampliación: engañen al bloque
    .part-1 =
        Volteen cartas y dejen pares *todas* las filas y columnas.
        ¿Cuántas necesitan como mínimo?
    .ask = Para una clase que termina pronto.
    .expect = Cuatro, en las esquinas de un rectángulo.
    .mistake = Voltear dos de la misma fila: sus columnas siguen fallando.
    .beside =
        { "*" }Si terminan:* volteen algunas y dejen par cada línea.

step-method = El método
    .part-1 =
        Cuenten los unos de cada *fila* y vean cuál incumple la regla.
        Cuenten igual los unos de cada *columna*.
        El error está en el *cruce*. Voltéenlo.
    .ask = La clase copia los tres pasos. Luego desdobla el pie del tapete, que también los trae.
    .expect = { located }
    .mistake = Leer los pasos sin probarlos en este ejemplo.

step-find = Encuentren el error
    .part-1 =
        Cada fila y columna era par. Luego se volteó una carta.
        ¿Cuál fue?
    .part-2 =
        { located }
        Un bit de paridad solo *detecta* un error. Un bloque muestra *dónde* está, y así se puede reparar.
    .ask = Da las filas a media clase y las columnas a la otra mitad.
    .expect = { located } Ahí se cruzan la fila y la columna que fallan.
    .mistake = Detenerse en la fila que falla.

step-bytes = Lo mismo, en un examen
    .part-1 =
        Cada fila de 8 bits es un *byte*. La última es el *byte de paridad*. La paridad es par.
        ¿Qué bit está mal?
    .part-2 = Cuenten los unos de cada fila y columna.
    .ask = Señala que los bytes se cuentan hacia abajo y los bits hacia la derecha, desde 1.
    .expect = { $solution }.
    .mistake = Dar primero el número del bit y después el del byte.

step-vote = Díganlo tres veces
    .part-1 =
        O envíen cada bit *tres veces* y crean a la mayoría: 1, 0, 1 se lee como 1.
        ¿Cuál era este mensaje?
    .part-2 = Era *{ $message }*. Votar repara un error en tres copias, pero falla con dos. Envía el triple de bits.
    .ask = Lean las tres copias de cada bit, una tras otra.
    .expect = { $message }. Envía el triple de bits.
    .mistake = Creer que puede reparar dos errores en las copias de un bit.

step-race = Carrera de códigos
    .part-1 =
        Una imagen va por una línea con ruido, con cada código.
        ¿Cuál no puede reparar un error?
    .part-1-right = El bit de paridad
    .part-1-wrong-1 = El bloque de paridad
    .part-1-why-1 = Muestra dónde está el error
    .part-1-wrong-2 = La votación
    .part-1-why-2 = Dos copias ganan a una
    .part-2 = Un código que *repara* envía más bits, y aun así puede fallar. Un intento puede ser suerte: envíenlo 1000 veces.
    .ask = Cada código envía cuatro bits a la vez, y los puntos dorados son los bits que añade. Un aspa roja es un píxel erróneo. Con un ratón, pulsa «Enviarlo 1000 veces».
    .expect = En este intento, todos fallan en algo. A la larga, votar entrega bien más imágenes, y es lo que más bits cuesta.
    .mistake = Juzgar un código por un solo intento.

step-ticket = Ticket de salida
    .part-1 =
        Estos bytes se enviaron con paridad *par*. Respondan a solas, en su ticket.
        ¿Qué bit está mal?
    .part-2 = Cuenten los unos de cada fila y columna.
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = { $solution }.
    .mistake = Detenerse en la fila impar.

step-end = Lo que descubrieron hoy
    .part-1 =
        Un bit de paridad detecta un error.
        Un bloque, o una votación, lo repara.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.
