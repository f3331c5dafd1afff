title = El truco de una moneda
topics = paridad, valor posicional, sumas de control y aplicación de un algoritmo
aims = *Objetivos.* La clase lee la suma de control de un tablero a partir de grupos pares o impares, halla la única moneda que señala una casilla cualquiera y hace el truco.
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
odd-groups = { $odd-groups ->
    [0] ningún grupo
    [1] el grupo { $odd-groups }
   *[other] los grupos { $odd-groups }
}
is-odd-in = { $odd-groups ->
    [0] no es impar en { odd-groups }
   *[other] es impar en { odd-groups }
}
flip-groups = { $flip-groups ->
    [0] ningún grupo
    [1] el grupo { $flip-groups }
   *[other] los grupos { $flip-groups }
}
toggles = { $flip-groups ->
    [0] no invierte { flip-groups }
   *[other] invierte { flip-groups }
}
toggled = { $flip-groups ->
    [0] no invirtió { flip-groups }
   *[other] invirtió { flip-groups }
}
differ = { $flip-groups ->
    [0] no difieren en { flip-groups }
   *[other] difieren en { flip-groups }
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
lit = { $lit-group ->
    [0] { "" }
   *[other] La parte iluminada es el *grupo { $lit-group }*. Tiene { $lit-heads ->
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
spelled = { $flip ->
    [0] *✓ El tablero indica { $key }:* la llave.
   *[other] El tablero indica { $checksum }, y la llave está bajo la casilla { $key }.
}

step-starter = Inicio: ¿par o impar?
    .part-1 =
        Cuenten las caras. ¿Su número es par o impar?
        ¿Y si se voltea una moneda? ¿Importa cuál?
    .part-2 =
        Ahora hay *{ counted-heads }*: *{ parity }*.
        Cualquier volteo lo *invierte*: impar pasa a par, y par pasa a impar. El cero cuenta como par.
    .ask = ¿Puede un volteo dejar impar una cuenta que ya era impar?
    .expect = No. La cuenta sube o baja en uno.
    .mistake = Decir que el cero es impar, o que no es par ni impar.

step-watch = Un truco con una moneda
    .part-1 =
        Ustedes son el *guardián* de una prisión. Pongan las monedas que quieran en cara (C) o cruz (X), y luego escondan una *llave* bajo cualquiera de las casillas numeradas.
        Dos prisioneros quedarán libres si la encuentran.
    .part-2 =
        El primer prisionero, el *volteador*, ve la llave y debe voltear *exactamente una* moneda.
        El volteador voltea la casilla *{ $flip }* y se va.
    .part-3 =
        El segundo prisionero, el *adivino*, solo ve estas monedas: ni la llave ni señal alguna de qué moneda se volteó.
        ¿Podrá el adivino encontrar la llave?
    .part-4 =
        El adivino dice *{ $guess }*. La llave estaba bajo la casilla *{ $key }*.
        Funciona siempre. Hoy aprenderán cómo.
    .ask = Deja que alguien de la clase prepare el tablero. ¿Es suerte?
    .expect = No: al azar se acierta 1 de cada { $squares } veces.
    .mistake = Creer que el adivino sabe qué moneda se volteó.

step-four = Cuatro casillas, dos grupos
    .part-1 =
        Las casillas se numeran *desde 0*. Los prisioneros acuerdan un código que cuenta las caras en *grupos* de casillas.
        { lit }
    .part-2 =
        { lit }
        El grupo 2 vale 2 si es impar, y el grupo 1 vale 1 si es impar. Un grupo par vale 0. ¿Qué indica el tablero?
    .part-3 =
        El número de caras { is-odd-in }, así que el tablero indica { $odd-sum }.
        El adivino solo tiene que decirlo en voz alta.
    .ask = ¿Qué casilla está en los dos grupos? ¿Y en ninguno?
    .expect = La casilla { $last-square } está en los dos, y la 0, en ninguno.
    .mistake = Suponer que los grupos no pueden superponerse.

step-read = Lean el tablero
    .part-1 =
        Con { $squares } casillas necesitamos { counted-groups }. Escriban 1 para impar y 0 para par.
        ¿Qué número indica el tablero?
    .part-2 =
        El número de caras { is-odd-in }, así que el tablero indica { $odd-sum }.
        Este número es la *suma de control*.
    .ask = Cada estudiante escribe los dígitos y luego el número.
    .expect = { $odd-sum }.
    .mistake = Dar el número de caras.

step-build = Construyan un tablero
    .part-1 =
        Volteen monedas hasta que el tablero indique la llave. ¿Pueden hacerlo con una cara? ¿Con dos? ¿Con cinco?
        { spelled }
    .ask = Las parejas construyen tableros con monedas y luego prueban uno aquí.
    .expect = Sirven muchos. Uno es el que tiene una sola cara, en la casilla { $key }.
    .mistake = Olvidar que una moneda puede estar en varios grupos.

step-flip = Hallen el volteo
    .part-1 =
        La suma de control es *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        ¿Qué grupos deben cambiar? ¿Puede lograrlo una sola moneda?
    .part-2 =
        El tablero y la llave { differ }.
        { only-flip }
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
        Su tablero indicaría *{ $flip }*. Ese método olvida la suma de control, así que solo funciona cuando esta es 0.
        { only-flip }
    .ask = ¿Qué indicaría el tablero con ese método?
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
        Volteen una moneda y observen la tabla. Deshagan el volteo y prueben la siguiente. ¿Con cuál se indica la llave?
        { spelled }
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = La casilla { $flip } { toggles }.
    .mistake = Voltear una segunda moneda antes de deshacer el primer volteo.

step-stretch = Desafío: todo el tablero de ajedrez
    .part-1 =
        Las { $squares } casillas del truco solo necesitan { counted-groups }. La llave está bajo la casilla *{ $key }*.
        Ustedes son el volteador. ¿Qué moneda voltean?
    .part-2 = { exit-answer }
    .ask = Muestra el código de «Unirse» a quienes terminen pronto.
    .expect = Suma de control { $checksum-before }; voltear la casilla { $flip }.
    .mistake = Un solo grupo mal contado cambia la respuesta.

step-exit = Ticket de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. De forma individual, escriban:
        ¿Cuál es la suma de control? ¿Qué moneda voltean, y por qué?
    .part-2 = { exit-answer }
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = Suma de control { $checksum-before }; voltear la casilla { $flip }.
    .mistake = Voltear la casilla de la suma de control, o la de la llave.
