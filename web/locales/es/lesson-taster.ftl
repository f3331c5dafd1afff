title = Introducción: una moneda, una idea
summary = El truco, su demostración y el Nim, en breve.
topics = paridad, binario, XOR y Nim
aims = *Objetivos.* La clase lee el número del tablero a partir de sus grupos de paridad, halla la única moneda que señala una casilla cualquiera y explica por qué siempre basta con una. Después usa la misma tabla para ganar al Nim.
needs = *La clase debe conocer* los números pares e impares, y saber sumar números pequeños. El sistema binario se enseña sobre la marcha. *Necesitas* un proyector, y un dispositivo o 16 monedas por pareja.
routes = La lección dura { $minutes } minutos. Los pasos marcados con ★ forman una ruta de { $short-minutes } minutos, que enseña el truco pero deja fuera su demostración y el Nim.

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
head-squares = { $head-squares ->
    [0] ninguna
   *[other] { $head-squares }
}
key-groups = { $key-groups ->
    [0] ningún grupo
    [1] el grupo { $key-groups }
   *[other] los grupos { $key-groups }
}
is-in-key-groups = { $key-groups ->
    [0] no está en { key-groups }
   *[other] está en { key-groups }
}
must-be = { $key-groups ->
    [0] debe ser par en todos los grupos
   *[other] debe ser impar en { key-groups } y par en los demás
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

step-trick = Un truco con una moneda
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

step-odd-or-even = ¿Par o impar?
    .part-1 = Cuenten las caras. ¿Su número es par o impar?
    .part-2 =
        El tablero tiene *{ counted-heads }*: *{ parity }*.
        ¿Y si se voltea una moneda? ¿Importa cuál?
    .part-3 =
        Ahora tiene *{ counted-heads }*: *{ parity }*.
        Cualquier volteo lo *cambia*: impar pasa a par, y par pasa a impar. El cero cuenta como par.
    .ask = ¿Puede un volteo dejar impar una cuenta que ya era impar?
    .expect = No. La cuenta sube o baja en uno.
    .mistake = Decir que el cero es impar, o que no es par ni impar.

step-two = Empecemos con dos casillas
    .part-1 =
        Las casillas se numeran *desde 0*. La llave está bajo la casilla *{ $key }*.
        Los prisioneros pueden acordar antes un código. ¿Cómo podrían las monedas decir «0» o «1»?
    .part-2 =
        El código de los prisioneros: mirar solo la casilla de la derecha. Es el *[grupo de paridad](#group) 1*. Un número impar de caras ahí significa 1. Un número par significa 0.
        ¿Qué número dice este tablero?
    .part-3 =
        El tablero dice *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        ¿Qué moneda voltearían?
    .part-4 = { flipped }
    .ask = Inventen un código. ¿Sirve para todos los tableros?
    .expect = Leer una sola moneda. Aquí, voltear la casilla { $flip }.
    .mistake = «Iguales o distintas» falla, porque voltear es obligatorio.

step-spare = La moneda de reserva
    .part-1 =
        El tablero dice *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        El volteador *debe* voltear una moneda. ¿Cuál?
    .part-2 =
        { flipped }
        Nadie lee la casilla 0, así que está de reserva.
    .ask = ¿Y si el tablero ya está bien?
    .expect = Voltear la casilla 0, que nadie lee.
    .mistake = Querer dejar el tablero como está.

step-four = Cuatro casillas, dos grupos
    .part-1 =
        Con un solo grupo no se pueden distinguir { $squares } casillas.
        ¿Con qué dos preguntas de sí o no se encontraría cualquier casilla?
    .part-2 =
        Primera: ¿está en la columna de la derecha?
        { lit }
    .part-3 =
        Segunda: ¿está en la fila de abajo?
        { lit } Los grupos *se superponen*.
    .part-4 =
        Ahora se ha volteado una moneda. El grupo 2 vale 2 si es impar, y el grupo 1 vale 1 si es impar. Un grupo par vale 0.
        ¿Qué dice el tablero?
    .part-5 =
        { reading }
        Volteen monedas para que diga cada número del 0 al { $last-square }.
    .ask = ¿Qué casilla está en los dos grupos? ¿Y en ninguno?
    .expect = La casilla { $last-square } está en los dos, y la 0, en ninguno.
    .mistake = Suponer que los grupos no pueden superponerse.

step-four-flip = Un volteo, varios grupos
    .part-1 =
        El tablero dice *{ $checksum }*. Para la llave *{ $key }*, { must-be }.
        ¿Qué grupos deben cambiar? ¿Puede lograrlo una sola moneda?
    .part-2 = { only-flip }
    .part-3 = { flipped }
    .ask = Si los dos grupos están mal, ¿hacen falta dos volteos?
    .expect = No: hay una moneda que está en los dos. Aquí, voltear la casilla { $flip }.
    .mistake = Voltear la moneda de la llave.

step-binary = Los grupos forman números
    .part-1 =
        Con { $squares } casillas necesitamos { counted-groups }: { $all-groups }.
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

step-checksum = Lean el tablero
    .part-1 =
        La tabla cuenta las caras de cada grupo. Escriban 1 para impar y 0 para par.
        ¿Qué número dice el tablero?
    .part-2 =
        { reading }
        Ese es *[el número del tablero](#board-number)*. El adivino solo tiene que decirlo en voz alta.
    .ask = Cada estudiante escribe los dígitos y luego el número.
    .expect = { $odd-sum }.
    .mistake = Dar el número de caras.

step-eight-flip = Hallen el volteo
    .part-1 =
        El tablero dice *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        Comparen sus dígitos. ¿Qué moneda voltearían?
    .part-2 =
        Escriban 1 donde los dos dígitos difieran: *{ $flip-binary }*, que es la casilla *{ $flip }*.
        «1 si difieren» tiene un nombre: *[XOR](#xor)*.
    .part-3 = { flipped }
    .ask = ¿Dónde difieren las dos filas?
    .expect = En { flip-groups }: voltear la casilla { $flip }.
    .mistake = Sumar las filas llevando.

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
        El tablero dice *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        Ustedes son el volteador. ¿Qué moneda voltean?
    .part-2 = { only-flip }
    .part-3 =
        { flipped }
        Ese es todo el truco. Si el tablero ya está bien, volteen la casilla 0, que no está en ningún grupo.
    .ask = Haz que voten por una casilla antes de mostrarla.
    .expect = La casilla { $flip }: { $checksum-before } y { $key } { differ }.
    .mistake = Buscar un solo grupo que esté mal. Suele haber varios.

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

step-zero = Si ya está bien
    .part-1 =
        El tablero dice *{ $checksum }*, y la llave está bajo la casilla *{ $key }*.
        Aun así, el volteador debe voltear una moneda. ¿Cuál?
    .part-2 =
        { flipped }
        Siempre que el tablero ya esté bien, volteen la casilla 0. No está en ningún grupo.
    .ask = ¿Serviría alguna otra casilla?
    .expect = No. Todas las demás casillas están en algún grupo.
    .mistake = Creer que la casilla 0 nunca hace falta.

step-pairs = Hagan el truco por parejas
    .part-1 =
        { "*" }{ $headline }*
        { how }
    .ask = Muestra el código de «Unirse», o reparte monedas de verdad.
    .expect = Cada estudiante lo logra una vez en cada papel.
    .mistake = El adivino espía. Usa la pantalla que tapa el tablero.

step-one-pile = Un juego nuevo: el Nim
    .part-1 =
        Dos personas juegan por turnos. En su turno, cada una quita las fichas que quiera de un solo montón. Gana quien quita la última ficha.
        ¿Preferirían empezar o jugar en segundo lugar? Si empiezan, ¿qué quitan?
    .part-2 =
        { $last-move }
        Con un solo montón, empiecen ustedes y quítenlo entero.
    .ask = ¿Empezar o jugar en segundo lugar?
    .expect = Empezar. { first-advice }
    .mistake = Creer que hay un límite de fichas que se pueden quitar.

step-two-piles = Dos montones
    .part-1 =
        Ahora hay dos montones: { $piles }. Solo pueden quitar de uno.
        ¿Pueden encontrar una jugada que gane seguro?
    .part-2 =
        { $last-move } { equal }
        ¿Por qué conviene dejar dos montones iguales?
    .part-3 =
        { $last-move }
        ¿Cuál es la mejor respuesta?
    .part-4 =
        { $last-move } { equal }
        Dejen montones iguales y luego copien cada jugada en el otro montón. Esto es *jugar en espejo*. Siempre tendrán respuesta, así que quitarán la última ficha.
    .ask = Jueguen hasta el final. ¿Qué conviene dejar?
    .expect = Montones iguales. { first-advice }
    .mistake = Vaciar un montón, lo que regala la victoria.

step-three-piles = Venzan a la máquina
    .part-1 =
        Con tres montones no basta con jugar en espejo. Empiezan ustedes y pueden ganar. Pero con un solo error gana la máquina.
        ¿Qué van a quitar?
        { $last-move }
    .ask = Deja que la clase juegue una o dos partidas. Restablece entre una y otra.
    .expect = Con un solo error se pierde. { first-advice }
    .mistake = Igualar dos montones cuando queda un tercero.

step-bundles = Paquetes en espejo
    .part-1 =
        Un montón de 6 se divide en [paquetes](#bundle) de 4 y 2. Ningún tamaño se repite.
        ¿Cómo dividirían { $piles } en paquetes de 4, 2 y 1?
    .part-2 =
        Ahora emparejen cada paquete con uno igual de otro montón.
        ¿Tienen pareja todos los paquetes?
    .part-3 =
        { unpaired }
        { pairing }
    .part-4 =
        { $last-move } { unpaired }
        Dejen todos los paquetes emparejados. Cualquier respuesta rompe una pareja, y ustedes siempre pueden volver a emparejarlos.
    .ask = ¿Qué paquete no tiene pareja?
    .expect = Emparejarlos todos. { first-advice }
    .mistake = Usar dos veces el mismo tamaño de paquete en un montón.

step-nim-sum = Otra vez par e impar
    .part-1 =
        Un paquete de 4 y otro de 1 suman 5, que en [binario](#binary) es 101. Imaginen una columna para cada tamaño.
        ¿Qué columnas tienen un número impar de paquetes?
    .part-2 =
        Las columnas impares suman *{ $nim-sum }*, la *[suma nim](#nim-sum)*.
        ¿Qué jugada deja pares todas las columnas?
    .part-3 =
        { advice }
        Si dejan una suma nim de 0, pueden forzar la victoria.
    .ask = ¿Qué columnas son impares?
    .expect = { odd-columns } { advice }
    .mistake = Quitar siempre tantas fichas como vale la suma nim.

step-same-table = La misma tabla
    .part-1 =
        Este tablero tiene caras en estas casillas: { head-squares }. Piensen en esos números como montones de Nim.
        ¿Qué relación habrá entre el número del tablero y la suma nim?
    .part-2 =
        El tablero dice *{ $checksum }*. La suma nim es *{ $nim-sum }*.
        Ambos miran qué columnas son impares. Ambos son un *XOR*.
    .ask = ¿Qué hace el papel de montón?
    .expect = El número de casilla de una cara. Los dos totales son { $checksum }.
    .mistake = Asociar un montón con un grupo, y no con una cara.

step-exit = Pregunta de salida
    .part-1 =
        La llave está bajo la casilla *{ $key }*. De forma individual, escriban:
        ¿Qué dice el tablero? ¿Qué moneda voltean, y por qué?
    .part-2 =
        Comparen sus cuentas con la tabla.
        ¿Quieren cambiar su respuesta?
    .part-3 = { exit-answer }
    .ask = Recoge las respuestas antes de mostrar la solución.
    .expect = El tablero dice { $checksum-before }. Voltear la casilla { $flip }.
    .mistake = Voltear la casilla que dice el tablero, o la de la llave.

step-three-squares = Ampliación: tres casillas
    .part-1 =
        Hagan clic en un tablero para cambiar qué casilla *significa*. ¿Pueden vencer al guardián?
        { $sentence }
    .part-2 =
        { $sentence }
        La máquina examinó las { $strategies } estrategias. El número de las que funcionan es *{ $working }*.
        Los { $boards } tableros no se pueden repartir por igual entre { $squares } llaves. ¿Y si el volteador pudiera dejar el tablero como está?
    .part-3 =
        Si el volteador puede pasar, funcionan *{ $working }* estrategias.
        { $headline }
    .ask = ¿Por qué funciona con dos y con cuatro casillas, pero no con { $squares }?
    .expect = { $boards } tableros no se pueden dividir exactamente entre { $squares }.
    .mistake = Dejar que el volteador pase, sin darse cuenta.

step-repair = Ampliación: reparen un mensaje
    .part-1 =
        Estos [bits](#bit) llevan un mensaje. Los *bits de control* hacen pares todos los grupos de paridad.
        ¿Qué pasa si un bit se voltea por el camino?
    .part-2 =
        El ruido ha volteado un bit en secreto.
        ¿Qué grupos son impares ahora? ¿Pueden encontrar el bit?
    .part-3 =
        { "*" }{ $headline }*
        { $sentence } La suma de los grupos impares se llama *síndrome*.
    .part-4 =
        { "*" }{ $headline }*
        La memoria informática con corrección de errores se repara sola de la misma manera.
    .ask = ¿Qué grupos son impares?
    .expect = Suman el número del bit que se volteó.
    .mistake = Esperar que también repare dos errores.
