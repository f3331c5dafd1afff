name = Tu lección
add = Añadir a tu lección
back = Volver a tu lección
question = Pregunta
title = Título
untitled = Mi propia lección
welcome = *Elige una lección para hacerla tuya,* o empieza en blanco.
start-blank = Empezar en blanco
no-steps-yet = *Aquí irán tus pasos.* Añade una posición o una pregunta.
add-a-step = Añade un paso
add-words = Solo texto
add-lettered = Tu propia pregunta
any-position = Un tablero o un juego
how-to-start = Prepárala y elige *Añadir a tu lección* en el menú de arriba.
to-board = Tablero
counted = { $count ->
    [one] { $count } paso, de un máximo de { $limit }.
   *[other] { $count } pasos, de un máximo de { $limit }.
}
not-kept = *Este dispositivo no está guardando tu lección.* Guárdala como archivo antes de cerrar la página.

add-this = ¿Cómo quieres añadir esto a tu lección?
show-it = Mostrarlo
add-the-step = Añadir este paso de la lección
ask-it = *Preguntar:* { $question }
no-question-fits = Ninguna pregunta con corrección automática encaja en esta posición. Admiten hasta 64 casillas, Nim normal con hasta 6 montones de 31, o hasta 9 bits por fila. Puedes mostrarla con tu propia pregunta.
exit-ticket = Ticket de salida
about-tickets = Un ticket de salida plantea ahora esa única pregunta a la clase, con un código QR.
cancel = Cancelar
add-generated = Una de nuestras preguntas
topic = Tema
every-step = Todos los pasos
add-from-lesson = Pasos de nuestras lecciones
add-chosen = Añadir

move-up = Subir el paso { $number }
move-down = Bajar el paso { $number }
remove = Quitar el paso { $number }
step-title = Título de este paso
words = Tu texto, para la clase
later-words = Tras la revelación { $number }
tick-the-right-one = Respuestas: marca la correcta
answer = Respuesta { $letter }
is-right = { $letter } es la correcta
remove-answer = Quitar la respuesta { $letter }
add-answer = Añadir una respuesta
add-answers = Añadir tus respuestas con letras
not-right = ✕ No es correcta
ask-which-bit = ¿Qué bit se cambió?
notes = Tus notas, solo para ti
done = Listo
place = Lugar
preview = Vista previa
changed-elsewhere = Esta lección se modificó en otra pestaña y ya está actualizada. Si la estabas modificando aquí, repite el cambio.
deleted-elsewhere = *Esta lección ya no está en el dispositivo.* Se eliminó en otra pestaña o la borró el navegador.
bring-back = Recuperarla
too-long = Ese campo admite { $limit } caracteres, así que se omitió el resto.

present = Presentar
print = Imprimir con solucionario
homework = Asignar como tarea
needs-a-question = Añade una pregunta o una posición para imprimir esta lección.
share-link = Compartir enlace
save-file = Guardar como archivo
long-link = Este enlace tiene { $count } caracteres. Son demasiados para un código QR que se escanee bien, y el correo podría cortarlo. Envía el archivo a otros docentes: se abre desde «Enseñar», en «Tus lecciones».
invitation = Escanea para abrir esta lección
    .opens = Abre una copia editable, con tus notas. Para estudiantes, usa «Asignar como tarea».
on-this-device = Lecciones en este dispositivo
files-and-others = Archivos y otras lecciones
unsaved = Lecciones sin guardar
unsaved-advice = *Este dispositivo no pudo guardarlas.* Antes de cerrar esta pestaña, abre cada una y guárdala como archivo.
damaged = *No se puede abrir una lección de este dispositivo.* Está dañada o es de un Parity Lab más reciente. Si la guardaste como archivo, ábrelo.
save-remains = Guardar lo que queda de ella
listed = { $count ->
    [one] { $title } · { $count } paso
   *[other] { $title } · { $count } pasos
}
new-set = Nueva lección
discard = Eliminar esta lección
discard-warning = Desaparecerá de este dispositivo. Si crees que volverás a necesitarla, guárdala antes como archivo.
discard-for-good = Sí, eliminarla
open-file = Abrir archivo de lección

not-a-set = Eso no es una lección de Parity Lab.
newer = Esa lección es de una versión más reciente de Parity Lab. Recarga esta página con conexión.
too-large = Ese archivo es demasiado grande para ser una lección.
cut-short = Parte de esa lección falta o fue modificada. Pídela otra vez.
too-many-steps = Una lección puede tener como máximo { $limit } pasos.
bad-line = No se puede leer la línea { $number } de esa lección. Está dañada o es de una versión más reciente de Parity Lab.
long-line = El texto de la línea { $number } de esa lección es demasiado largo.
bad-step = No se puede abrir la posición del paso { $number } de esa lección.
no-steps = Esa lección no tiene pasos.
no-questions = Esa lección no tiene preguntas.
not-a-question = No es una pregunta que se pueda plantear. Puede que le falte una parte.
unchanged = Tus lecciones siguen como estaban.

uses-parity = { $is-odd ->
    [yes] La paridad es *impar*.
   *[no] La paridad es *par*.
}
uses-hamming = Es un código de Hamming, con paridad *par*.
ask-check = ¿Detectan un error las comprobaciones? ¿Pueden decir dónde está?
ask-complete = Añade un bit de paridad a cada fila y luego a cada columna.
ask-any-move = ¿Hay una jugada ganadora? Si la hay, encuentra una.
no-move-wins = Ninguna jugada gana.
finds-no-error = Las comprobaciones no detectan ningún error.
finds-an-error = Las comprobaciones detectan un error, pero no pueden decir dónde está.
finds-the-error = Las comprobaciones señalan la fila { $row }, columna { $column }.
finds-the-bit = Las comprobaciones señalan el bit { $position }.
right-letter = { $letter }: { $answer }
none-ticked = No hay ninguna respuesta marcada como correcta.
