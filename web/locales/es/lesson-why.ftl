title = Por qué funciona siempre
summary = Binario, XOR y por qué fallan tres casillas.
topics = binario, XOR, potencias de dos y demostración
aims = *Objetivos.* La clase relaciona los grupos con el sistema binario, ve que un volteo aplica un XOR al número del tablero y explica por qué siempre basta con uno.
needs = *La clase debe saber* leer el número del tablero y hallar el volteo, de «El truco de una moneda». *Necesitas* un proyector, y un dispositivo o 16 monedas por pareja.
routes = La lección dura { $minutes } minutos. Los pasos marcados con ★ forman una ruta de { $short-minutes } minutos.

key-groups = { $key-groups ->
    [0] ningún grupo
    [1] el grupo { $key-groups }
   *[other] los grupos { $key-groups }
}
is-in-key-groups = { $key-groups ->
    [0] no está en { key-groups }
   *[other] está en { key-groups }
}
changes-key-groups = { $key-groups ->
    [0] no cambia { key-groups }
   *[other] cambia { key-groups }
}
flip-groups = { $flip-groups ->
    [0] ningún grupo
    [1] el grupo { $flip-groups }
   *[other] los grupos { $flip-groups }
}
changed = { $flip-groups ->
    [0] no cambió { flip-groups }
   *[other] cambió { flip-groups }
}
they-differ = { $flip-groups ->
    [0] No difieren en { flip-groups }.
   *[other] Difieren en { flip-groups }.
}
only-flip = { $flip-groups ->
    [0] Ningún grupo debe cambiar. Así que hay que voltear la casilla *0*, que no está en ninguno.
    [1] Solo debe cambiar el grupo { $flip-groups }. La casilla *{ $flip }* está en ese grupo y en ningún otro.
   *[other]
        Deben cambiar los grupos { $flip-groups }.
        { $flip-sum }. La casilla *{ $flip }* está en esos grupos y en ningún otro.
}
flipped = { $is-flipped ->
    [yes] Voltear la casilla *{ $flip }* { changed }. Ahora el tablero dice *{ $key }*: la llave.
   *[no] El tablero dice *{ $checksum }* y la llave está bajo la casilla *{ $key }*, así que hay que voltear la moneda *{ $flip }*.
}
exit-answer = { $is-flipped ->
    [yes] { flipped }
   *[no]
        El tablero dice *{ $checksum }* y la llave está bajo la casilla *{ $key }*. { they-differ }
        Volteen la casilla *{ $flip }*.
}
says-key = { $flip ->
    [0] *✓ El tablero dice { $key }:* la llave.
   *[other] El tablero dice { $checksum }, y la llave está bajo la casilla { $key }.
}
already-right = { $flip ->
    [0] *✓ Hay que voltear la casilla 0.* ¿Qué tienen en común el número del tablero y la llave? Busquen otro tablero así.
   *[other] En este tablero hay que voltear la casilla { $flip }.
}

step-starter = Inicio: hallen el volteo
    .part-1 =
        La llave está bajo la casilla *{ $key }*.
        ¿Qué dice el tablero? ¿Qué moneda voltean, y por qué?
    .part-2 = { exit-answer }
    .ask = Haz que voten por una casilla antes de mostrarla.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Voltear la casilla que dice el tablero, o la de la llave.

