title = Detección de errores
summary = El tema de examen, de un bit a un bloque.
topics = bits de paridad, bloques de paridad, voto por mayoría y datos con ruido
aims = *Objetivos.* La clase calcula y comprueba bits de paridad, localiza un error en un bloque de paridad y explica qué se le escapa a cada código.
needs = *La clase debe conocer* los números pares e impares, y saber que los equipos informáticos envían ceros y unos. *Necesitas* un proyector, y un dispositivo o 36 cartas con dos lados distintos por pareja.
routes = La lección dura { $minutes } minutos. Los pasos marcados con ★ forman una ruta de { $short-minutes } minutos.

located = { $row ->
    [0] No se puede culpar a una sola carta.
   *[other] Fila { $row }, columna { $column }.
}
fooled = { $is-fooled ->
    [yes] *Expliquen* por qué funcionó. ¿Qué cantidades de errores se cuelan?
   *[no] ¿Cuántos errores necesitan como mínimo?
}

step-starter = Inicio: un truco de cartas
    .part-1 =
        Formen cualquier patrón y dejen que el adivino añada algunas cartas. Luego volteen una en secreto.
        ¿Cómo la encuentra el adivino?
    .ask = Deja que alguien de la clase voltee la carta. Recoge ideas, sin confirmar ninguna.
    .expect = Las cartas añadidas no se ponen al azar.
    .mistake = Creer que el adivino memoriza el patrón.

step-bit = Un bit más
    .part-1 =
        El ruido puede convertir un 0 en un 1, o un 1 en un 0. Un bit más permite que el receptor lo note.
        ¿Qué bit debe ser?
    .part-2 =
        El número de unos de los datos es { $ones }, así que el [bit de paridad](#parity-bit) es *{ $parity-bit }*.
        ¿Cuántos contaría el receptor si cambiara un bit?
    .ask = Cada estudiante muestra el puño para 0 o un dedo para 1.
    .expect = El bit es { $parity-bit }. Entonces un error hace que la cuenta sea impar.
    .mistake = Contar los ceros.

step-fool = Creen un error que no se note
    .part-1 =
        Ustedes son el ruido. Dañen el mensaje de modo que el receptor *no pueda notarlo*.
        { fooled }
    .ask = Las parejas encuentran una forma y luego escriben por qué funciona.
    .expect = Cualquier número par de errores mantiene par la cuenta.
    .mistake = Creer que el bit de paridad muestra dónde está el error.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «El número de unos es { $ones }, así que el bit de paridad es { $wrong-bit }».
        ¿Qué parte está bien y cuál está mal?
    .part-2 =
        La cuenta está bien, pero usó el otro tipo de paridad.
        El emisor y el receptor deben acordar qué tipo usan.
    .ask = Lee la regla en voz alta. ¿Paridad par o impar?
    .expect = El bit debería ser { $parity-bit }.
    .mistake = Suponer que la paridad siempre es par.

step-block = Construyan un bloque
    .part-1 =
        Este es el secreto del truco de cartas: un bit de paridad para cada fila y para cada columna.
        Ajusten las cartas añadidas y compruébenlas.
    .ask = Las parejas hacen lo mismo con sus propias cartas.
    .expect = La carta de la esquina sirve tanto para su fila como para su columna.
    .mistake = Olvidar la carta de la esquina.

step-find = Encuentren el error
    .part-1 = Cuenten a lo largo de cada fila y de cada columna. Hagan clic en la carta que se volteó.
    .part-2 =
        { located }
        { "*" }Expliquen* por qué un bloque puede reparar un error y un solo bit de paridad no.
    .ask = Da las filas a media clase y las columnas a la otra mitad.
    .expect = { located } Ahí se cruzan la fila y la columna que fallan.
    .mistake = Detenerse en la fila que falla.

step-support = Refuerzo: un bloque pequeño
    .part-1 =
        Busquen la fila que incumple la regla. Luego busquen la columna.
        Hagan clic en la carta donde se cruzan.
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = { located }
    .mistake = Decir que el cero es impar, o que no es par ni impar.

step-stretch = Desafío: engañen al bloque
    .part-1 =
        Volteen cartas de modo que *todas* las comprobaciones sigan saliendo bien.
        ¿Cuántas necesitan como mínimo, y por qué?
    .ask = Muestra el código de «Unirse» a quienes terminen pronto.
    .expect = Cuatro, en las esquinas de un rectángulo.
    .mistake = Voltear dos de la misma fila: sus columnas siguen fallando.

step-vote = Díganlo tres veces
    .part-1 =
        Esta es otra forma de reparar un error. Lean el mensaje y luego intenten burlar la votación.
        ¿Qué precio tiene este código?
    .ask = Lean las tres copias de cada bit, una tras otra.
    .expect = { $message }. Envía el triple de bits.
    .mistake = Creer que puede reparar dos errores en las copias de un bit.

step-race = Carrera de códigos
    .part-1 = ¿En qué código confiarían? Voten y luego envíen el mensaje.
    .part-2 = ¿Un solo intento es una prueba justa?
    .ask = Envíalo 1000 veces y luego sube el ruido.
    .expect = Un código que repara envía más bits, y aun así puede fallar.
    .mistake = Juzgar un código por un solo intento.

step-exit = Ticket de salida
    .part-1 =
        { $sentence } { $headline }
        De forma individual, escriban también algún daño que ese bit no detectaría.
    .part-2 = No detectaría ningún número par de errores, porque con ellos la cuenta parece correcta.
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = El bit es { $solution }. No detectaría dos errores, sean cuales sean.
    .mistake = Contar los ceros.
