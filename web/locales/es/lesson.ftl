name = Lección
progress = { $parts ->
    [1] Paso { $step } de { $steps }
   *[other] Paso { $step } de { $steps } · parte { $part } de { $parts }
}
spoken = { $title }. { $text }
outline = Índice
notes = Notas
join-in = Unirse
reset = Resta{ "\u00AD" }blecer
undo-reset = Recuperar
back-to-marks = Volver a las notas
more = Herramientas
short-route-ends = Aquí termina la ruta de { $minutes } minutos.
lesson-ends = Aquí termina la lección.
shortcuts = Atajos
    .forward = *Page Down*, *→* o un control de presentaciones: la parte o el paso siguiente
    .back = *Page Up* o *←*: atrás
    .letters = *Alt+O* índice · *Alt+N* notas · *Alt+J* unirse · *Alt+R* restablecer · *Alt+A* otra parecida
    .board = En el tablero: las *flechas* mueven y *Espacio* voltea una moneda

prompt-coin = Hagan clic en una moneda para responder.
prompt-bit = Hagan clic en un bit para responder.
prompt-number = Para responder, hagan clic en la casilla con ese número.
prompt-move = Para responder, hagan su jugada en los montones.
set-up = Cambiar la posición
setting-up = Ahora los clics cambian la posición.
ask-now = Hacer la pregunta
right-flip = *✓ Sí, la casilla { $square }.* Al voltearla, el tablero dice { $key }: la llave.
right-number = *✓ Sí.* El tablero dice { $square }.
right-error = *✓ Lo encontraron.* Se volteó el bit { $square }.
right-move = *✓ Quitar { $count } de { $pile } es una jugada ganadora.*
wrong-square = *✕ No es la { $square }.*
would-say = { $is-odd ->
    [yes] El tablero diría { $said }, con el *grupo { $group }* par. Para la llave { $key } debe ser impar.
   *[no] El tablero diría { $said }, con el *grupo { $group }* impar. Para la llave { $key } debe ser par.
}
count-again = Cuenten las caras del *grupo { $group }*, el iluminado. ¿Es un número par o impar?
wrong-move = *✕ Quitar { $count } de { $pile } regala la victoria.*
punished = El rival quitaría { $count } de { $pile }. Prueben otra jugada.
leaves-unpaired = { $bundles ->
    [1] Esa jugada deja sin pareja un paquete de *{ $bundles }*.
   *[other] Esa jugada deja sin pareja un paquete de cada uno de estos tamaños: *{ $bundles }*.
}
undo-to-retry = Sigan jugando a ver qué pasa, o pulsen *Deshacer* para intentarlo de nuevo.

route = Ruta
full-route = { $minutes } minutos
short-route = { $minutes } minutos ★
entry = { $step }. { $title }
short-entry = { $step }. { $title }{ "\u00A0" }★

note-ask = *{ $minutes } min. Pregunta o acción:* { $text }
note-expect = *Se espera:* { $text }
note-mistake = *Error habitual:* { $text }

plan = Plan de clase
plan-title = Plan de clase: { $title }
steps = Los pasos
step = Paso
minutes = Minutos
ask = Pregunta o acción
expect = Se espera
mistake = Error habitual
cell-heading = { $title }:{ " " }
one-more-minute = +1 min
resume = Seguir
pause = Pausar
time-is-up = Se acabó el tiempo.
time-left = Tiempo restante
only-words = Texto
