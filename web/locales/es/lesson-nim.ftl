title = Cómo ganar al Nim
summary = La misma idea de par o impar gana un juego.
topics = juegos de estrategia, binario, XOR y demostración
aims = *Objetivos.* La clase descubre la estrategia del espejo, la extiende a paquetes binarios y explica por qué se gana dejando una suma nim de 0.
needs = *La clase debe conocer* los números pares e impares, y saber sumar números pequeños. El sistema binario se enseña sobre la marcha. *Necesitas* un proyector, y un dispositivo o 20 fichas por pareja.
routes = La lección dura { $minutes } minutos. Los pasos marcados con ★ forman una ruta de { $short-minutes } minutos.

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
trap = { $nim-sum ->
    [0] *✓ La suma nim es 0,* así que quien tiene el turno pierde. Deshagan y busquen otra.
   *[other] La suma nim es { $nim-sum }, así que quien tiene el turno aún puede ganar.
}
win = { $winning-moves ->
    [0] Quien tiene el turno no tiene jugada ganadora.
   *[other] Para ganar, hay que *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] Quien empieza no tiene jugada ganadora.
   *[other] Para ganar, primero hay que *{ $first-winning-moves }*.
}

step-starter = Inicio: jueguen al Nim
    .part-1 =
        Dos personas juegan por turnos. En su turno, cada una quita las fichas que quiera de un solo montón. Gana quien quita la última ficha.
        Jueguen por parejas. ¿Preferirían empezar o jugar en segundo lugar?
    .ask = Las parejas juegan tres partidas con fichas.
    .expect = { first-win }
    .mistake = Quitar de dos montones a la vez.

step-mirror = Dos montones
    .part-1 =
        Los montones son de { $piles }.
        ¿Pueden encontrar una jugada que gane seguro?
    .part-2 =
        { $last-move } { equal }
        Dejen montones iguales y luego copien cada jugada en el otro montón. Esto es *jugar en espejo*. ¿Por qué gana siempre?
    .ask = Jueguen hasta el final. ¿Qué conviene dejar?
    .expect = Montones iguales, para tener siempre una respuesta.
    .mistake = Vaciar un montón, lo que regala la victoria.

step-three = Venzan a la máquina
    .part-1 =
        Con tres montones no basta con jugar en espejo. Empiezan ustedes y pueden ganar. Pero con un solo error gana la máquina.
        ¿Qué van a quitar?
        { $last-move }
    .ask = Deja que la clase juegue una o dos partidas. Restablece entre una y otra.
    .expect = Con un solo error se pierde. { first-win }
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
    .expect = Emparejarlos todos. { first-win }
    .mistake = Usar dos veces el mismo tamaño de paquete en un montón.

step-sum = Columnas pares e impares
    .part-1 =
        Un paquete de 4 y otro de 1 suman 5, que en [binario](#binary) es 101. Imaginen una columna para cada tamaño.
        ¿Qué columnas tienen un número impar de paquetes?
    .part-2 =
        Las columnas impares suman *{ $nim-sum }*: la *[suma nim](#nim-sum)*, o XOR, de los montones.
        ¿Qué jugada deja pares todas las columnas?
    .part-3 =
        { win }
        Si dejan una suma nim de 0, pueden forzar la victoria.
    .ask = ¿Qué columnas son impares?
    .expect = { odd-columns } { win }
    .mistake = Sumar las filas llevando.

step-build = Construyan una trampa
    .part-1 =
        Quiten fichas de los montones que quieran para construir una posición en la que *pierda* quien tiene el turno. Intenten conservar los tres montones.
        { trap }
    .ask = Las parejas anotan todas las trampas que puedan.
    .expect = Dados dos montones cualesquiera, hay un único tercer montón que forma una trampa.
    .mistake = Creer que basta con un total par.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «La suma nim es { $nim-sum }, así que quito { $nim-sum } del montón más grande».
        Pongan a prueba ese método. ¿Qué quitarían ustedes?
    .part-2 =
        La suma nim dice qué *columnas* deben cambiar. No tiene por qué ser la cantidad que hay que quitar.
        { win }
    .ask = Prueben esa jugada. ¿Qué columnas son impares ahora?
    .expect = El método puede fallar. { first-win }
    .mistake = Quitar siempre tantas fichas como vale la suma nim.

step-explain = ¿Por qué funciona?
    .part-1 =
        Prueben algunas jugadas y observen la tabla.
        { "*" }Expliquen* por qué, con suma nim 0, cualquier jugada deja impar alguna columna.
    .part-2 =
        Una jugada cambia una sola fila. Al menos uno de sus dígitos cambia, así que esa columna se vuelve impar.
        Cuando no queda ninguna ficha, la suma nim es 0. Entonces, ¿quién quita la última ficha?
    .ask = Escriben de forma individual; luego intercambian sus textos y los mejoran.
    .expect = Quien siempre deja 0 quita la última ficha.
    .mistake = Dar un ejemplo en vez de una razón.

step-support = Refuerzo: montones pequeños
    .part-1 =
        { unpaired }
        Hagan una jugada que deje todos los paquetes con pareja.
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = { first-win }
    .mistake = Emparejar dos paquetes de distinto tamaño.

step-stretch = Desafío: la última ficha pierde
    .part-1 =
        Ahora quien quita la última ficha *pierde*. ¿Cuándo deben cambiar de estrategia?
        { $last-move }
    .ask = Muestra el código de «Unirse» a quienes terminen pronto.
    .expect = Cuando solo un montón tiene más de 1. { first-win }
    .mistake = Jugar al revés desde la primera jugada.

step-exit = Ticket de salida
    .part-1 =
        Los montones son de { $piles }. De forma individual, escriban:
        ¿Cuál es la suma nim? ¿Qué jugada gana, y por qué?
    .part-2 = La suma nim es *{ $nim-sum }*. { win }
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = Suma nim { $nim-sum }. { first-win }
    .mistake = Igualar dos montones cuando queda un tercero.
