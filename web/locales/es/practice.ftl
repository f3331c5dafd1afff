name = Práctica
topic = Tema
solution = Solución
skip = Saltar
next-question = Otra pregunta
chosen = { $topic } · Nivel { $level }
ready-for-level = *Ya puedes pasar al nivel { $level }.*
ready-for-topic = *Ya puedes pasar a un tema nuevo: { $topic }.*
try-level = Probar el nivel { $level }
try-topic = Probar el tema nuevo
counted-solved = { $solved ->
    [one] { $solved } resuelta
   *[other] { $solved } resueltas
}
progress = Progreso: { counted-solved } en este tema
topic-progress = { counted-solved }, { $first-time } a la primera
clear = Borrar mi progreso
restore = Recuperarlo
not-kept = Puede que este navegador no recuerde lo que resuelvas aquí.
