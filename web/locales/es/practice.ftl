name = Práctica
solution = Solución
skip = Saltar
next-question = Otra pregunta
finish = Terminar la ronda
chosen = { $topic } · Nivel { $level }
ready-for-level = *Ya puedes pasar al nivel { $level }.*
ready-for-topic = *Ya puedes pasar a un tema nuevo: { $topic }.*
try-level = Probar el nivel { $level }
try-topic = Probar el tema nuevo
counted-solved = { $solved ->
    [one] { $solved } resuelta
   *[other] { $solved } resueltas
}
topic-progress = { counted-solved }, { $first-time } a la primera
clear = Borrar mi progreso
restore = Recuperarlo
not-kept = Puede que este navegador no recuerde lo que resuelvas aquí.
which-topic = ¿Qué quieres practicar?
how-it-goes = Elige un tema para una ronda de cinco preguntas. Pide las pistas que quieras.
round-over = ¡Ronda terminada!
solved-in-round = { $solved ->
    [0] Viste cinco preguntas.
    [5] Resolviste las cinco preguntas.
   *[other] Resolviste { $solved } de las 5 preguntas.
}
keep-going = Con cada ronda es más fácil.
solved = Resuelta
shown = Solución vista
skipped = Saltada
another-round = Otra ronda
choose-a-topic = Elegir un tema
