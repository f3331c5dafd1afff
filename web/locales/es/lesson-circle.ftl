title = Círculo matemático en dos sesiones
summary = Resuelven juegos y hallan un código oculto.
topics = posiciones ganadoras y perdedoras, XOR, valores de Grundy, códigos de Hamming y demostración
aims = *Objetivos.* La clase resuelve juegos razonando hacia atrás y descubre la suma nim. Luego la halla en un código corrector de errores y demuestra que el truco de una moneda falla con tres casillas.
needs = *La clase solo debe saber* aritmética. La suma nim se descubre por el camino.
routes = Las dos sesiones duran { $minutes } minutos en total. En una diapositiva, ••• y luego Índice ofrece una ruta de { $short-minutes }.
win = { $winning-moves ->
    [0] Quien tiene el turno no tiene jugada ganadora.
   *[other] Para ganar, hay que *{ $winning-moves }*.
}
first-win = { $first-winning-moves ->
    [0] Quien empieza no tiene jugada ganadora.
   *[other] Para ganar, primero hay que *{ $first-winning-moves }*.
}

step-title = Círculo 1: quién gana
    .part-1 =
        Tres juegos, y ninguno con azar.
        Razonen hacia atrás y vean quién gana.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante, y un tapete y 25 monedas por pareja.

step-starter = La última ficha
    .part-1 =
        Quiten 1, 2 o 3 fichas. Gana quien quita la última. { $last-move }
        ¿Qué montones prefiere dejarles la máquina?
    .part-1-right = Múltiplos de 4
    .part-1-wrong-1 = Montones pares
    .part-1-why-1 = Con 2, pueden quitar ambas
    .part-1-wrong-2 = Múltiplos de 3
    .part-1-why-2 = Con 3, pueden quitarlas todas
    .ask = Deja que la clase juegue una o dos partidas. Restablece entre una y otra.
    .expect = Múltiplos de 4. { first-win }
    .mistake = Planear desde el principio, y no hacia atrás desde el final.

step-pattern = Busquen el patrón
    .part-1 = Ahora quiten *1, 3 o 4*. El montón vacío *pierde*. El que puede ir a una derrota *gana*. Los demás pierden. Marquen cada uno en su tapete, desde 0.
    .part-2 = Un montón solo pierde con { $losing-piles }. Cada casilla depende de las cuatro anteriores, así que el patrón se repite sin fin.
    .ask = Hagan juntos los montones 0 a 3. Las parejas siguen y predicen un montón de 100.
    .expect = { $losing-piles }. El patrón se repite cada 7, así que 100 pierde, como 2.
    .mistake = Decir que un montón es perdedor porque una de sus jugadas es mala.

step-support = Apoyo: un juego más sencillo
    .part-1 = Quiten *1 o 2*. Si alguna jugada lleva a una derrota, el montón gana. Si no, pierde.
    .ask = Para parejas atascadas.
    .expect = Los montones perdedores son { $losing-piles }.
    .mistake = Olvidar que el montón vacío pierde.
    .beside =
        { "*" }Si se atascan:* resuelvan antes el de quitar 1 o 2.

step-two-piles = Nim con dos montones
    .part-1 =
        En el *Nim* quitan cuantas quieran de *un* montón. Cada casilla es un par de montones.
        ¿Con cuáles pierde quien mueve?
    .part-1-right = Montones iguales
    .part-1-wrong-1 = Los de total par
    .part-1-why-1 = Con 3 y 1, dejen 1 y 1
    .part-1-wrong-2 = Solo los dos vacíos
    .part-1-why-2 = Prueben 1 y 1
    .part-2 =
        Los montones *iguales* pierden. Quiten lo que quiten, el rival lo copia en el otro montón.
    .ask = Empiecen con dos montones vacíos y avancen desde ahí.
    .expect = La diagonal.
    .mistake = Mover en diagonal, que quita de ambos montones.

