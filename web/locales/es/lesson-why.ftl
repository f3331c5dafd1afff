title = Por qué funciona siempre
summary = Binario, XOR y por qué basta un volteo.
topics = binario, XOR, potencias de dos y demostración
aims = *Objetivos.* La clase relaciona los grupos con el sistema binario, ve que un volteo aplica un XOR al número del tablero y explica por qué siempre basta con uno.
needs = *La clase debe saber* leer el número del tablero y hallar el volteo, de «El truco de una moneda».
routes = La lección dura { $minutes } minutos. En una diapositiva, ••• y luego Índice ofrece una ruta de { $short-minutes }.
key-groups = { $key-groups ->
    [0] ningún grupo
    [1] el grupo { $key-groups }
   *[other] los grupos { $key-groups }
}
flip-groups = { $flip-groups ->
    [0] ningún grupo
    [1] el grupo { $flip-groups }
   *[other] los grupos { $flip-groups }
}
flipped = { $is-flipped ->
    [yes] Voltear la casilla *{ $flip }* { changed }. Ahora el tablero dice *{ $key }*: la llave.
   *[no] El tablero dice *{ $checksum }* y la llave está bajo la casilla *{ $key }*, así que se voltea la *{ $flip }*.
}
exit-answer = { $is-flipped ->
    [yes] { flipped }
   *[no]
        El tablero dice *{ $checksum }* y la llave está en la *{ $key }*. { they-differ }
        Volteen la casilla *{ $flip }*.
}
says-key = { $flip ->
    [0] *✓ El tablero dice { $key }:* la llave.
   *[other] El tablero dice { $checksum }, y la llave está bajo la casilla { $key }.
}
already-right = { $flip ->
    [0] *✓ Se voltea la casilla 0,* pues el tablero ya dice la llave.
   *[other] Aquí se voltea la casilla { $flip }.
}
changed = { $flip-groups ->
    [0] no cambió { flip-groups }
   *[other] cambió { flip-groups }
}
they-differ = { $flip-groups ->
    [0] No difieren en { flip-groups }.
   *[other] Difieren en { flip-groups }.
}
is-in-key-groups = { $key-groups ->
    [0] no está en { key-groups }
   *[other] está en { key-groups }
}

step-title = { title }
    .part-1 =
        La última vez, un volteo señaló la llave.
        Hoy el guardián busca un tablero que los venza.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante, y un tapete y 16 monedas por pareja.

step-starter = Hallen el volteo
    .part-1 =
        Sumen los grupos impares para leer el tablero. La llave está en la *{ $key }*.
        ¿Qué moneda volteamos?
    .part-2 = { exit-answer }
    .ask = Recuerda el método: leer el tablero y ver qué grupos deben cambiar.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Voltear la casilla que dice el tablero, o la de la llave.

