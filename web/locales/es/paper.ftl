summary = { $count ->
    [one] { $count } pregunta de nivel { $level } (n.º { $seed })
   *[other] { $count } preguntas de nivel { $level } (n.º { $seed })
}
topics = Temas
questions = Preguntas
new-questions = Otras preguntas
levels = Los niveles 0 a 3 usan 4, 8, 16 y 64 casillas.
left-out = { $topics ->
    [1] Hay menos preguntas que temas, así que queda fuera { $topics }.
   *[other] Hay menos preguntas que temas, así que quedan fuera { $topics }.
}
ask-enough = Poner { $count } preguntas
headline = Tareas y hojas de ejercicios
on-devices = En dispositivos
on-paper = En papel
for-lesson = Para la lección «{ $title }»
own-positions = Tus posiciones
own-lettered = Tus preguntas con opciones
