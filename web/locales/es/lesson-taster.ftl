title = Introducción: una moneda, una idea
summary = El truco y cómo funciona, en una sesión corta.
topics = paridad, binario y XOR
aims = *Objetivos.* La clase lee el número del tablero a partir de sus grupos de paridad y halla la moneda que señala cualquier casilla.
needs = *La clase debe conocer* los pares e impares, y saber sumar números pequeños. El binario se enseña por el camino.
routes = La sesión dura { $short-minutes } minutos. En una diapositiva, ••• y luego Índice ofrece una ruta de { $minutes }, con la demostración y el Nim.
counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
}
parity = { $is-odd ->
    [yes] impar
   *[no] par
}
head-squares = { $head-squares ->
    [0] ninguna
   *[other] { $head-squares }
}
key-groups = { $key-groups ->
    [0] ningún grupo
    [1] el grupo { $key-groups }
   *[other] los grupos { $key-groups }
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
advice = { $winning-moves ->
    [0] La suma nim es 0, así que quien tiene el turno no tiene jugada ganadora.
   *[other] Para ganar, hay que *{ $winning-moves }*.
}
first-advice = { $first-winning-moves ->
    [0] La suma nim es 0, así que quien tiene el turno no tiene jugada ganadora.
   *[other] Para ganar, hay que *{ $first-winning-moves }*.
}
odd-columns = { $odd-groups ->
    [0] Ninguna.
    [1] La del { $odd-groups }: suma nim { $nim-sum }.
   *[other] Las del { $odd-groups }: suma nim { $nim-sum }.
}
unpaired = { $odd-groups ->
    [0] Todos los paquetes tienen pareja.
    [1] Un paquete de *{ $odd-groups }* se queda sin pareja.
   *[other] Se queda sin pareja un paquete de cada uno de estos tamaños: *{ $odd-groups }*.
}
pairing = { $nim-sum ->
    [0] ¿Puede la siguiente jugada mantenerlo así?
   *[other] ¿Qué jugada dejaría todos los paquetes con pareja?
}
equal = { $are-equal ->
    [yes] Los montones son *iguales*.
   *[no] { "" }
}
changed = { $flip-groups ->
    [0] no cambió { flip-groups }
   *[other] cambió { flip-groups }
}
they-differ = { $flip-groups ->
    [0] No difieren en { flip-groups }.
   *[other] Difieren en { flip-groups }.
}
must-be = { $key-groups ->
    [0] debe ser par en todos los grupos
   *[other] debe ser impar en { key-groups } y par en los demás
}
counted-groups = { $digits ->
    [one] { $digits } grupo
   *[other] { $digits } grupos
}
is-in-key-groups = { $key-groups ->
    [0] no está en { key-groups }
   *[other] está en { key-groups }
}
differ = { $flip-groups ->
    [0] no difieren en { flip-groups }
   *[other] difieren en { flip-groups }
}

step-title = { title }
    .part-1 = Dos prisioneros. Una llave oculta. Un solo volteo.
    .ask = Da una tarjeta de A a D por estudiante, y un tapete y 8 monedas por pareja.

step-trick = Un truco con una moneda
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

step-odd-or-even = Par o impar
    .part-1 = Cuenten las caras. ¿Su número es par o impar?
    .part-2 =
        Hay *{ counted-heads }*: es *{ parity }*. Ahora se volteará una moneda cualquiera.
        ¿Qué pasa con par e impar?
    .part-2-right = Se intercambian
    .part-2-wrong-1 = No cambia nada
    .part-2-why-1 = Un volteo sí cambia la cuenta
    .part-2-wrong-2 = Según la moneda
    .part-2-why-2 = Una más o una menos: cambia igual
    .part-3 =
        Ahora tiene *{ counted-heads }*: *{ parity }*.
        Cualquier volteo lo *cambia*: impar pasa a par, y par pasa a impar. El cero cuenta como par.
    .ask = ¿Puede un volteo dejar impar una cuenta que ya era impar?
    .expect = No. La cuenta sube o baja en uno.
    .mistake = Decir que el cero es impar, o que no es par ni impar.

step-two = Empecemos con dos casillas
    .part-1 =
        Las casillas se numeran *desde 0*. La llave está bajo la casilla *{ $key }*.
        Pueden acordar antes un código. ¿Cómo dirían las monedas «0» o «1»?
    .part-2 =
        Su código cuenta las caras de la casilla derecha: el *[grupo de paridad](#group) 1*. Impar es 1 y par es 0.
        ¿Qué dice este tablero?
    .part-3 =
        El tablero dice *{ $checksum }* y la llave está en la *{ $key }*.
        ¿Qué moneda voltearían?
    .part-4 = { flipped }
    .ask = Inventen un código. ¿Sirve para todos los tableros?
    .expect = Leer una sola moneda. Aquí, voltear la casilla { $flip }.
    .mistake = «Iguales o distintas» falla, porque voltear es obligatorio.

step-spare = La moneda de reserva
    .part-1 =
        El tablero dice *{ $checksum }* y la llave está en la *{ $key }*.
        El volteador *debe* voltear una moneda. ¿Cuál?
    .part-2 =
        { flipped }
        Nadie lee la casilla 0, así que está de reserva.
    .ask = ¿Y si el tablero ya está bien?
    .expect = Voltear la casilla 0, que nadie lee.
    .mistake = Querer dejar el tablero como está.

step-four = Cuatro casillas, dos grupos
    .part-1 = Las casillas se numeran *desde 0*. El código cuenta caras en dos *[grupos de paridad](#group)*: una columna y una fila. Paridad es ser par o impar.
    .part-2 =
        La columna derecha es un grupo.
        { lit }
    .part-3 =
        La fila de abajo es el otro.
        { lit } Los grupos *se superponen*.
    .part-4 =
        Se volteó una moneda. Si es *impar*, el grupo 2 vale 2, y el grupo 1 vale 1. Si es par, vale 0.
        ¿Qué dice el tablero?
    .part-5 =
        En la tabla, 1 es impar y 0 es par. { reading }
        El adivino dice esa casilla.
    .ask = ¿Qué casilla está en los dos grupos? ¿Y en ninguno?
    .expect = La casilla { $last-square } está en los dos, y la 0, en ninguno.
    .mistake = Suponer que los grupos no pueden superponerse.

step-four-flip = Un volteo, varios grupos
    .part-1 =
        El tablero dice *{ $checksum }*. Para la llave *{ $key }*, { must-be }.
        ¿Qué moneda volteamos?
    .part-2 = { only-flip }
    .part-3 = { flipped }
    .ask = Si los dos grupos están mal, ¿hacen falta dos volteos?
    .expect = No: hay una moneda que está en los dos. Aquí, voltear la casilla { $flip }.
    .mistake = Voltear la moneda de la llave.

step-binary = Los grupos forman números
    .part-1 =
        Con { $squares } casillas necesitamos { counted-groups }: { $all-groups }.
        ¿En qué grupos está la casilla *{ $key }*?
    .part-1-right = { $key-groups }
    .part-1-wrong-1 = { $all-groups }
    .part-1-why-1 = Sigan cada barra a la casilla
    .part-2 =
        La casilla { $key } { is-in-key-groups }, y { $key-sum }.
        Cada casilla es la suma de sus grupos.
    .part-3 = Escribimos { $key } como *{ $key-binary }*: un 1 por cada grupo en el que está y un 0 por los demás. Eso es *[binario](#binary)*.
    .ask = Elijan una casilla y sumen sus grupos.
    .expect = Su propio número, como { $key-sum }.
    .mistake = Contar las casillas desde 1, o leer los dígitos al revés.

step-checksum = Lean el tablero
    .part-1 =
        Sigan las barras: el grupo 4 es la fila de abajo; el 2, la mitad derecha; el 1, *dos* columnas. Sumen los impares.
        ¿Qué dice el tablero?
    .part-2 =
        { reading }
        Ese es *[el número del tablero](#board-number)*. El adivino solo lo dice.
    .ask = Las parejas copian el tablero en su tapete y cuentan cada grupo.
    .expect = { $odd-sum }.
    .mistake = Dar el número de caras.

step-eight-flip = Hallen el volteo
    .part-1 =
        El tablero dice *{ $checksum }*. La llave es { $key-sum }: solo esos grupos deben ser impares.
        ¿Qué moneda volteamos?
    .part-2 =
        { only-flip }
        Escribir 1 donde dos filas difieren se llama *[XOR](#xor)*.
    .part-3 = { flipped }
    .ask = ¿Dónde difieren las dos filas?
    .expect = En { flip-groups }: voltear la casilla { $flip }.
    .mistake = Sumar las filas llevando.

step-method = El método
    .part-1 =
        Sumen los grupos *impares*: eso dice el tablero. Aquí, { $checksum }.
        Vean qué grupos deben *cambiar* para que diga la llave. Para { $key }, { flip-groups }.
        Súmenlos y *volteen esa casilla*: { $flip }. Si no hay ninguno, la 0.
    .ask = La clase copia los tres pasos. Luego desdobla el pie del tapete, que también los trae.
    .expect = El tablero dice { $checksum }. Para la llave { $key }, voltear la casilla { $flip }.
    .mistake = Leer los pasos sin probarlos en este ejemplo.

step-read-64 = Todo el tablero de ajedrez
    .part-1 =
        Las { $squares } casillas del truco solo necesitan { counted-groups }. Cada uno cubre la mitad del tablero.
        ¿Qué dice el tablero?
    .part-2 =
        Vayan contando, y comprueben del mismo modo el total de su equipo.
        { lit }
    .part-3 = { reading }
    .ask = Da a cada equipo un grupo para que lo cuente.
    .expect = El tablero dice { $odd-sum }.
    .mistake = Un solo grupo mal contado cambia la respuesta.

step-flip-64 = El truco, explicado
    .part-1 =
        { $squares } casillas piden seis grupos. El tablero dice *{ $checksum }* y la llave es *{ $key }*. Sumen los grupos donde las filas difieren.
        ¿Qué moneda voltean?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        Ese es todo el truco. Si el tablero ya está bien, volteen la casilla 0, que no está en ningún grupo.
    .ask = Haz que voten por una casilla antes de mostrarla.
    .expect = La casilla { $flip }: { $checksum-before } y { $key } { differ }.
    .mistake = Buscar un solo grupo que esté mal. Suele haber varios.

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

step-zero = Si ya está bien
    .part-1 =
        El tablero dice *{ $checksum }* y la llave está en la *{ $key }*.
        Aun así, hay que voltear una moneda. ¿Cuál?
    .part-2 =
        { flipped }
        Si el tablero ya está bien, volteen la casilla 0. No está en ningún grupo.
    .ask = ¿Serviría alguna otra casilla?
    .expect = No. Todas las demás casillas están en algún grupo.
    .mistake = Creer que la casilla 0 nunca hace falta.

step-pairs = Hagan el truco por parejas
    .part-1 = { how }
    .ask = Las parejas juegan con monedas y ocultan sus cuentas. Con un ratón, dos estudiantes pueden jugar aquí.
    .expect = Cada estudiante lo logra una vez en cada papel. Si un tablero dice 0, se voltea justo la moneda de la llave.
    .mistake = Contar un grupo antes del volteo y leerlo después.

step-one-pile = Un juego nuevo: el Nim
    .part-1 =
        Por turnos, quiten las fichas que quieran de *un* montón. Gana quien quita la última.
        ¿Qué quitan?
    .part-2 =
        { $last-move }
        Con un montón, empiecen y quítenlo todo.
    .ask = ¿Empezar o jugar en segundo lugar?
    .expect = Empezar. { first-advice }
    .mistake = Creer que hay un límite de fichas que se pueden quitar.

step-two-piles = Dos montones
    .part-1 =
        Ahora hay dos montones: { $piles }. Solo pueden quitar de uno.
        ¿Hay una jugada que gane seguro?
    .part-2 =
        { $last-move } { equal }
        ¿Por qué conviene dejar dos montones iguales?
    .part-3 =
        { $last-move }
        ¿Cuál es la mejor respuesta?
    .part-4 =
        { $last-move } { equal }
        Dejen montones iguales y copien cada jugada. Es *jugar en espejo*: siempre tendrán respuesta.
    .ask = Jueguen hasta el final. ¿Qué conviene dejar?
    .expect = Montones iguales. { first-advice }
    .mistake = Vaciar un montón, lo que regala la victoria.

step-three-piles = Venzan a la máquina
    .part-1 =
        Con tres montones, el espejo no basta. Empiezan ustedes, contra la máquina. { $last-move }
        ¿Qué van a quitar?
    .ask = Deja que la clase juegue una o dos partidas. Restablece entre una y otra.
    .expect = Con un solo error se pierde. { first-advice }
    .mistake = Igualar dos montones cuando queda un tercero.

step-bundles = Paquetes en espejo
    .part-1 =
        Un montón de 6 se separa en [paquetes](#bundle) de 4 y 2. Usen 4, 2 y 1, sin repetir tamaño.
        ¿Cómo se separa uno de 5?
    .part-1-right = 4 + 1
    .part-1-wrong-1 = 2 + 2 + 1
    .part-1-why-1 = Eso repite el 2
    .part-1-wrong-2 = 3 + 2
    .part-1-why-2 = No hay paquete de 3
    .part-2 =
        Ahora emparejen cada paquete con uno igual de otro montón.
        ¿Tienen pareja todos los paquetes?
    .part-2-right = No
    .part-2-wrong-1 = Sí
    .part-2-why-1 = Cuenten los de cada tamaño
    .part-3 =
        { unpaired }
        { pairing }
    .part-4 =
        { $last-move } { unpaired }
        Toda respuesta rompe una pareja, y siempre podrán reemparejarlos.
    .ask = ¿Qué paquete no tiene pareja?
    .expect = Emparejarlos todos. { first-advice }
    .mistake = Usar dos veces el mismo tamaño de paquete en un montón.

step-nim-sum = La suma nim
    .part-1 =
        Cuenten los paquetes de 4, de 2 y de 1. Sumen los tamaños con cuenta *impar*.
        ¿Cuánto da?
    .part-2 =
        Cada tamaño tiene una columna, con un 1 por paquete. Las impares suman *{ $nim-sum }*: la *[suma nim](#nim-sum)*.
        ¿Qué jugada las deja todas pares?
    .part-3 =
        { advice }
        Si dejan una suma nim de 0, pueden forzar la victoria.
    .ask = ¿Qué columnas son impares?
    .expect = { odd-columns } { advice }
    .mistake = Quitar siempre tantas fichas como vale la suma nim.

step-same-table = La misma tabla
    .part-1 =
        Este tablero tiene caras en estas casillas: { head-squares }. Véanlas como montones de Nim.
        ¿Cómo serán el número del tablero y la suma nim?
    .part-1-right = Los dos iguales
    .part-1-wrong-1 = Mayor la suma nim
    .part-1-why-1 = Cuentan las mismas columnas
    .part-2 =
        El tablero dice *{ $checksum }*. La suma nim es *{ $nim-sum }*.
        Ambos miran qué columnas son impares. Ambos son un *XOR*.
    .ask = ¿Qué hace el papel de montón?
    .expect = El número de casilla de una cara. Los dos totales son { $checksum }.
    .mistake = Asociar un montón con un grupo, y no con una cara.

step-exit = Ticket de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. Respondan a solas, en su ticket.
        ¿Qué moneda voltean?
    .part-2 =
        Comparen sus cuentas con la tabla.
        ¿Qué moneda voltean?
    .part-3 = { exit-answer }
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Voltear la casilla que dice el tablero, o la de la llave.

step-end = Lo que descubrieron hoy
    .part-1 =
        Con grupos pares e impares, un tablero dice un número.
        Con un volteo, dice el que ustedes quieran.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.

step-three-squares = Ampliación: tres casillas
    .part-1 =
        Un código dice qué casilla significa cada tablero. Hagan clic en uno para cambiarla.
        ¿Sirve algún código con tres monedas?
    .part-2 = La máquina probó los { $strategies } códigos, y funcionan *{ $working }*. Los { $boards } tableros no se reparten por igual entre { $squares } llaves.
    .part-3 = Si el volteador puede no tocar el tablero, funcionan *{ $working }* códigos.
    .ask = ¿Por qué funciona con dos y con cuatro casillas, pero no con { $squares }?
    .expect = { $boards } tableros no se pueden dividir exactamente entre { $squares }.
    .mistake = Dejar que el volteador pase, sin darse cuenta.

step-repair = Ampliación: reparen un mensaje
    .part-1 =
        Estos [bits](#bit) llevan un mensaje. Los *bits de control* hacen pares todos los grupos de paridad.
        ¿Qué pasa si un bit se voltea por el camino?
    .part-2 =
        El ruido volteó un bit en secreto. Busquen los grupos impares.
        ¿Qué bit fue?
    .part-3 = { $sentence }
    .part-4 = El bit se voltea de nuevo. La memoria informática se repara igual.
    .ask = ¿Qué grupos son impares?
    .expect = Suman el número del bit que se volteó.
    .mistake = Esperar que también repare dos errores.
