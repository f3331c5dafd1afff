title = Detección de errores
summary = El tema de examen, de un bit a un código de barras.
topics = bits de paridad, bloques de paridad y voto por mayoría; luego, dígitos de control, sumas de control y reenvío
aims = *Objetivos.* La clase calcula bits de paridad y localiza un error en un bloque. Luego calcula dígitos y sumas de control, y explica qué se le escapa a cada método.
needs = *La clase debe conocer* los pares e impares, y saber que las máquinas envían ceros y unos.
routes = Las dos sesiones duran { $minutes } minutos en total. En una diapositiva, ••• y luego Índice ofrece una ruta de { $short-minutes }.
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

step-break = Lo que descubrieron hoy
    .part-1 =
        Un bit de paridad detecta un error.
        Un bloque, o una votación, lo repara.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.

step-second-title = Detección de errores 2: códigos de barras
    .part-1 =
        Un bit de paridad hace par una cuenta.
        Todos los libros llevan la misma idea.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante. Quien tenga un libro, que busque su código de barras.

step-book = El último dígito de un libro
    .part-1 = El último dígito de un libro sale de los demás. Multipliquen cada dígito por el *peso* que tiene debajo, y sumen.
    .part-2 =
        El total es { $total }. El último dígito lo lleva a un *múltiplo de 10*.
        ¿Cuál es el último dígito?
    .part-3 = { $total } y *{ $check-digit }* suman { $multiple }. Es el *dígito de control*. El escáner lo recalcula, y rechaza el número si no coincide.
    .ask = Media clase toma los dígitos de peso 1, y la otra media, los de peso 3.
    .expect = El total es { $total }, así que el dígito de control es { $check-digit }.
    .mistake = Dar el resto, y no lo que falta.

step-second-method = El método
    .part-1 =
        { "*" }Multiplica* cada dígito por su peso.
        { "*" }Suma* los resultados.
        El dígito de control lleva ese total a un *múltiplo de 10*.
    .ask = Copian los tres pasos. Quien tenga un libro comprueba su número.
    .expect = El total es { $total }, así que el dígito de control es { $check-digit }.
    .mistake = Empezar los pesos por el 3.

step-tin = Una lata de frijoles
    .part-1 =
        Todos los códigos de una tienda funcionan así.
        ¿Cuál es el dígito de control de este?
    .part-2 = El total es { $total }, así que el dígito de control es *{ $check-digit }*. Siempre es un solo dígito, de 0 a 9.
    .ask = Dales dos minutos con lápiz. Luego todos levantan una letra.
    .expect = El total es { $total }, así que el dígito de control es { $check-digit }.
    .mistake = Escribir 10 cuando el total ya es múltiplo de 10.

step-swaps = Engañen al escáner en parejas
    .part-1 =
        Cambien *un dígito*, o *intercambien dos vecinos*.
        ¿Pueden mantener el mismo dígito de control?
    .ask = Da un tapete por pareja. Con un ratón, prueba sus hallazgos.
    .expect = Un dígito cambiado nunca pasa. Un intercambio pasa si los dos dígitos difieren en 5.
    .mistake = Mover los pesos junto con los dígitos.

step-two-products = Apoyo: solo dos dígitos
    .part-1 =
        Intercambien los dos primeros dígitos. Solo cambian sus dos resultados.
        ¿Cuánto cambia el total?
    .ask = Para parejas atascadas.
    .expect = El doble de la diferencia entre los dos dígitos.
    .mistake = Volver a sumar todos los dígitos.
    .beside = { "*" }Ayuda:* solo cambian dos resultados.

step-far-swaps = Reto: intercambios más lejanos
    .part-1 =
        Intercambien dos dígitos que tengan *otro* en medio.
        ¿Cuándo lo nota el escáner?
    .ask = Para una clase que termina pronto.
    .expect = Nunca: los dos dígitos tienen el mismo peso.
    .mistake = Probar un par, sin dar una razón.
    .beside = { "*" }Reto:* intercambien dos más lejanos.

