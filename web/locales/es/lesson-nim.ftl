title = Cómo ganar al Nim
summary = La misma idea de par o impar gana un juego.
topics = juegos de estrategia, binario, XOR y demostración
aims = *Objetivos.* La clase descubre la estrategia del espejo, la extiende a paquetes binarios y explica por qué se gana dejando una suma nim de 0.
needs = *La clase debe conocer* los pares e impares, y saber sumar números pequeños.
routes = La lección dura { $minutes } minutos. En una diapositiva, ••• y luego Índice ofrece una ruta de { $short-minutes }.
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
    [0] *✓ La suma nim es 0:* es una trampa.
   *[other] La suma nim es { $nim-sum }: no es una trampa.
}
win = { $winning-moves ->
    [0] Quien tiene el turno no tiene jugada ganadora.
   *[other] Para ganar, hay que *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] Quien empieza no tiene jugada ganadora.
   *[other] Para ganar, primero hay que *{ $first-winning-moves }*.
}

step-title = { title }
    .part-1 =
        Un juego sin azar.
        Al final, podrán vencer a la máquina.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante, y un tapete y 20 fichas por pareja.

step-starter = Jueguen al Nim
    .part-1 =
        Por turnos, quiten las fichas que quieran de *un* montón. Gana quien quita la última.
        Jueguen tres veces con su pareja.
    .ask = Las parejas juegan con fichas. Luego pregunta si conviene empezar.
    .expect = Conviene empezar. { first-win }
    .mistake = Quitar de dos montones a la vez.

step-mirror = Dos montones
    .part-1 =
        Los montones son de { $piles }.
        ¿Hay una jugada que gane seguro?
    .part-2 =
        { $last-move } { equal }
        Dejen montones iguales y copien cada jugada en el otro. Es *jugar en espejo*: siempre tendrán respuesta.
    .ask = Jueguen hasta el final. ¿Qué conviene dejar?
    .expect = Montones iguales, para tener siempre una respuesta.
    .mistake = Vaciar un montón, lo que regala la victoria.

step-three = Venzan a la máquina
    .part-1 =
        Con tres montones, el espejo no basta. Empiezan ustedes, contra la máquina. { $last-move }
        ¿Qué van a quitar?
    .ask = Deja que la clase elija cada jugada. Perder está bien: prepara la siguiente diapositiva.
    .expect = Con un solo error se pierde. { first-win }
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
    .ask = Las parejas forman estos montones y los separan en su tapete.
    .expect = Emparejarlos todos. { first-win }
    .mistake = Usar dos veces el mismo tamaño de paquete en un montón.

step-sum = La suma nim
    .part-1 =
        Cuenten los paquetes de 4, de 2 y de 1. Sumen los tamaños con cuenta *impar*.
        ¿Cuánto da?
    .part-2 =
        Cada tamaño tiene una columna, con un 1 por paquete. Las impares suman *{ $nim-sum }*: la *[suma nim](#nim-sum)*.
        ¿Qué jugada las deja todas pares?
    .part-3 =
        { win }
        Dejen suma nim 0 y podrán forzar la victoria. Si ya es 0, no podrán.
    .ask = Cuenten los paquetes de 4, luego de 2 y luego de 1.
    .expect = { odd-columns } { win }
    .mistake = Sumar las filas llevando.

step-method = El método
    .part-1 =
        Separen cada montón en *paquetes*.
        Busquen las columnas *impares*.
        Elijan un montón con 1 en la primera columna impar. *Inviertan* sus 0 y 1 en las impares y dejen esa cantidad.
    .ask = La clase copia los tres pasos. Luego desdobla el pie del tapete, que también los trae.
    .expect = El montón A es 010. Las columnas 2 y 1 son impares, así que pasa a 001, que es 1. { win }
    .mistake = Leer los pasos sin probarlos en este ejemplo.

step-slip = Descubran el error
    .part-1 =
        Alguien escribe: «La suma nim es { $nim-sum }, así que quito { $nim-sum } del montón mayor».
        ¿Qué jugada gana de verdad?
    .part-2 =
        La suma nim dice qué *columnas* deben cambiar. No siempre es lo que se quita.
        { win }
    .ask = Las parejas prueban esa jugada y vuelven a contar las columnas.
    .expect = Esa jugada deja una columna impar. { first-win }
    .mistake = Quitar siempre tantas fichas como vale la suma nim.

step-build = Una trampa en parejas
    .part-1 =
        En su tapete, formen tres montones con los que *pierda* quien mueve. Que empiece su pareja.
        { trap }
    .ask = Las parejas anotan todas las trampas que puedan.
    .expect = Dados dos montones cualesquiera, hay un único tercer montón que forma una trampa.
    .mistake = Creer que basta con un total par.

step-support = Apoyo: montones pequeños
    .part-1 =
        { unpaired }
        Hagan una jugada que deje todos los paquetes con pareja.
    .ask = Para parejas atascadas.
    .expect = { first-win }
    .mistake = Emparejar dos paquetes de distinto tamaño.
    .beside =
        { "*" }Si se atascan:* emparejen dos montones con un tercero.

step-stretch = Ampliación: la última ficha pierde
    .part-1 =
        Ahora *pierde* quien quita la última ficha. { $last-move }
        ¿Qué van a quitar?
    .ask = Para una clase que termina pronto.
    .expect = Cuando solo un montón tiene más de 1. { first-win }
    .mistake = Jugar al revés desde la primera jugada.
    .beside =
        { "*" }Si terminan:* anoten toda trampa con montones de 1 a 7.

step-explain = Por qué funciona
    .part-1 =
        La suma nim es 0. Una jugada cambia una fila, y al menos un dígito.
        ¿Cuál es la suma nim tras una jugada?
    .part-1-right = Nunca es 0
    .part-1-wrong-1 = Sigue en 0
    .part-1-why-1 = Esa columna se vuelve impar
    .part-1-wrong-2 = Depende
    .part-1-why-2 = Toda jugada cambia un dígito
    .part-2 = Desde 0, toda jugada deja una columna impar, y ustedes pueden volver a 0. Sin fichas, la suma nim es 0: la última es de *ustedes*.
    .ask = Prueba aquí algunas jugadas y mira la tabla. Deshaz cada una.
    .expect = Quien siempre deja 0 quita la última ficha.
    .mistake = Dar un ejemplo en vez de una razón.

step-exit = Ticket de salida
    .part-1 =
        Los montones son { $piles }. Respondan a solas, en su ticket.
        ¿Qué jugada gana?
    .part-2 = La suma nim es *{ $nim-sum }*. { win }
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = Suma nim { $nim-sum }. { first-win }
    .mistake = Igualar dos montones cuando queda un tercero.

step-end = Lo que descubrieron hoy
    .part-1 =
        Separen los montones en paquetes y dejen par cada columna.
        Así, la última ficha es suya.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.