step-binary = Los grupos forman números
    .part-1 =
        Con { $squares } casillas necesitamos { $digits ->
            [one] { $digits } grupo
           *[other] { $digits } grupos
        }.
        ¿En qué grupos está la casilla *{ $key }*?
    .part-2 =
        La casilla { $key } { is-in-key-groups }. Súmenlos: { $key-sum }.
        ¿Los grupos de cada casilla suman su número?
    .part-3 =
        Sí. La casilla { $key } es *{ $key-binary }*: un 1 por cada grupo en el que está y un 0 por los demás.
        Esa forma de escribir los números se llama *[binario](#binary)*.
    .ask = Elijan una casilla y sumen sus grupos.
    .expect = Su propio número, como { $key-sum }.
    .mistake = Contar las casillas desde 1, o leer los dígitos al revés.

step-xor = Qué hace un volteo
    .part-1 =
        El tablero dice *{ $checksum }*. Supongan que voltean la casilla *{ $key }*, que es { $key-binary }.
        ¿Qué dígitos cambian? ¿Qué dirá entonces el tablero?
    .part-2 =
        La casilla { $key } { changes-key-groups }: { $flip } XOR { $key } = *{ $checksum }*. [XOR](#xor) escribe 1 donde dos dígitos difieren.
        ¿Y si voltean otra vez la misma moneda?
    .ask = Cada estudiante hace su predicción. Luego voltea de nuevo la moneda.
    .expect = Alterna entre { $checksum } y { $flip }: XOR se deshace a sí mismo.
    .mistake = Sumar las filas llevando.

step-build = Construyan un tablero
    .part-1 =
        Volteen monedas para formar un tablero en el que haya que voltear la *casilla 0*.
        { already-right }
    .ask = Las parejas construyen tableros con monedas y luego prueban uno aquí.
    .expect = Cualquier tablero que diga { $key }: la llave.
    .mistake = Creer que la casilla 0 nunca hace falta.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «El tablero dice { $checksum }, así que volteo la casilla { $checksum }».
        ¿Qué diría entonces el tablero? ¿Qué moneda voltearían ustedes?
    .part-2 =
        { $checksum } XOR { $checksum } = 0, así que su tablero dice 0 esté donde esté la llave.
        El volteo es el número del tablero XOR la llave: la casilla *{ $flip }*.
    .ask = ¿Cuándo funcionaría ese método?
    .expect = Solo cuando la llave está bajo la casilla 0.
    .mistake = Hallar la moneda correcta sin decir cuál es el error.

step-always = ¿Siempre basta con un volteo?
    .part-1 =
        { $digits ->
            [one] Hay { $digits } grupo, que está bien o está mal.
           *[other] Cada uno de los { $digits } grupos está bien o está mal.
        }
        ¿Cuántas combinaciones de bien y mal puede haber?
    .part-2 =
        Hay { $doubling } = *{ $squares }* combinaciones, y { $squares } casillas.
        ¿Tiene cada combinación una casilla que la arregle?
    .part-3 =
        Sí. Escriban 1 por cada grupo que está mal. Aquí sale *{ $flip-binary }*, que es la casilla *{ $flip }*.
        Cada combinación es el número de una casilla. Esa casilla cambia justo los grupos que están mal.
    .ask = Reta a alguien a preparar un tablero en el que falle el truco.
    .expect = Nadie puede: { $squares } combinaciones, y una casilla para cada una.
    .mistake = «Un volteo es un bit». La elección de la moneda transmite { $digits ->
        [one] { $digits } bit.
       *[other] { $digits } bits.
    }

step-explain = Convenzan al guardián
    .part-1 =
        El guardián dice: «Tiene que haber algún tablero que los derrote».
        En tres frases, *expliquen* por qué no hay ninguno. Usen las palabras *grupo*, *cambiar* y *binario*.
    .part-2 =
        { only-flip }
        Cada elección de grupos tiene su casilla. ¿La respuesta de su pareja sirve para todos los tableros?
    .ask = Escriben de forma individual; luego intercambian sus textos y los mejoran.
    .expect = Un argumento válido para cualquier tablero, que incluya la casilla 0.
    .mistake = Dar un ejemplo en vez de una razón.

step-support = Refuerzo: prueben cada moneda
    .part-1 =
        Volteen una moneda, anoten el número del tablero y deshagan el volteo. Háganlo con las { $squares } monedas. ¿Qué observan?
        { says-key }
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = Cada número del 0 al { $last-square } sale una sola vez.
    .mistake = Voltear una segunda moneda antes de deshacer el primer volteo.

step-stretch = Desafío: tres casillas
    .part-1 =
        Hagan clic en un tablero para cambiar qué casilla *significa*. ¿Pueden vencer al guardián?
        { $sentence }
    .part-2 =
        { $sentence }
        La máquina examinó las { $strategies } estrategias. El número de las que funcionan es *{ $working }*.
        Los { $boards } tableros no se pueden repartir por igual entre { $squares } llaves.
    .ask = Muestra el código de «Unirse» a quienes terminen pronto.
    .expect = { $boards } tableros no se pueden dividir exactamente entre { $squares }.
    .mistake = Dejar que el volteador pase, sin darse cuenta.

step-exit = Ticket de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. De forma individual, escriban:
        ¿Qué moneda voltean? ¿Por qué no sirve ninguna otra?
    .part-2 =
        { flipped }
        { only-flip }
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = La casilla { $flip }. Cualquier otra está en una combinación distinta de grupos.
    .mistake = Dar un ejemplo en vez de una razón.
