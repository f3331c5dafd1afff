wins = { $player ->
    [first] ¡Gana el jugador 1!
    [second] ¡Gana el jugador 2!
    [you] ¡Ganaste!
   *[computer] ¡Gana la máquina!
}
to-move = { $player ->
    [first] Turno del jugador 1
    [second] Turno del jugador 2
    [you] Te toca
   *[computer] La máquina está pensando…
}
to-move-spoken = { to-move }.
player = Jugador { $number }
can-force-a-win = { $player ->
    [first] El jugador 1 puede forzar la victoria
    [second] El jugador 2 puede forzar la victoria
    [you] Puedes forzar la victoria
   *[computer] La máquina puede forzar la victoria
}

play-computer = Contra la máquina
game-over = La partida ha terminado. Reiníciala o deshaz una jugada.
computers-turn = Es el turno de la máquina.
no-move-wins = Ninguna jugada gana
show-sum = Suma nim
show-moves = Cómo ganar
review = Análisis
restart = Reiniciar

beat-a-person = Uno de los dos podía forzar la victoria desde el principio. ¿Sabrán decir quién en la próxima partida?
beat-easy = La máquina fácil juega al azar. La intermedia piensa.
beat-medium = La máquina intermedia todavía comete errores. La perfecta, nunca.
beat-perfect = Venciste a la máquina que nunca se equivoca.
could-be-won = Pero esta partida se puede ganar. Inténtalo otra vez, o mira dónde se decidió.
lost-from-the-start = Yo podía forzar la victoria desde el principio. Cambia quién empieza y podrás tú.
over-at-once = No hay ninguna jugada posible. Prepara otra posición.
play-again = Jugar otra vez
swap-first = Cambiar y jugar otra vez
see-review = Analizar la partida
try-medium = Contra la máquina intermedia
try-perfect = Contra la máquina perfecta

game = Partida
two-players = Dos jugadores
easy = Máquina fácil
medium = Máquina intermedia
perfect = Máquina perfecta
first = Empieza
you = Tú
computer = Máquina

no-moves = Todavía no se ha hecho ninguna jugada.
first-miss-was = La primera victoria desperdiciada fue en la *jugada { $turn }*.
no-miss = Nadie ha desperdiciado una victoria.
then-last-wins = La regla era entonces que la última ficha gana.
then-last-loses = La regla era entonces que la última ficha pierde.
change-move = Cambiar esta jugada
change-move-spoken = Cambiar esta jugada: jugada { $turn }
first-miss = *Primera victoria desperdiciada.*
miss = *Victoria desperdiciada.*
at-the-start = Al principio: { $standing }
moves = Jugadas
page = { $first } a { $last }