step-missed = Los intercambios que pasan
    .part-1 = ¿Qué vecinos se pueden intercambiar *siempre* sin que se note?
    .part-1-right = Dos que difieren en 5
    .part-1-wrong-1 = Dos que suman 10
    .part-1-why-1 = Prueben 6 y 4
    .part-1-wrong-2 = Dos impares
    .part-1-why-2 = Prueben 9 y 7
    .part-2 = Un intercambio cambia el total en *el doble de la diferencia*. El doble de 5 es 10, así que el dígito de control no cambia.
    .ask = Recoge primero los hallazgos. Luego pregunta qué fallaría con pesos iguales.
    .expect = Los que difieren en 5. Con pesos iguales pasaría cualquier intercambio.
    .mistake = Creer que un número que pasa tiene que ser correcto.

step-isbn = Un libro más antiguo
    .part-1 =
        Los libros antiguos usan estos pesos y un *múltiplo de 11*. X vale diez.
        ¿Cuál es el dígito de control?
    .part-2 = Es *{ $check-digit }*, y se llega a { $multiple }. Este método detecta cualquier intercambio.
    .ask = Esto es el ISBN-10. Cuenten juntos de once en once.
    .expect = El total es { $total }, así que el dígito de control es { $check-digit }.
    .mistake = Llegar a un múltiplo de 10.

step-sum = Un control para bytes
    .part-1 =
        Un byte es un número de 0 a 255. Sumen estos y quiten cada 256.
        ¿Qué resto queda?
    .part-2 = { $total } menos { $multiple } da *{ $check-digit }*. Esta *suma de control* se envía con los bytes. El receptor la recalcula y compara.
    .ask = En los exámenes es la suma módulo 256: el resto al dividir entre 256.
    .expect = El total es { $total }, así que la suma de control es { $check-digit }.
    .mistake = Restar 255, o subir a un múltiplo como en un libro.

step-order = Lo que se le escapa a la suma
    .part-1 =
        Algo les pasa a estos bytes por el camino.
        ¿Qué error no detecta la suma de control?
    .part-1-right = Dos bytes cambian de lugar
    .part-1-wrong-1 = Se voltea un bit
    .part-1-why-1 = Eso cambia el total
    .part-1-wrong-2 = Dos bytes suben 1 cada uno
    .part-1-why-2 = El total sube 2
    .part-2 = El orden no cambia una suma. También pasan los errores que *se compensan*, como 1 más aquí y 1 menos allá.
    .ask = Que lo hablen en parejas. Relaciónalo con los dos errores que engañan al bit de paridad.
    .expect = Un intercambio, porque todos los bytes pesan lo mismo.
    .mistake = Creer que la suma de control indica qué byte está mal.

step-resend = Pedirlo otra vez
    .part-1 =
        Si falla la comprobación, el receptor pide ese trozo *otra vez*.
        ¿Qué errores siguen pasando?
    .part-1-right = Los que no detecta
    .part-1-wrong-1 = Ninguno
    .part-1-why-1 = Dos engañan al bit de paridad
    .part-1-wrong-2 = Los que no localiza
    .part-1-why-2 = Basta con detectarlos
    .part-2 = Es la *solicitud de repetición automática*, o ARQ. Basta un control barato, pero reenviar lleva tiempo y exige poder responder.
    .ask = Con el bit de paridad, cada error detectado se reenvía. La votación no detecta nada, así que nunca lo pide. Añade que el emisor también reenvía si la respuesta no llega a tiempo.
    .expect = Solo los que superan la comprobación, como dos volteos con un bit de paridad.
    .mistake = Creer que la comprobación repara el error.

step-hamming = Ampliación: el código de Hamming
    .part-1 = Los bits 1, 2 y 4 son de paridad. Cada uno hace *par* el número de unos de su círculo.
    .part-2 =
        Se volteó un bit. Está en todos los círculos impares, y en ninguno par.
        ¿Qué bit es?
    .part-3 = Sumen los números de los círculos impares para hallar el bit. Así, tres bits de paridad *reparan* un error entre siete bits.
    .ask = Para los cursos que lo incluyen. Cuenten juntos los unos de cada círculo.
    .expect = Los círculos impares suman el número del bit erróneo.
    .mistake = Esperar que repare también dos errores.

step-second-ticket = Ticket de salida
    .part-1 =
        Respondan a solas, en su ticket.
        ¿Cuál es el dígito de control de este libro?
    .part-2 = El total es { $total }, así que el dígito de control es { $check-digit }.
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = El total es { $total }, así que el dígito de control es { $check-digit }.
    .mistake = Dar el resto, y no lo que falta.

step-end = Lo que descubrieron hoy
    .part-1 =
        Un dígito o una suma de control detecta casi todos los errores.
        Entonces se piden los datos otra vez.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.