step-binary = Los grupos forman números
    .part-1 =
        Estas { $squares } casillas tienen cuatro grupos: { $all-groups }.
        ¿En cuáles está la casilla *{ $key }*?
    .part-1-right = { $key-groups }
    .part-1-wrong-1 = { $all-groups }
    .part-1-why-1 = Sigan cada barra a la casilla
    .part-1-wrong-2 = { $odd-groups }
    .part-1-why-2 = Esos son los grupos impares
    .part-2 =
        La casilla { $key } { is-in-key-groups }, y { $key-sum }.
        ¿Qué casillas son la suma de sus grupos?
    .part-2-right = Todas ellas
    .part-2-wrong-1 = Solo esta
    .part-2-why-1 = Prueben otra casilla
    .part-2-wrong-2 = Solo las impares
    .part-2-why-2 = Prueben la casilla 6
    .part-3 = Todas. Escribimos { $key } como *{ $key-binary }*: un 1 por cada grupo en el que está y un 0 por los demás. Eso es *[binario](#binary)*.
    .ask = Elijan una casilla y sumen sus grupos.
    .expect = Su propio número, como { $key-sum }.
    .mistake = Contar las casillas desde 1, o leer los dígitos al revés.

step-xor = Qué hace un volteo
    .part-1 =
        El tablero dice *{ $checksum }*. Volteamos la casilla *{ $key }*, que es { $key-binary }. Cada 1 cambia ese dígito del número del tablero.
        ¿Qué dirá entonces el tablero?
    .part-1-right = { $flip }
    .part-1-wrong-1 = { $key }
    .part-1-why-1 = Es el número de la casilla
    .part-1-wrong-2 = { $checksum }
    .part-1-why-2 = El volteo sí lo cambia
    .part-2 =
        Comparen { $flip-binary } ({ $flip }) con { $key-binary } ({ $key }). Escriban 1 donde los dígitos difieren y 0 donde coinciden. Da *{ $checksum }*.
        Esto es *[XOR](#xor)*: { $flip } XOR { $key } = { $checksum }.
    .ask = Las parejas predicen y lo prueban en su tapete. Deshaz también el volteo. XOR significa «o exclusivo».
    .expect = Alterna entre { $checksum } y { $flip }: XOR se deshace a sí mismo.
    .mistake = Sumar las filas llevando.

step-method = El método, con XOR
    .part-1 =
        Escriban en *binario* el número del tablero y la llave. Aquí son { $checksum } y { $key }.
        Hagan *XOR*: un 1 donde los dígitos difieren. Da { $flip-binary }.
        { "*" }Volteen* la casilla con ese número: { $flip }.
    .ask = La clase copia los tres pasos. Luego desdobla el pie del tapete, que también los trae.
    .expect = { $checksum } XOR { $key } = { $flip }.
    .mistake = Leer los pasos sin probarlos en este ejemplo.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «El tablero dice { $checksum }, así que volteo la { $checksum }». Es un error.
        ¿Qué moneda volteamos?
    .part-2 =
        { $checksum } XOR { $checksum } = 0, así que su tablero dice 0 esté donde esté la llave.
        El volteo es el número del tablero XOR la llave: la casilla *{ $flip }*.
    .ask = Pregunta qué diría ese tablero, y cuándo sería correcto.
    .expect = Diría 0. Hay que voltear la casilla { $flip }.
    .mistake = Hallar la moneda correcta sin decir cuál es el error.

step-build = Un tablero en parejas
    .part-1 =
        La llave es *{ $key }*. En su tablero de 8 casillas, pongan monedas para que toque voltear la *casilla 0*. Hallen tres formas.
        { already-right }
    .ask = Las parejas forman tableros con monedas. El último problema de las respuestas dice cuántos hay, para quienes terminen.
    .expect = Cualquier tablero que diga { $key }. El más simple tiene una sola cara, en esa casilla.
    .mistake = Creer que la casilla 0 nunca hace falta.

step-support = Apoyo: prueben cada moneda
    .part-1 =
        Volteen una moneda, anoten el número del tablero y déjenla como estaba. Háganlo con las { $squares }.
        { says-key }
    .ask = Para parejas atascadas.
    .expect = Cada número del 0 al { $last-square } sale una sola vez.
    .mistake = Voltear una segunda moneda antes de deshacer el primer volteo.
    .beside =
        { "*" }Si se atascan:* hagan número del tablero XOR llave.

step-stretch = Ampliación: tres casillas
    .part-1 =
        Un código dice qué casilla significa cada tablero. Hagan clic en uno para cambiarla.
        ¿Sirve algún código con tres monedas?
    .part-2 = La máquina probó los { $strategies } códigos, y funcionan *{ $working }*. Los { $boards } tableros no se reparten por igual entre { $squares } llaves.
    .ask = Para una clase que termina pronto.
    .expect = { $boards } tableros no se pueden dividir exactamente entre { $squares }.
    .mistake = Dejar que el volteador pase, sin darse cuenta.
    .beside =
        { "*" }Si terminan:* ¿en cuántos tableros se voltea la 0?

step-always = Todos los tableros
    .part-1 =
        Para esta llave, cada uno de los { $digits } grupos debe *cambiar* o *quedarse*.
        ¿Cuántas combinaciones hay?
    .part-1-right = { $squares }
    .part-1-wrong-1 = { $digits }
    .part-1-why-1 = Ese es el número de grupos
    .part-1-wrong-2 = 2
    .part-1-why-2 = Eso es para un solo grupo
    .part-2 =
        Hay { $doubling } = *{ $squares }* combinaciones y { $squares } casillas.
        ¿Hay una casilla para cada combinación?
    .part-2-right = Sí, exactamente una
    .part-2-wrong-1 = No, a veces van dos
    .part-2-why-1 = Una puede estar en varios grupos
    .part-3 = Sí. Escriban 1 por cada grupo que debe cambiar. Aquí da *{ $flip-binary }*: la casilla *{ $flip }*. Cada combinación es el número de una casilla.
    .ask = Reta a alguien a preparar un tablero en el que falle el truco.
    .expect = Nadie puede: { $squares } combinaciones, y una casilla para cada una.
    .mistake = Creer que un volteo solo dice sí o no. Hay { $squares } monedas para elegir.

step-explain = Convenzan al guardián
    .part-1 =
        El guardián dice: «Algún tablero los vencerá».
        En tres frases, *expliquen* por qué no hay ninguno. Usen *grupo*, *cambiar* y *binario*.
    .part-2 = En cualquier tablero, escriban 1 por cada grupo que debe cambiar. Es una casilla en binario. Voltearla cambia solo esos grupos. Si no hay ninguno, es la 0.
    .ask = Escriben de forma individual; luego intercambian sus textos y los mejoran.
    .expect = Un argumento válido para cualquier tablero, que incluya la casilla 0.
    .mistake = Dar un ejemplo en vez de una razón.

step-exit = Ticket de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. Respondan a solas, en su ticket.
        ¿Qué moneda voltean?
    .part-2 =
        { exit-answer }
        Las demás casillas cambian otros grupos.
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = La casilla { $flip }. Cualquier otra está en una combinación distinta de grupos.
    .mistake = Contar solo una de las dos barras de un grupo.

step-end = Lo que descubrieron hoy
    .part-1 =
        El volteo es el número del tablero XOR la llave.
        Siempre es una casilla: ningún tablero los vence.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.
