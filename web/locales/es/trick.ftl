name = Haz el truco
about = Haz de guardián, de volteador o de adivino.
warden = Guardián
flipper = Volteador
guesser = Adivino
person = Persona
computer = Máquina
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
flipper-flips = El volteador voltea la casilla { $flip }
flip-one = Volteador: voltea una moneda
next-guesser = Ahora: el adivino
your-guess = Tu respuesta es la casilla { $guess }
found = El adivino dice { $guess }: ¡la llave!
missed = El adivino dice { $guess }, pero la llave estaba bajo la { $key }
where-is-it = Adivino: ¿dónde está la llave?
only-the-coins = El adivino solo ve las monedas

set-up = Voltea las monedas que quieras. La llave está bajo la casilla *{ $key }*, y puedes moverla.
hiding = Toca una casilla para esconder ahí la llave. Ahora está bajo la *{ $key }*.
choose-roles = Nadie ha visto dónde está. Empieza la ronda cuando quieras.
luck = ¿Fue suerte? Al azar solo se acierta 1 de cada { $squares } veces. Inténtalo de nuevo y ponlo más difícil.
look-away = El volteador verá las monedas y la llave. El adivino no debe mirar.
only-change = El adivino no sabrá qué moneda fue.
guesser-will-see = El adivino verá las monedas y nada más. Si usa otro dispositivo, marca aquí su respuesta.
tell-the-others = Díselo a los demás. Lo marcarán en el primer dispositivo, que sabe dónde está la llave.
chosen = Elegiste la casilla *{ $guess }*. Todavía puedes cambiar de idea.
how-to-guess = Cuenta las caras de cada [grupo de paridad](#group). Suma los grupos impares y toca esa casilla.
computer-guesses = Nadie le dice al adivino dónde está la llave ni qué moneda se volteó.

named-groups = { $groups ->
    [1] el grupo { $groups }
   *[other] los grupos { $groups }
}
misread-groups = { $misread ->
    [1] el grupo { $misread }
   *[other] los grupos { $misread }
}
make-it-say = La llave está bajo la casilla *{ $key }*. Voltea una moneda para que [el tablero diga](#board-number) { $key }.
you-flipped = Volteaste la casilla *{ $flip }*. Para cambiar de idea, toca otra moneda.
hint-counts = La tabla cuenta las caras de cada grupo, antes de tu volteo. ¿Qué grupos son impares?
hint-number = Antes de tu volteo, el tablero dice *{ $checksum }*. ¿Qué grupos deben cambiar para que diga { $key }?
hint-groups = { $groups ->
    [0] Ningún grupo tiene que cambiar. ¿Qué casilla no está en ningún grupo?
   *[other] Tienes que cambiar { named-groups }. ¿Qué casilla está justo ahí y en ningún otro grupo?
}
hint-square = Voltea la casilla *{ $flip }*.

the-secret = Cuenta las caras de cada [grupo de paridad](#group). { $groups ->
    [0] Ninguno es impar, así que el tablero dice { $sum }.
    [1] Solo el grupo { $groups } es impar, así que el tablero dice { $sum }.
   *[other] Los grupos { $groups } son impares, así que el tablero dice { $sum }.
}
wardens-board = El tablero del guardián decía *{ $checksum }* y la llave estaba en la *{ $key }*, así que había que voltear la moneda *{ $right-flip }*.
flip-was-right = El volteador volteó la casilla *{ $flip }*, la correcta: el tablero pasó a decir *{ $key }*.
flip-was-wrong = El volteador volteó la casilla *{ $flip }*, no la { $right-flip }. Eso dejó mal { named-groups }.
flipper-went-wrong = *El volteador se equivocó* en { named-groups }: había que voltear la moneda { $right-flip }, no la { $flip }. El adivino leyó bien el tablero.
guesser-went-wrong = *El adivino se equivocó* en { misread-groups }: el tablero dice { $checksum }. El volteador volteó la moneda correcta.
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
