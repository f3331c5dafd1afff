name = Corregir tareas
codes = Códigos de resultado
paste-here = Pega aquí los códigos de tu clase, o sus correos enteros.
help = Nada sale de este dispositivo.
mark = Corregir
file = O abre el CSV de un formulario
preview = *Pega los códigos y mira a toda la clase de un vistazo.*
    .mistakes = También verás los errores más comunes, quién los cometió y una hoja de cálculo.
example = Ejemplo
no-codes = No se encontró ningún código de resultado. Todos empiezan con PL y un dígito.
too-many = Son más de { $limit } códigos. Corrígelos en tandas más pequeñas.
summary = { $pupils ->
    [one] Se calificó a { $pupils } estudiante
   *[other] Se calificó a { $pupils } estudiantes
}{ $count ->
    [one] , con { $count } código por revisar.
   *[other] , con { $count } códigos por revisar.
}
invitation = Escanea para abrir la página de corrección
    .opens = No contiene códigos de resultado, nombres ni calificaciones.

troubles = Códigos por revisar
damaged = Línea { $line }: el código { $whose } está dañado. Pídelo otra vez.
newer = Línea { $line }: el código { $whose } es de una versión más reciente de Parity Lab. Recarga esta página.
duplicate = Línea { $line }: el código de { $whose } está repetido y se contó una sola vez.
unknown-lesson = Línea { $line }: { $whose } respondió una lección tuya que no está en este dispositivo. Abre esa lección, elige «Asignar como tarea» y luego «Corregir los códigos».
unfinished = Línea { $line }: { $whose } no ha terminado. Las preguntas sin respuesta no puntúan.
same-name = Línea { $line }: hay otro código de { $whose }, y es distinto. Se calificaron los dos.

download = Descargar CSV
copy = Copiar para hoja de cálculo
table = Calificaciones por estudiante y tema: { $set }
pupil = Estudiante
total = Total (de { $asked })
topic = { $topic } (de { $asked })
whole-class = Toda la clase
percent = { $percent }{ "\u00A0" }%
mistakes = Errores más comunes
mistake = { $count ->
    [one] { $mistake }: *{ $count } vez*
   *[other] { $mistake }: *{ $count } veces*
}
shared-answer = En la pregunta { $number }, la respuesta que dieron fue *{ $answer }*.
made-by = Cometido por { $names }.
practise = Para practicarlo: { $topic }

grid = Respuestas por estudiante y pregunta: { $set }
right-answers = Aciertos
cell = { $result ->
    [right] { $name }, pregunta { $number }: correcta
    [wrong] { $name }, pregunta { $number }: incorrecta
   *[none] { $name }, pregunta { $number }: sin respuesta
}
pick-a-cell = Elige una marca para ver la pregunta y la respuesta de cada estudiante.
whose-question = { $name }, pregunta { $number }
answered = Respondió *{ $answer }*.
not-answered = No llegó hasta aquí.
likely-mistake = Error probable: *{ $mistake }*.
no-usual-mistake = Esa respuesta no apunta a un error concreto.
