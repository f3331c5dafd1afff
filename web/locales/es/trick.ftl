name = Haz el truco
about = Haz de guardián, de volteador o de adivino.
warden = Guardián
flipper = Volteador
guesser = Adivino
person = Una persona
computer = La máquina
replay = Repasar
start-again = Empezar de nuevo
fool-us-again = Intenta engañarnos otra vez
how = ¿Cómo lo hicieron?
learn = Aprende el truco
row-guess = Elegida

call-flipper = Llamar al volteador
start-round = Empezar la ronda
uncover = Destapar el tablero
call-guesser = Llamar al adivino
look-under = Mirar bajo esa casilla
ask-guesser = Preguntar al adivino
new-round = Otra ronda
start-here = Empezar una ronda aquí
must-flip = El volteador debe voltear exactamente una moneda. Elige una en el tablero.
must-guess = Primero elige una casilla del tablero.
round-lost = Esta es una ronda nueva. La anterior era un secreto de la pestaña en la que se jugó.

pass-to-flipper = *El tablero está tapado.* Pasa este dispositivo al volteador.
pass-to-guesser = *El tablero está tapado.* Pasa este dispositivo al adivino.
second-device = O el adivino puede escanear esto. Contiene las monedas y nada más.

hide-the-key = Guardián: esconde la llave
computer-hid = La máquina ha escondido la llave
next-flipper = Ahora: el volteador
flipper-turns = El volteador voltea la casilla { $flip }
turn-one = Volteador: voltea una moneda
next-guesser = Ahora: el adivino
your-guess = Tu respuesta es la casilla { $guess }
found = El adivino dice { $guess }: ¡la llave!
missed = El adivino dice { $guess }, pero la llave estaba bajo la { $key }
where-is-it = Adivino: ¿dónde está la llave?
only-the-coins = El adivino solo ve las monedas

set-up = Voltea las monedas que quieras y esconde la llave bajo cualquier casilla. Ahora está bajo la casilla *{ $key }*.
hiding = Elige cualquier casilla para esconder la llave debajo. Ahora está bajo la casilla *{ $key }*. También puedes voltear monedas.
choose-roles = Nadie ha visto dónde está. Empieza la ronda cuando quieras.
luck = ¿Fue suerte? Al azar solo se acierta 1 de cada { $squares } veces. Inténtalo de nuevo y ponlo más difícil.
look-away = El volteador verá las monedas y la llave. El adivino no debe mirar.
only-change = Ese es el único cambio. Al adivino no se le dirá qué moneda fue.
guesser-will-see = El adivino verá las monedas y nada más. Si usa otro dispositivo, marca aquí su respuesta.
tell-the-others = Díselo a los demás. Lo marcarán en el primer dispositivo, que sabe dónde está la llave.
chosen = Elegiste la casilla *{ $guess }*. Todavía puedes cambiar de idea.
how-to-guess = Cuenta las caras de cada grupo. Suma los grupos que sean impares y elige esa casilla.
computer-guesses = El adivino de la máquina recibe estas monedas y nada más: ni la llave, ni qué moneda se volteó.

named-groups = { $groups ->
    [1] el grupo { $groups }
   *[other] los grupos { $groups }
}
misread-groups = { $misread ->
    [1] el grupo { $misread }
   *[other] los grupos { $misread }
}
make-it-spell = La llave está bajo la casilla *{ $key }*. Voltea la única moneda que hace que el tablero indique { $key }.
you-turned = Volteaste la casilla *{ $flip }*. Si eliges otra moneda, esta vuelve a quedar como estaba.
hint-counts = La tabla cuenta las caras de cada grupo, antes de tu volteo. ¿Qué grupos son impares?
hint-checksum = Antes de tu volteo, el tablero indica *{ $checksum }*. ¿En qué grupos difiere de { $key }?
hint-groups = { $groups ->
    [0] Ningún grupo tiene que cambiar. ¿Qué casilla no está en ningún grupo?
   *[other] Tienes que invertir { named-groups }. ¿Qué casilla hace justo eso?
}
hint-square = Voltea la casilla *{ $flip }*.

the-secret = Las barras marcan *grupos* de casillas. El adivino suma los que tienen un número impar de caras. { $groups ->
    [0] Aquí no hay ninguno, lo que da { $sum }.
    [1] Aquí es el grupo { $groups }: { $sum }.
   *[other] Aquí son los grupos { $groups }: { $sum }.
}
wardens-board = El tablero del guardián indicaba *{ $checksum }* y la llave estaba en la *{ $key }*, así que había que voltear la moneda *{ $right-flip }*.
flip-was-right = El volteador volteó la casilla *{ $flip }*, la correcta: el tablero pasó a indicar *{ $key }*.
flip-was-wrong = El volteador volteó la casilla *{ $flip }*, no la { $right-flip }. Eso dejó mal { named-groups }.
flipper-went-wrong = *El volteador se equivocó* en { named-groups }: había que voltear la moneda { $right-flip }, no la { $flip }. El adivino leyó bien el tablero.
guesser-went-wrong = *El adivino se equivocó* en { misread-groups }: el tablero indica { $checksum }. El volteador volteó la moneda correcta.
both-went-wrong = *Los dos se equivocaron.* El volteador dejó mal { named-groups }, y el adivino leyó mal { misread-groups }.

says-your-turn = Haz tú de guardián. ¡El adivino no ve nada!
says-hidden = Mi llave está escondida. ¡Nunca la encontrarán!
says-one-coin = Una moneda es el único mensaje que puedes dejar.
says-watch = Veo la llave. Mira: volteo solo esta moneda.
says-no-talking = Ya volteé mi moneda. ¡Ni una palabra al adivino!
says-blindfold-off = ¡Fuera la venda! No vi la llave ni qué moneda se volteó.
says-found = Está bajo la *casilla { $guess }*. ¡Mira!
says-missed = ¡Aquí no hay llave! Veamos qué salió mal.

invite-guesser = Escanea para ser el adivino
    .opens = Muestra las monedas, pero no la llave ni el volteo.
invite-to-try = Escanea para probar el truco
    .opens = Empieza una ronda nueva. La llave de esta ronda se queda en este dispositivo.
