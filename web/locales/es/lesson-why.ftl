title = Por qué funciona siempre
topics = binario, XOR, potencias de dos y demostración
aims = *Objetivos.* La clase relaciona los grupos con el sistema binario, ve que un volteo aplica un XOR a la suma de control y explica por qué siempre basta con uno.
needs = *La clase debe saber* leer una suma de control y hallar el volteo, de «El truco de una moneda». *Necesitas* un proyector, y un dispositivo o 16 monedas por pareja.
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
toggles-key-groups = { $key-groups ->
    [0] no invierte { key-groups }
   *[other] invierte { key-groups }
}
flip-groups = { $flip-groups ->
    [0] ningún grupo
    [1] el grupo { $flip-groups }
   *[other] los grupos { $flip-groups }
}
toggled = { $flip-groups ->
    [0] no invirtió { flip-groups }
   *[other] invirtió { flip-groups }
}
they-differ = { $flip-groups ->
    [0] No difieren en { flip-groups }.
   *[other] Difieren en { flip-groups }.
}
only-flip = { $flip ->
    [0] Así que hay que voltear la casilla *0*, que no invierte nada.
   *[other] Solo la casilla *{ $flip }* invierte { flip-groups } y ningún otro.
}
flipped = { $is-flipped ->
    [yes] Voltear la casilla *{ $flip }* { toggled }. Ahora el tablero indica *{ $key }*: la llave.
   *[no] El tablero indica *{ $checksum }* y la llave está bajo la casilla *{ $key }*, así que hay que voltear la moneda *{ $flip }*.
}
exit-answer = { $is-flipped ->
    [yes] { flipped }
   *[no]
        La suma de control es *{ $checksum }* y la llave está en la *{ $key }*. { they-differ }
        Volteen la casilla *{ $flip }*.
}
spelled = { $flip ->
    [0] *✓ El tablero indica { $key }:* la llave.
   *[other] El tablero indica { $checksum }, y la llave está bajo la casilla { $key }.
}
already-right = { $flip ->
    [0] *✓ Hay que voltear la casilla 0.* ¿Qué tienen en común la suma de control y la llave? Busquen otro tablero así.
   *[other] En este tablero hay que voltear la casilla { $flip }.
}

step-starter = Inicio: hallen el volteo
    .part-1 =
        La llave está bajo la casilla *{ $key }*.
        ¿Cuál es la suma de control? ¿Qué moneda voltean, y por qué?
    .part-2 = { exit-answer }
    .ask = Haz que voten por una casilla antes de mostrarla.
    .expect = Suma de control { $checksum-before }; voltear la casilla { $flip }.
    .mistake = Voltear la casilla de la suma de control, o la de la llave.

step-binary = Los grupos indican números
    .part-1 =
        Con { $squares } casillas necesitamos { $digits ->
            [one] { $digits } grupo
           *[other] { $digits } grupos
        }. Las barras que rodean el tablero marcan sus filas y columnas.
        ¿En qué grupos está la casilla *{ $key }*?
    .part-2 =
        La casilla { $key } { is-in-key-groups }. Sumen los valores de sus grupos y obtendrán su número: { $key-sum }.
        ¿Ocurre lo mismo con todas las casillas?
    .part-3 =
        Sí. Escriban 1 por cada grupo en el que está una casilla y 0 por los demás: la casilla { $key } es *{ $key-binary }*.
        Esa forma de escribir los números se llama *binario*.
    .ask = Elijan una casilla y sumen sus grupos.
    .expect = Su propio número, como { $key-sum }.
    .mistake = Contar las casillas desde 1, o leer los dígitos al revés.

step-xor = Qué hace un volteo
    .part-1 =
        La suma de control es *{ $checksum }*. Supongan que voltean la casilla *{ $key }*, que es { $key-binary }.
        ¿Qué dígitos de la suma de control cambian? Predigan la nueva.
    .part-2 =
        La casilla { $key } { toggles-key-groups }. «1 si los dígitos difieren» se llama *XOR*, y { $flip } XOR { $key } = *{ $checksum }*.
        ¿Y si voltean otra vez la misma moneda?
    .ask = Cada estudiante hace su predicción. Luego voltea de nuevo la moneda.
    .expect = Alterna entre { $checksum } y { $flip }: XOR se deshace a sí mismo.
    .mistake = Sumar las filas llevando.

step-build = Construyan un tablero
    .part-1 =
        Volteen monedas para formar un tablero en el que haya que voltear la *casilla 0*.
        { already-right }
    .ask = Las parejas construyen tableros con monedas y luego prueban uno aquí.
    .expect = Cualquier tablero cuya suma de control sea { $key }: la llave.
    .mistake = Creer que la casilla 0 nunca hace falta.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «La suma de control es { $checksum }, así que volteo la casilla { $checksum }».
        ¿Qué indicaría entonces el tablero? ¿Qué moneda voltearían ustedes?
    .part-2 =
        { $checksum } XOR { $checksum } = 0, así que su tablero indica 0 esté donde esté la llave.
        El volteo es suma de control XOR llave: la casilla *{ $flip }*.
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
        Sí. Escriban 1 por cada grupo que está mal y tendrán el número de una casilla: aquí, *{ $flip-binary }*.
        Esa casilla invierte esos grupos y ningún otro.
    .ask = Reta a alguien a preparar un tablero en el que falle el truco.
    .expect = Nadie puede: { $squares } combinaciones, y una casilla para cada una.
    .mistake = «Un volteo es un bit». La elección de la moneda transmite { $digits ->
        [one] { $digits } bit.
       *[other] { $digits } bits.
    }

step-explain = Convenzan al guardián
    .part-1 =
        El guardián dice: «Tiene que haber algún tablero que los derrote».
        En tres frases, *expliquen* por qué no hay ninguno. Usen las palabras *grupo*, *invertir* y *binario*.
    .part-2 =
        Algunos grupos están mal, o ninguno. Exactamente una casilla tiene, en binario, unos justo en esos grupos. Al voltearla se invierten esos y ningún otro.
        ¿La respuesta de su pareja sirve para todos los tableros?
    .ask = Escriben de forma individual; luego intercambian sus textos y los mejoran.
    .expect = Un argumento válido para cualquier tablero, que incluya la casilla 0.
    .mistake = Dar un ejemplo en vez de una razón.

step-support = Refuerzo: prueben cada moneda
    .part-1 =
        Volteen una moneda, anoten la suma de control y deshagan el volteo. Háganlo con las { $squares } monedas. ¿Qué observan?
        { spelled }
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = Cada número del 0 al { $last-square } sale una sola vez.
    .mistake = Voltear una segunda moneda antes de deshacer el primer volteo.

step-stretch = Desafío: tres casillas
    .part-1 =
        Cada vértice es un tablero y cada línea es un volteo. Hagan clic en un vértice para cambiar qué casilla *significa*. ¿Pueden vencer al guardián?
        { $sentence }
    .part-2 =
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
        { exit-answer }
        { only-flip }
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = La casilla { $flip }. Cualquier otra está en una combinación distinta de grupos.
    .mistake = Dar un ejemplo en vez de una razón.