step-grids = Nim con tres montones
    .part-1 = Hagan C = 1, 2 y 3. Una casilla *gana* si hay una derrota encima, a su izquierda o en su lugar en una cuadrícula anterior. Si no, *pierde*.
    .part-2 = En la tabla pequeña, cada número es el montón C que da una derrota. Anoten algunas, con sus tres montones.
    .ask = Empiecen juntos C = 1. La casilla 0,0 gana, porque perdía con C = 0. Así que la 0,1 pierde.
    .expect = Con C = 1, pierden juntos: 0 y 1, 2 y 3, 4 y 5, 6 y 7. Con C = 2: 0 y 2, 1 y 3, 4 y 6, 5 y 7. Con C = 3: 0 y 3, 1 y 2, 4 y 7, 5 y 6.
    .mistake = Esperar que las perdedoras estén en la diagonal en todas las cuadrículas.

step-rule = La regla oculta
    .part-1 =
        Los montones { $piles } pierden. Separen sus derrotas en paquetes de 4, 2 y 1, sin repetir.
        ¿Qué regla cumplen todas, y ninguna victoria?
    .part-1-right = Paquetes en pareja
    .part-1-wrong-1 = El total es par
    .part-1-why-1 = También en 1, 1, 2, que gana
    .part-1-wrong-2 = Dos suman el tercero
    .part-1-why-2 = No con { $piles }
    .part-2 = Sumen los tamaños que salen un número *impar* de veces. Es la *[suma nim](#nim-sum)*, o XOR. Con 3 y 5 es 4 + 2 = 6. En una derrota es *0*.
    .ask = Deja que las parejas prueben ideas con sus derrotas antes de votar.
    .expect = Cada paquete tiene una pareja de su tamaño.
    .mistake = Quedarse con una regla que solo sirve en casos pequeños.

step-method = El método
    .part-1 =
        Separen cada montón en *paquetes*.
        Busquen las columnas *impares*.
        Elijan un montón con 1 en la primera columna impar. *Inviertan* sus 0 y 1 en las impares y dejen esa cantidad.
    .ask = La clase copia los tres pasos. Luego desdobla el pie del tapete, que también los trae.
    .expect = El montón A es 010. Las columnas 2 y 1 son impares, así que pasa a 001, que es 1. { win }
    .mistake = Leer los pasos sin probarlos en este ejemplo.

step-proof = Demuéstrenlo
    .part-1 =
        La suma nim es 0. Una jugada cambia una fila, y al menos un dígito.
        ¿Cuál es la suma nim tras una jugada?
    .part-1-right = Nunca es 0
    .part-1-wrong-1 = Sigue en 0
    .part-1-why-1 = Esa columna se vuelve impar
    .part-1-wrong-2 = Depende
    .part-1-why-2 = Toda jugada cambia un dígito
    .part-2 = Desde 0, toda jugada deja una columna impar. Desde otra suma nim, el método vuelve a 0. El juego acaba en 0, así que gana quien deja 0.
    .ask = Luego pregunta por qué el montón del método siempre se reduce.
    .expect = Pierde su mayor paquete impar, que supera a todos los menores juntos.
    .mistake = Demostrar solo una de las dos mitades.

step-turtles = Voltear tortugas
    .part-1 = Volteen una tortuga *de pie* y, si quieren, otra de número menor. Gana quien no deja ninguna de pie. Jueguen en parejas y busquen el Nim.
    .part-2 = La tortuga 5, de pie, es un *montón de 5*. Voltear 5 y 2 lo reduce a 2. Dos montones iguales se anulan. Aquí la suma nim es *{ $nim-sum }*.
    .ask = Las parejas juegan con monedas: cara es de pie. Pregunta en qué puede convertirse una sola tortuga de pie.
    .expect = La tortuga n, de pie, es un montón de n. Los montones iguales se anulan.
    .mistake = Tratar el número de tortugas de pie como un solo montón.

step-exit = Ticket de salida
    .part-1 =
        Los montones son { $piles }. Respondan a solas, en su ticket.
        ¿Qué jugada gana?
    .part-2 = La suma nim es *{ $nim-sum }*. { win }
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = Suma nim { $nim-sum }. { first-win }
    .mistake = Quitar siempre tantas fichas como vale la suma nim.

step-break = Lo que descubrieron hoy
    .part-1 =
        Una posición de Nim pierde si su suma nim es 0.
        Las tortugas son Nim disfrazado.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.

step-second-title = Círculo 2: el Nim oculto
    .part-1 =
        La suma nim, o XOR, suma los paquetes sin pareja.
        3 es 2 + 1 y 5 es 4 + 1, así que 3 XOR 5 es 6.
    .ask = Deja que se acomoden. Da una tarjeta de A a D por estudiante, y un tapete y 25 monedas por pareja.

step-values = Cuánto vale un montón
    .part-1 = Quiten otra vez *1, 3 o 4*. El *valor* de un montón es el primero de 0, 1, 2… que falta entre los valores que alcanza. El 3 alcanza el 2 y el 0, que valen 0, así que vale 1.
    .part-2 = Son los *[valores de Grundy](#grundy-value)*. Los montones de valor 0 son las derrotas de la última vez.
    .ask = El montón vacío no alcanza nada, así que vale 0. Hagan juntos cinco más.
    .expect = Desde el montón 0, los valores son 0, 1, 0, 1, 2, 3, 2, y luego se repiten.
    .mistake = Tomar el mayor valor y sumarle 1.

step-sum = Nim disfrazado
    .part-1 =
        Cada montón puede pasar a cualquier *valor* menor, igual que en el Nim.
        ¿Con qué números hacen XOR?
    .part-1-right = Los valores
    .part-1-wrong-1 = Los tamaños
    .part-1-why-1 = Solo si se quita sin límite
    .part-2 =
        Los valores tienen suma nim *{ $nim-sum }*.
        ¿Qué jugada la dejaría en 0?
    .part-3 =
        { win }
        Si el rival sube un valor, vuelvan a bajarlo.
    .ask = Las parejas buscan una jugada y luego terminan la partida.
    .expect = Los montones valen 3, 1 y 0. { first-win } Cada opción deja valores con suma nim 0, y subir un valor también puede ganar.
    .mistake = Hacer el XOR de los tamaños en vez del de los valores.

step-slip = Ampliación: Falsas tortugas
    .part-1 =
        Ahora pueden voltear hasta *dos* menores. Alguien escribe: «El XOR de los números da { $heads-xor }, y esa es la suma nim».
        ¿Por qué está mal?
    .part-2 = Con jugadas nuevas hay valores nuevos. La suma nim es *{ $nim-sum }*.
    .ask = Busquen una victoria rápida. Luego hallen el valor de cada tortuga sola.
    .expect = La suma nim es { $nim-sum }. Cada valor tiene un número impar de unos.
    .mistake = Conservar los valores del juego anterior.

step-rows = Construyan las filas perdedoras
    .part-1 = Una fila *pierde* si las tortugas de pie tienen suma nim 0. Por ejemplo, las tortugas 1, 2 y 3. Hallen las { $losing-rows } filas en su tapete.
    .part-2 =
        Dos filas perdedoras difieren en al menos *tres* tortugas.
        Si se voltea una tortuga de una de ellas, ¿cuál fue?
    .part-2-right = La nueva suma nim
    .part-2-wrong-1 = La mayor de pie
    .part-2-why-1 = Volteen la 1 en 1, 2, 3
    .part-2-wrong-2 = No se puede saber
    .part-2-why-2 = Calculen la suma nim
    .ask = Las parejas anotan filas en su tapete.
    .expect = La fila vacía; 123, 145, 167, 246, 257, 347 y 356; y la opuesta de cada una de esas ocho.
    .mistake = Olvidar la fila sin tortugas de pie.

step-fewer = Apoyo: dos tortugas
    .part-1 = Levanten dos tortugas. Su suma nim es la tercera de una fila perdedora.
    .ask = Para parejas atascadas.
    .expect = Siete filas tienen tres de pie.
    .mistake = Sumar los dos números.
    .beside =
        { "*" }Si se atascan:* el XOR de dos tortugas da la tercera.

step-stretch = Ampliación: un código más fuerte
    .part-1 =
        En Falsas tortugas pueden voltear hasta *dos* menores. Formen sus filas perdedoras.
        ¿Cuánto difieren ahora?
    .ask = Para un grupo que termina pronto.
    .expect = Al menos en cuatro tortugas, así que se detectan dos errores.
    .mistake = Conservar los valores del juego anterior.
    .beside =
        { "*" }Si terminan:* hallen la menor diferencia entre dos filas.

step-code = Crearon el código de Hamming
    .part-1 = De pie es 1 y tumbada es 0. El círculo 4 tiene las tortugas con un paquete de 4, etc. En una fila perdedora, cada círculo tiene un número *par* de unos.
    .part-2 =
        Se volteó en secreto una de las siete. Los círculos impares dan la suma nim.
        ¿Cuál fue?
    .part-3 = La suma nim la señala. Sus filas perdedoras son el *[código de Hamming](#hamming-code)*, con el que una memoria halla y repara sus errores.
    .ask = Deja que lo asimilen. Luego, por parejas, uno voltea una tortuga de una fila perdedora y el otro la busca.
    .expect = La suma nim es el número del bit volteado.
    .mistake = Esperar que también repare dos errores.

step-coins = Un volteo lo dice todo
    .part-1 = Hay una *llave* bajo una casilla. Ustedes la ven y deben voltear *exactamente una* moneda. Su amigo solo ve las monedas y debe hallarla.
    .part-2 =
        Su amigo calcula la suma nim de las casillas con cara. Ahora el tablero *dice* { $checksum } y la llave está en la *{ $key }*.
        ¿Qué moneda voltean?
    .part-3 = Volteen { $checksum } XOR { $key } = *{ $flip }*. Con 2, 4, 8 o 64 monedas, un volteo le dice a un amigo dónde está la llave.
    .ask = Cada barra marca las casillas que tienen ese paquete. La tabla las llama grupo de paridad. La casilla 0 no cambia nada.
    .expect = La casilla { $flip }.
    .mistake = Voltear la moneda de la llave.

step-three = Por qué fallan tres casillas
    .part-1 = Tres monedas dan { $boards } tableros. Una línea es un volteo. Den a cada uno una llave: 0, 1 o 2. Gana un ✓ si sus vecinos tienen las tres. Intenten lograr { $boards }.
    .part-2 =
        Azul es la llave 0. Con tres vecinos y tres llaves, cada tablero necesita *justo un* vecino azul. Uno azul sirve a { $squares }.
        ¿Cuántos deben ser azules?
    .part-2-right = Es imposible
    .part-2-wrong-1 = 2
    .part-2-why-1 = Solo sirven a 6 tableros
    .part-2-wrong-2 = 3
    .part-2-why-2 = Sirven a 9: uno se repite
    .part-3 = { $squares } no divide a { $boards }, así que *ningún código sirve*. La misma cuenta descarta todo número de monedas que no sea potencia de dos.
    .ask = Las parejas prueban cinco minutos en su tapete. En la segunda imagen, un punto marca cada vecino azul de un tablero.
    .expect = Nadie puede: { $boards } tableros no se dividen entre { $squares }.
    .mistake = Dejar que el volteador pase, sin darse cuenta.

step-second-exit = Ticket de salida
    .part-1 =
        Este tablero decía 0. Se volteó una moneda, y ahora dice su casilla. Respondan a solas, en su ticket.
        ¿Qué dice?
    .part-2 = Dice *{ $checksum }*, así que se volteó esa moneda.
    .ask = Reparte los tickets de salida. Recógelos antes de mostrar la solución.
    .expect = La casilla { $checksum }.
    .mistake = Sumar las casillas llevando.

step-end = Lo que descubrieron hoy
    .part-1 =
        Una idea gana juegos, repara errores y halla la llave.
        Es XOR.
    .ask = Léelo en voz alta. Recoge los tickets y reparte la hoja o la tarea.
