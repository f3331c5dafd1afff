title = El truco de una moneda
summary = Por parejas, envían un número con un solo volteo.
topics = paridad, valor posicional y aplicación de un algoritmo
aims = *Objetivos.* La clase lee el número del tablero a partir de sus grupos de paridad, halla la única moneda que señala una casilla cualquiera y hace el truco.
needs = *La clase debe conocer* los números pares e impares, y saber sumar números pequeños. *Necesitas* un proyector, y un dispositivo o 16 monedas por pareja.
routes = La lección dura { $minutes } minutos. Los pasos marcados con ★ forman una ruta de { $short-minutes } minutos.

counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
}
counted-groups = { $digits ->
    [one] { $digits } grupo
   *[other] { $digits } grupos
}
parity = { $is-odd ->
    [yes] impar
   *[no] par
}
reading = { $odd-groups ->
    [0] Ningún grupo es impar, así que el tablero dice *0*.
    [1] Solo el grupo { $odd-groups } es impar, así que el tablero dice *{ $checksum }*.
   *[other] Los grupos { $odd-groups } son impares. { $odd-sum }, así que el tablero dice *{ $checksum }*.
}
flip-groups = { $flip-groups ->
    [0] ningún grupo
    [1] el grupo { $flip-groups }
   *[other] los grupos { $flip-groups }
}
changes = { $flip-groups ->
    [0] no cambia { flip-groups }
   *[other] cambia { flip-groups }
}
changed = { $flip-groups ->
    [0] no cambió { flip-groups }
   *[other] cambió { flip-groups }
}
differ = { $flip-groups ->
    [0] no difieren en { flip-groups }
   *[other] difieren en { flip-groups }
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
lit = { $lit-group ->
    [0] { "" }
   *[other] El *grupo { $lit-group }* tiene { $lit-heads ->
        [one] { $lit-heads } cara
       *[other] { $lit-heads } caras
    }: { $lit-is-odd ->
        [yes] *impar*.
       *[no] *par*.
    }
}
how = { $has-begun ->
    [yes] { $sentence }
   *[no] Túrnense como volteador y adivino. Escaneen el código de *Unirse* para jugar en su propio dispositivo, o usen monedas de verdad.
}
says-key = { $flip ->
    [0] *✓ El tablero dice { $key }:* la llave.
   *[other] El tablero dice { $checksum }, y la llave está bajo la casilla { $key }.
}

step-starter = Inicio: ¿par o impar?
    .part-1 =
        Cuenten las caras. ¿Su número es par o impar?
        ¿Y si se voltea una moneda? ¿Importa cuál?
    .part-2 =
        Ahora hay *{ counted-heads }*: *{ parity }*.
        Cualquier volteo lo *cambia*: impar pasa a par, y par pasa a impar. El cero cuenta como par.
    .ask = ¿Puede un volteo dejar impar una cuenta que ya era impar?
    .expect = No. La cuenta sube o baja en uno.
    .mistake = Decir que el cero es impar, o que no es par ni impar.

step-watch = Un truco con una moneda
    .part-1 =
        Ustedes son el *guardián* de una prisión. Pongan las monedas que quieran en cara (C) o cruz (X). Luego escondan una *llave* bajo cualquier casilla.
        Dos prisioneros quedarán libres si la encuentran.
    .part-2 =
        El primer prisionero, el *volteador*, ve la llave y debe voltear *exactamente una* moneda.
        El volteador voltea la casilla *{ $flip }* y se va.
    .part-3 =
        El segundo prisionero, el *adivino*, solo ve estas monedas. No hay rastro de la llave ni del volteo.
        ¿Podrá el adivino encontrar la llave?
    .part-4 =
        El adivino dice *{ $guess }*. La llave estaba bajo la casilla *{ $key }*.
        Funciona siempre. Hoy aprenderán cómo.
    .ask = Deja que alguien de la clase prepare el tablero. ¿Es suerte?
    .expect = No: al azar se acierta 1 de cada { $squares } veces.
    .mistake = Creer que el adivino sabe qué moneda se volteó.

step-four = Cuatro casillas, dos grupos
    .part-1 =
        Las casillas se numeran *desde 0*. El código de los prisioneros cuenta las caras en *[grupos de paridad](#group)* de casillas.
        { lit }
    .part-2 =
        { lit }
        El grupo 2 vale 2 si es impar, y el grupo 1 vale 1 si es impar. Un grupo par vale 0. ¿Qué dice el tablero?
    .part-3 =
        { reading }
        El adivino solo tiene que decirlo en voz alta.
    .ask = ¿Qué casilla está en los dos grupos? ¿Y en ninguno?
    .expect = La casilla { $last-square } está en los dos, y la 0, en ninguno.
    .mistake = Suponer que los grupos no pueden superponerse.

step-read = Lean el tablero
    .part-1 =
        Con { $squares } casillas necesitamos { counted-groups }. Escriban 1 para impar y 0 para par.
        ¿Qué número dice el tablero?
    .part-2 =
        { reading }
        Ese es *[el número del tablero](#board-number)*.
    .ask = Cada estudiante escribe los dígitos y luego el número.
    .expect = { $odd-sum }.
    .mistake = Dar el número de caras.

step-build = Construyan un tablero
    .part-1 =
        Volteen monedas hasta que el tablero diga la llave. ¿Pueden hacerlo con una cara? ¿Con dos? ¿Con cinco?
        { says-key }
    .ask = Las parejas construyen tableros con monedas y luego prueban uno aquí.
    .expect = Sirven muchos. Uno es el que tiene una sola cara, en la casilla { $key }.
    .mistake = Olvidar que una moneda puede estar en varios grupos.

step-flip = Hallen el volteo
    .part-1 =
        El tablero dice *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        ¿Qué grupos deben cambiar? ¿Puede lograrlo una sola moneda?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        Si el tablero ya está bien, volteen la casilla 0, que no está en ningún grupo.
    .ask = Haz que voten por una casilla antes de mostrarla.
    .expect = La casilla { $flip }: { $checksum-before } y { $key } { differ }.
    .mistake = Buscar un solo grupo que esté mal. Suele haber varios.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «La llave está bajo la { $key }, así que volteo la casilla { $key }».
        ¿Qué ha olvidado? ¿Qué moneda voltearían ustedes?
    .part-2 =
        Su tablero diría *{ $flip }*. Olvidó lo que el tablero ya dice.
        { only-flip }
    .ask = ¿Qué diría el tablero con ese método?
    .expect = { $flip }. El método ignora las demás monedas.
    .mistake = Hallar la moneda correcta sin decir cuál es el error.

step-pairs = Hagan el truco por parejas
    .part-1 =
        { how }
        Después, *expliquen* a su pareja cómo eligieron la moneda.
    .ask = Muestra el código de «Unirse», o reparte monedas de verdad.
    .expect = Cada estudiante lo logra una vez en cada papel.
    .mistake = El adivino espía. Usa la pantalla que tapa el tablero.

step-support = Refuerzo: prueben cada moneda
    .part-1 =
        Volteen una moneda y observen la tabla. Deshagan el volteo y prueben la siguiente. ¿Con cuál dice el tablero la llave?
        { says-key }
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = La casilla { $flip } { changes }.
    .mistake = Voltear una segunda moneda antes de deshacer el primer volteo.

step-stretch = Desafío: todo el tablero de ajedrez
    .part-1 =
        Las { $squares } casillas del truco solo necesitan { counted-groups }. La llave está bajo la casilla *{ $key }*.
        Ustedes son el volteador. ¿Qué moneda voltean?
    .part-2 = { exit-answer }
    .ask = Muestra el código de «Unirse» a quienes terminen pronto.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Un solo grupo mal contado cambia la respuesta.

step-exit = Ticket de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. De forma individual, escriban:
        ¿Qué dice el tablero? ¿Qué moneda voltean, y por qué?
    .part-2 = { exit-answer }
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Voltear la casilla que dice el tablero, o la de la llave.
