name = Mi colección
add = Añadir a tu lección
question = Pregunta
title = Título
untitled = Mi propia colección
how-to-start = Prepara cualquier posición y pulsa *A mi colección*, arriba. O añade preguntas y pasos de lecciones aquí abajo.
to-board = Tablero
counted = { $count ->
    [one] { $count } paso, de un máximo de { $limit }.
   *[other] { $count } pasos, de un máximo de { $limit }.
}
not-kept = *Este dispositivo no está guardando tu colección.* Guárdala como archivo antes de cerrar la página.

add-this = ¿Cómo quieres añadir esto a tu colección?
show-it = Mostrarlo
add-the-step = Añadir este paso de la lección
ask-it = *Preguntar:* { $question }
no-question-fits = Ninguna pregunta con corrección automática encaja en esta posición. Admiten hasta 64 casillas, Nim normal con hasta 6 montones de 31, o hasta 9 bits por fila. Puedes mostrarla con tu propia pregunta.
exit-ticket = Ticket de salida
about-tickets = Un ticket de salida plantea ahora esa única pregunta a la clase, con un código QR.
cancel = Cancelar
add-more = Añadir más
add-generated = Añadir pregunta
every-step = Todos los pasos
add-from-lesson = Añadir de la lección

kind-show = para mostrar
kind-ask = una pregunta
kind-step = de una lección
move-up = Subir el paso { $number }
move-down = Bajar el paso { $number }
remove = Quitar el paso { $number }
words = Tu texto, para la clase
notes = Tus notas, solo para ti
done = Listo
place = Lugar
preview = Vista previa
changed-elsewhere = Esta colección se modificó en otra pestaña y ya está actualizada. Si la estabas modificando aquí, repite el cambio.
too-long = Ese campo admite { $limit } caracteres, así que se omitió el resto.

use-it = Úsala
present = Presentar
print = Imprimir con solucionario
homework = Asignar como tarea
questions-in-it = { $count ->
    [0] Añade una pregunta para imprimir esta colección o asignarla como tarea.
    [one] La tarea incluye { $count } pregunta. La hoja impresa incluye además cada posición a la que pusiste texto.
   *[other] La tarea incluye sus { $count } preguntas. La hoja impresa incluye además cada posición a la que pusiste texto.
}
pass-it-on = Compártela
share-link = Compartir enlace
save-file = Guardar como archivo
long-link = Este enlace tiene { $count } caracteres. Son demasiados para un código QR que se escanee bien, y el correo podría cortarlo. Envía el archivo a otros docentes: se abre desde «Para docentes», en «Mi colección».
invitation = Escanea para abrir esta colección
    .opens = Abre una copia editable, con tus notas. Para estudiantes, usa «Asignar como tarea».
on-this-device = Colecciones en este dispositivo
unsaved = Colecciones sin guardar
unsaved-advice = *Este dispositivo no pudo guardarlas.* Antes de cerrar esta pestaña, abre cada una y guárdala como archivo.
damaged = *No se puede abrir una colección de este dispositivo.* Está dañada o es de un Parity Lab más reciente. Si la guardaste como archivo, ábrelo.
save-remains = Guardar lo que queda de ella
listed = { $count ->
    [one] { $title } · { $count } paso
   *[other] { $title } · { $count } pasos
}
new-set = Nueva colección
discard = Eliminar esta colección
discard-warning = Desaparecerá de este dispositivo. Si crees que volverás a necesitarla, guárdala antes como archivo.
discard-for-good = Sí, eliminarla
open-file = Abrir archivo de colección

not-a-set = Eso no es una colección de Parity Lab.
newer = Esa colección es de una versión más reciente de Parity Lab. Recarga esta página con conexión.
too-large = Ese archivo es demasiado grande para ser una colección.
cut-short = Parte de esa colección falta o fue modificada. Pídela otra vez.
too-many-steps = Una colección puede tener como máximo { $limit } pasos.
bad-line = No se puede leer la línea { $number } de esa colección. Está dañada o es de una versión más reciente de Parity Lab.
long-line = El texto de la línea { $number } de esa colección es demasiado largo.
bad-step = No se puede abrir la posición del paso { $number } de esa colección.
no-steps = Esa colección no tiene pasos.
no-questions = Esa colección no tiene preguntas.
not-a-question = No es una pregunta que se pueda plantear. Puede que le falte una parte.
unchanged = Tus colecciones siguen como estaban.
