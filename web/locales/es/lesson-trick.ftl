title = El truco de una moneda
summary = Por parejas, envían un número con un solo volteo.
topics = paridad, valor posicional y aplicación de un algoritmo
aims = *Objetivos.* La clase lee el número del tablero a partir de sus grupos de paridad, halla la única moneda que señala una casilla cualquiera y hace el truco.
needs = *La clase debe conocer* los pares e impares, y saber sumar números pequeños.
routes = La lección dura { $minutes } minutos. En una diapositiva, ••• y luego Índice ofrece una ruta de { $short-minutes }.
counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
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
only-flip = { $flip-groups ->
    [0] Ningún grupo debe cambiar. Así que hay que voltear la casilla *0*, que no está en ninguno.
    [1] Solo debe cambiar el grupo { $flip-groups }. La casilla *{ $flip }* está en ese grupo y en ningún otro.
   *[other]
        Deben cambiar los grupos { $flip-groups }.
        { $flip-sum }. La casilla *{ $flip }* está en esos grupos y en ningún otro.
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
   *[no] Una moneda en cada casilla. *Adivino:* no mires. *Volteador:* anota una llave secreta y usa el método. *Adivino:* lee el tablero. Luego cambien.
}
says-key = { $flip ->
    [0] *✓ El tablero dice { $key }:* la llave.
   *[other] El tablero dice { $checksum }, y la llave está bajo la casilla { $key }.
}
changed = { $flip-groups ->
    [0] no cambió { flip-groups }
   *[other] cambió { flip-groups }
}
they-differ = { $flip-groups ->
    [0] No difieren en { flip-groups }.
   *[other] Difieren en { flip-groups }.
}
is-in-flip-groups = { $flip-groups ->
    [0] no está en { flip-groups }
   *[other] está en { flip-groups }
}
changes = { $flip-groups ->
    [0] no cambia { flip-groups }
   *[other] cambia { flip-groups }
}
counted-groups = { $digits ->
    [one] { $digits } grupo
   *[other] { $digits } grupos
}
differ = { $flip-groups ->
    [0] no difieren en { flip-groups }
   *[other] difieren en { flip-groups }
}

step-title = { title }
    .part-1 = Dos prisioneros. Una llave oculta. Un solo volteo.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante, y un tapete y 8 monedas por pareja.

step-starter = Par o impar
    .part-1 =
        Hay *{ counted-heads }*: es *{ parity }*. Ahora se volteará una moneda cualquiera.
        ¿Qué pasa con par e impar?
    .part-1-right = Se intercambian
    .part-1-wrong-1 = No cambia nada
    .part-1-why-1 = Un volteo sí cambia la cuenta
    .part-1-wrong-2 = Según la moneda
    .part-1-why-2 = Una más o una menos: cambia igual
    .part-2 =
        Ahora hay *{ counted-heads }*: *{ parity }*.
        Cualquier volteo lo *cambia*: impar pasa a par, y par pasa a impar. El cero cuenta como par.
    .ask = Cuenten juntos las caras. Luego todos levantan una letra.
    .expect = Se intercambian: la cuenta sube o baja en uno.
    .mistake = Decir que el cero es impar, o que no es par ni impar.

step-watch = Un truco con una moneda
    .part-1 =
        Son el *guardián* de una prisión. Volteen monedas y escondan una *llave* bajo una casilla.
        Dos prisioneros saldrán si la encuentran.
    .part-2 =
        El primer prisionero, el *volteador*, ve la llave y debe voltear *exactamente una* moneda.
        El volteador voltea la casilla *{ $flip }* y se va.
    .part-3 =
        Antes acordaron un código. El segundo prisionero, el *adivino*, solo ve estas monedas: ni la llave ni el volteo.
        ¿Podrá encontrar la llave?
    .part-3-right = Sí, siempre
    .part-3-wrong-1 = Solo con suerte
    .part-3-why-1 = Su código supera a la suerte
    .part-3-wrong-2 = Solo si ve el volteo
    .part-3-why-2 = Solo ve las monedas
    .part-4 =
        El adivino dice *{ $guess }*. La llave estaba bajo la casilla *{ $key }*.
        Funciona siempre. Hoy aprenderán cómo.
    .ask = Deja que alguien voltee monedas y esconda la llave. La máquina hace de ambos prisioneros.
    .expect = Sí. Al azar solo se acierta 1 de cada { $squares } veces.
    .mistake = Creer que el adivino sabe qué moneda se volteó.

