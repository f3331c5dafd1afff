title = Un círculo matemático sobre juegos
summary = Resuelven juegos hacia atrás y hallan el Nim en ellos.
topics = posiciones ganadoras y perdedoras, valores de Grundy, XOR y códigos de Hamming
aims = *Objetivos.* La clase resuelve juegos razonando hacia atrás, asigna a cada montón un valor de Grundy y descubre el Nim y un código corrector de errores dentro de un juego de tortugas.
needs = *La clase debe conocer* el sistema binario y la suma nim, de «Cómo ganar al Nim». *Necesitas* un proyector, y un dispositivo o 25 monedas por pareja.
routes = La lección dura { $minutes } minutos. Los pasos marcados con ★ forman una ruta de { $short-minutes } minutos.

win = { $winning-moves ->
    [0] Quien tiene el turno no tiene jugada ganadora.
   *[other] Para ganar, hay que *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] Quien empieza no tiene jugada ganadora.
   *[other] Para ganar, primero hay que *{ $first-winning-moves }*.
}

step-starter = Inicio: la última ficha
    .part-1 =
        Empiezan ustedes y pueden ganar. Pero con un solo error gana la máquina.
        ¿Qué montones le gusta dejarles?
        { $last-move }
    .ask = Deja que la clase juegue una o dos partidas. Restablece entre una y otra.
    .expect = Múltiplos de 4. { first-win }
    .mistake = Planear desde el principio, y no hacia atrás desde el final.

step-pattern = Busquen el patrón
    .part-1 =
        El montón vacío *pierde*: no hay jugada. Un montón que puede pasar a uno perdedor *gana*. Los demás pierden.
        Vayan subiendo. ¿Qué montones pierden?
    .part-2 =
        Un único montón pierde con { $losing-piles }.
        { "*" }Expliquen* por qué el patrón tiene que seguir para siempre.
    .ask = Por parejas, colorean una tira y luego predicen qué pasa con un montón de 100.
    .expect = { $losing-piles }. Cada celda depende solo de unas pocas anteriores.
    .mistake = Decir que un montón es perdedor porque una de sus jugadas es mala.

step-support = Refuerzo: un juego más sencillo
    .part-1 = Miren la siguiente celda en blanco. ¿Se llega en una jugada a una perdedora? Entonces es ganadora. Si no, es perdedora.
    .ask = Muestra el código de «Unirse» a quienes se atasquen.
    .expect = Los montones perdedores son { $losing-piles }.
    .mistake = Olvidar que el montón vacío pierde.

step-grids = Tres montones
    .part-1 = Cada equipo se encarga de un tamaño del montón C y colorea sus posiciones perdedoras.
    .part-2 = ¿Pueden dos posiciones perdedoras diferir en un solo montón?
    .ask = Da una cuadrícula a cada equipo. Compáralas.
    .expect = No: una estaría a una jugada de la otra. C es A XOR B.
    .mistake = Esperar que las perdedoras estén en la diagonal en todas las cuadrículas.

step-values = ¿Cuánto vale un montón?
    .part-1 =
        Con varios montones, no basta con «gana o pierde». Den a cada montón un *valor*.
        Si pueden llegar a los valores 0, 1 y 3, el primer número que falta es 2. Su valor es 2.
    .part-2 = Estos son los *[valores de Grundy](#grundy-value)*. ¿Dónde han visto antes los ceros?
    .ask = Calcula cinco con la clase. Las parejas siguen hasta que se repitan.
    .expect = Los montones de valor 0 son los perdedores de la tira.
    .mistake = Tomar el mayor valor y sumarle 1.

step-sum = Nim disfrazado
    .part-1 =
        Un montón puede pasar a cualquier valor menor, igual que un montón de Nim.
        Hallen los valores de { $piles }. ¿Quién gana?
    .part-2 =
        Los valores tienen suma nim *{ $nim-sum }*.
        ¿Qué jugada la dejaría en 0?
    .part-3 =
        { win }
        Si el rival aumenta un valor, ¿cómo responden?
    .ask = Las parejas buscan una jugada y luego terminan la partida.
    .expect = { first-win } Si un valor sube, se devuelve enseguida al que era.
    .mistake = Hacer el XOR de los tamaños en vez del de los valores.

step-turtles = Voltear tortugas
    .part-1 =
        Jueguen por parejas con monedas como tortugas: cara es de pie.
        Este juego también es un Nim. ¿Dónde están los montones?
    .part-2 =
        Cada tortuga de pie se comporta como un montón de Nim. Su suma nim es *{ $nim-sum }*.
        ¿Por qué se pueden ignorar dos montones iguales?
    .ask = ¿Cuánto vale una sola tortuga de pie? Restablece antes de mostrar la respuesta.
    .expect = La tortuga n, de pie, es un montón de n. Los montones iguales se anulan.
    .mistake = Tratar el número de tortugas de pie como un solo montón.

step-slip = Descubran el error
    .part-1 =
        La regla ha cambiado. Alguien escribe: «El XOR de los números de las tortugas de pie es { $heads-xor }, así que esa es la suma nim».
        ¿Por qué está mal ese método?
    .part-2 = Con jugadas nuevas hay valores nuevos. La suma nim es *{ $nim-sum }*.
    .ask = Busquen una victoria rápida. Luego hallen el valor de cada tortuga sola.
    .expect = La suma nim es { $nim-sum }. Cada valor tiene un número impar de unos.
    .mistake = Conservar los valores del juego anterior.

step-rows = Construyan las filas perdedoras
    .part-1 = Construyan todas las que puedan. ¿En cuántas tortugas difieren, como mínimo, dos de ellas?
    .part-2 = Volteen una tortuga de una fila perdedora. ¿Cómo podría otra persona averiguar cuál fue?
    .ask = Los equipos traen filas para ponerlas a prueba.
    .expect = Hay { $losing-rows }. La suma nim señala la tortuga volteada.
    .mistake = Olvidar la fila sin tortugas de pie.

step-stretch = Desafío: un código más fuerte
    .part-1 = Construyan filas perdedoras para Falsas tortugas. ¿Cuánto difieren ahora entre sí?
    .ask = Muestra el código de «Unirse» a quienes terminen pronto.
    .expect = Al menos en cuatro tortugas, así que se detectan dos errores.
    .mistake = Conservar los valores del juego anterior.

step-exit = Ticket de salida
    .part-1 =
        Piensen en { $piles } como las tortugas de pie. De forma individual, escriban:
        ¿Qué jugada gana? ¿Qué tortugas voltearía?
    .part-2 =
        La suma nim es *{ $nim-sum }*. { win }
        Volteen las tortugas del tamaño anterior y del tamaño nuevo del montón. El tamaño 0 no necesita ninguna.
    .ask = Muestra el código de «Unirse». Recoge las respuestas antes de mostrar la solución.
    .expect = { first-win } Se voltean las tortugas de su tamaño anterior y del nuevo.
    .mistake = Quitar siempre tantas fichas como vale la suma nim.
