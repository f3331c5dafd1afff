name = Corregir tareas
codes = Códigos de resultado
paste-here = Pega códigos o correos enteros. O suelta en esta página el archivo de tu formulario o tareas guardadas.
help = Los nombres y las notas se guardan en este dispositivo, y en ningún otro sitio.
mark = Corregir
hide-names = Ocultar los nombres
fields-hidden = Para pegar códigos o una lista, desactiva *{ hide-names }*.
file = Abrir un archivo
preview = *Pega los códigos y mira a toda la clase de un vistazo.*
    .mistakes = También verás los errores más comunes, quién los cometió y una hoja de cálculo.
example = Ejemplo
no-codes = No se encontró ningún código de resultado. Todos empiezan con PL y un dígito.
too-many = Son más de { $limit } códigos de una misma tarea, o de { $in-all } en total. Corrígelos en tandas más pequeñas.
summary = { $pupils ->
    [one] Se calificó a { $pupils } estudiante
   *[other] Se calificó a { $pupils } estudiantes
}{ $count ->
    [one] , con { $count } código por revisar.
   *[other] , con { $count } códigos por revisar.
}
summary-of-several = Se calificaron { $homeworks } tareas. Códigos por revisar: { $codes }.
new-codes = Códigos nuevos: *{ $codes }*.
sample-arrived = Tu código de prueba llegó, y no cuenta.
skipped-codes = Códigos que eliminaste y se omitieron: { $codes }.
bring-back = Recuperar los códigos eliminados
invitation = Escanea para abrir la página de corrección
    .opens = No contiene códigos de resultado, nombres ni calificaciones.

damaged = Línea { $line }: el código { $whose } está dañado. Pídelo otra vez.
newer = Línea { $line }: el código { $whose } es de una versión más reciente de Parity Lab. Recarga esta página.
duplicate = Línea { $line }: el código de { $whose } está repetido y se contó una sola vez.
unknown-lesson = Línea { $line }: { $whose } respondió una lección tuya que no está en este dispositivo. Abre esa lección, elige «Asignar como tarea» y luego «Corregir los códigos».
unfinished = Línea { $line }: { $whose } no ha terminado. Las preguntas sin respuesta no puntúan.

download = Descargar CSV
copy = Copiar para hoja de cálculo
table = Calificaciones por estudiante y tema: { $set }
pupil = Estudiante
total = Total (de { $asked })
topic = { $topic } (de { $asked })
whole-class = Toda la clase
percent = { $percent }{ "\u00A0" }%
mistakes = Qué volver a explicar
first-counts = Cuenta y se exporta un solo intento: el primero terminado que corregiste. Elige el nombre de otro intento para que cuente ese.
other-try = Otro intento, que no cuenta
count-try = Contar este intento
try-counts = Este intento cuenta
unlisted = No está en la lista
name-to-check = Nombre por revisar
nameless = Alumno { $number }
marks = Notas
made-by-count = Alumnos: { $count } de { $size }
show-the-class = Mostrar a la clase
more-mistakes = Errores menos frecuentes
mistake = { $count ->
    [one] { $kind }: *{ $count } vez*
   *[other] { $kind }: *{ $count } veces*
}
also-fits = En { $count } de estos casos, el error también podría ser { $mistake }.
shared-answer = En la pregunta { $number }, la respuesta que dieron fue *{ $answer }*.
made-by = Cometido por { $names }.
practise = Para practicarlo: { $topic }

cell = { $result ->
    [right] { $name }, pregunta { $number }: correcta
    [wrong] { $name }, pregunta { $number }: incorrecta
   *[none] { $name }, pregunta { $number }: sin respuesta
}
pick-a-cell = Elige una marca para ver la pregunta y la respuesta de cada estudiante.
task-marks = Cada reto está superado (✓), saltado (✕) o sin empezar (–).
at-stop = Superados: { $passed }. Saltados: { $skipped }.
whose-question = { $name }, pregunta { $number }
answered = Respondió *{ $answer }*.
not-answered = No llegó hasta aquí.
likely-mistake = Error probable: *{ $mistake }*.
no-usual-mistake = Esa respuesta no apunta a un error concreto.
class-list = Lista de la clase
paste-class = Pega tu lista para ver quién falta.
class-file = Abrir un archivo CSV
use-list = Usar la lista de { $set }
class-extent = Alumnos: { $size }, de { $first } a { $last }.
list-too-long = Esa lista es demasiado larga. Puede tener hasta { $limit } alumnos.
list-no-names = No se encontró una columna de nombres. Pon a cada alumno en su propia línea.
list-which-columns = En { $row }, varias columnas podrían ser el nombre del alumno. Pon un alumno en cada línea, bajo encabezados como Nombre y Apellidos.
list-uneven = La fila { $row } tiene más columnas que el encabezado. Si un nombre lleva una coma, ponlo entre comillas.
list-no-name = La fila { $row } no tiene un nombre donde lo tienen las demás. Corrígela o bórrala.
list-unclosed = La fila { $row } abre unas comillas y no las cierra.
who-is = ¿Quién es { $whose }?
someone-else = Otra persona
missing = Faltan
not-kept = *Este navegador no guardará estos nombres y notas.* Duran solo lo que esta pestaña, así que guárdalos en un archivo.
save = Guardar todo en un archivo
merged = Las tareas guardadas se añadieron a lo que ya había.
saved-newer = Esas tareas se guardaron con un Parity Lab más reciente. Recarga esta página.
saved-cut-short = Falta el final de esas tareas guardadas. Guárdalas otra vez.
saved-damaged = La línea { $line } de esas tareas guardadas está dañada. Guárdalas otra vez.
erase = Borrar todos los nombres y notas
    .question = ¿Borrar todas las listas y notas de este dispositivo, y las tareas hechas en él? No se puede deshacer.
delete = Eliminar esta tarea
    .question = ¿Eliminar esta tarea, con su lista y sus notas? Sus códigos se omitirán si vuelven a llegar.
delete-code = Eliminar este intento
    .question = ¿Eliminar este intento? Su código se omitirá si vuelve a llegar.
confirm = Sí, eliminar
keep = No, conservar