step-four = Cuatro casillas, dos grupos
    .part-1 =
        Las casillas se numeran *desde 0*. El código cuenta caras en *[grupos de paridad](#group)*, marcados con barras. Paridad es ser par o impar.
        { lit }
    .part-2 =
        { lit } Si es *impar*, el grupo 2 vale 2, y el grupo 1 vale 1. Si es par, vale 0.
        ¿Qué número dice el tablero?
    .part-3 =
        En la tabla, 1 es impar y 0 es par. { reading }
        El adivino dice esa casilla.
    .ask = Señala cada barra y cuenta las caras de su fila o columna.
    .expect = { reading }
    .mistake = Suponer que los grupos no se superponen. La casilla { $last-square } está en ambos.

step-read = Lean el tablero
    .part-1 =
        Sigan las barras: el grupo 4 es la fila de abajo; el 2, la mitad derecha; el 1, *dos* columnas. Con 4 y 1 impares diría 4 + 1 = 5.
        ¿Qué dice este tablero?
    .part-2 =
        { reading }
        Ese es *[el número del tablero](#board-number)*.
    .ask = Las parejas copian el tablero en su tapete y cuentan cada grupo.
    .expect = { reading }
    .mistake = Dar el número de caras.

step-build = Construyan un tablero
    .part-1 =
        Volteen monedas hasta que el tablero diga la llave. Hallen tres formas.
        { says-key }
    .ask = Las parejas construyen tableros con monedas y luego prueban uno aquí.
    .expect = Sirven muchos. Uno es el que tiene una sola cara, en la casilla { $key }.
    .mistake = Olvidar que una moneda puede estar en varios grupos.

step-change = Hallen el volteo
    .part-1 =
        El tablero dice *{ $checksum }*. El volteador necesita que diga la llave, *{ $key }*.
        ¿Qué grupos deben ser impares?
    .part-1-right = { $key-groups }
    .part-1-wrong-1 = { $odd-groups }
    .part-1-why-1 = Esos son impares ahora
    .part-1-wrong-2 = { $all-groups }
    .part-1-why-2 = Esos suman { $last-square }
    .part-2 =
        { $key-sum }: solo hay que dejar impar el grupo de cada sumando (*{ $key-groups }*). Un volteo cambia todos los grupos de su casilla.
        ¿Qué moneda volteamos?
    .part-3 = { only-flip }
    .part-4 = { flipped }
    .ask = Repasa los grupos uno a uno: ¿está bien para la llave o debe cambiar?
    .expect = La casilla { $flip }, que { is-in-flip-groups }.
    .mistake = Voltear la moneda de la llave. El adivino no ve qué moneda se movió.

step-method = El método
    .part-1 =
        Sumen los grupos *impares*: eso dice el tablero. Aquí, { $checksum }.
        Vean qué grupos deben *cambiar* para que diga la llave. Para { $key }, { flip-groups }.
        Súmenlos y *volteen esa casilla*: { $flip }. Si no hay ninguno, la 0.
    .ask = La clase copia los tres pasos. Luego desdobla el pie del tapete, que también los trae.
    .expect = El tablero dice { $checksum }. Para la llave { $key }, voltear la casilla { $flip }.
    .mistake = Leer los pasos sin probarlos en este ejemplo.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «La llave está en la { $key }, así que volteo la { $key }». Es un error.
        ¿Qué moneda volteamos?
    .part-2 =
        Olvidó lo que el tablero ya dice.
        { only-flip }
    .ask = Las parejas prueban ese volteo en su tapete y luego buscan el correcto.
    .expect = La casilla { $flip }.
    .mistake = Hallar la moneda correcta sin decir cuál es el error.

step-pairs = Hagan el truco por parejas
    .part-1 = { how }
    .ask = Las parejas juegan con monedas y ocultan sus cuentas. Con un ratón, dos estudiantes pueden jugar aquí.
    .expect = Cada estudiante lo logra una vez en cada papel. Si un tablero dice 0, se voltea justo la moneda de la llave.
    .mistake = Contar un grupo antes del volteo y leerlo después.

step-support = Apoyo: prueben cada moneda
    .part-1 =
        Volteen una moneda, lean el tablero y déjenla como estaba. Prueben todas.
        { says-key }
    .ask = Para parejas atascadas. El tapete tiene un tablero de 4 casillas.
    .expect = La casilla { $flip } { changes }.
    .mistake = Voltear una segunda moneda antes de deshacer el primer volteo.
    .beside =
        { "*" }Si se atascan:* usen 4 casillas y prueben cada moneda.

step-stretch = Ampliación: todo el tablero
    .part-1 =
        Las { $squares } casillas del truco solo necesitan { counted-groups }. La llave está bajo la casilla *{ $key }*.
        Ustedes son el volteador. ¿Qué moneda voltean?
    .part-2 = { exit-answer }
    .ask = Para parejas que terminan pronto.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Un solo grupo mal contado cambia la respuesta.
    .beside =
        { "*" }Si terminan:* expliquen por qué siempre basta una moneda.

step-flip = Ampliación: 16 casillas
    .part-1 =
        El tablero dice *{ $checksum }* y la llave está en la *{ $key }*.
        ¿Qué moneda volteamos?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        Si el tablero ya está bien, volteen la casilla 0, que no está en ningún grupo.
    .ask = Haz que voten por una casilla antes de mostrarla.
    .expect = La casilla { $flip }: { $checksum-before } y { $key } { differ }.
    .mistake = Buscar un solo grupo que esté mal. Suele haber varios.

step-exit = Ticket de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. Respondan a solas, en su ticket.
        ¿Qué moneda voltean?
    .part-2 = { exit-answer }
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Voltear la casilla que dice el tablero, o la de la llave.

step-end = Lo que descubrieron hoy
    .part-1 =
        Con grupos pares e impares, un tablero dice un número.
        Con un volteo, dice el que ustedes quieran.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.
