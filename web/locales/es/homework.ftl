set-name = Asignar tarea
pupils-answer = Cada estudiante entrega un código breve. Pégalos todos y yo los corrijo.
try-it = Probar como estudiante
mark-the-codes = Corregir los códigos
about-marks = Más sobre las notas
not-an-exam = Esto es práctica, no un examen seguro: quien se lo proponga puede empezar de nuevo o falsificar un código.
link-for-pupils = Enlace para estudiantes
copy-and-enlarge = Copiar el enlace y ampliar
recent = Tus tareas recientes
older = Tareas anteriores
many-topics = { $first } y { $count } temas más
few-topics = { $topics }
set-afresh = Ponerla a otra clase
title = Título
rename = Cambiar el título
already-set = Tarea ya puesta. { $progress }
only-shown = { $homework } · solo consultada
invitation = Escanea para empezar la tarea
    .opens = Pide un nombre y luego da las preguntas a cada estudiante.

own-summary = { $count ->
    [one] { $title }: { $count } pregunta
   *[other] { $title }: { $count } preguntas
}
for-class = { $title } (grupo { $number })
path-summary = Aprende el truco, hasta «{ $stop }»
path-how-far = ¿Hasta dónde deben llegar?
path-about = *{ $count } retos* que enseñan paso a paso. Verás cuántos superó o saltó cada estudiante.
same-for-all = Toda la clase recibe las mismas preguntas. Corrígelas en este dispositivo, o guarda el enlace de *{ mark-the-codes }*.

ticket-summary = Ticket de salida: { $question }
ticket-name = Ticket de salida
ticket-invitation = Escanea para responder
    .opens = Cada estudiante responde una vez, no ve el procedimiento y obtiene una respuesta para mostrar en alto y un código. Pega los códigos en «Corregir tareas».
ticket-sign-in = Escribe tu nombre y luego responde una pregunta.
ticket-name-help = Tu nombre se queda en este dispositivo y en tu código.
hold-it-up = Muestra tu respuesta en alto
ticket-code = Si tu docente te lo pide, este es tu código:

name = Tarea
damaged = El enlace de esta tarea está dañado
    .advice = Podría darte preguntas equivocadas. Intenta copiar el enlace entero, o pide a tu docente que lo envíe otra vez. El trabajo que hayas guardado está a salvo.
type-a-name = ¡Hola! Escribe tu nombre y te traigo tus preguntas.
someone-else = *¿Eres otra persona?* Escribe tu propio nombre.
your-name = Nombre o apodo
start = Empezar
name-help = Verás el procedimiento tras cada respuesta. Tu nombre se queda en este dispositivo y en tu código de resultado.
path-help = Tu docente verá qué retos superas o saltas. Tu nombre se queda en este dispositivo y en tu código de resultado.
carry-on-as = ¿Continuar como { $name }?
it-is-me = Sí, soy { $name }
answered = Preguntas respondidas hasta ahora: { $number } de { $count }.
path-so-far = Retos hasta ahora: { $number } de { $count }.
finished = Terminada. El código de resultado está listo para entregar.
no-name = Primero escribe un nombre o apodo.
name-too-long = Ese nombre es demasiado largo. Usa como máximo { $limit } caracteres.
name-in-use = El nombre { $quoted-name } ya se usa en este dispositivo. Si eras tú, continúa arriba. Si no, añade tu inicial o un número.

from-a-code = Continuar con un código
your-code = Tu código
use-the-code = Usar el código
no-code = Eso no es un código. Los códigos empiezan con PL y un dígito.
damaged-code = Ese código tiene un error. Revisa cada letra y cada dígito.
newer-code = Ese código es de una versión más reciente de Parity Lab. Recarga esta página con conexión.
other-homeworks-code = Ese código es de otra tarea. Abre primero el enlace de esa tarea.

question-number = Pregunta { $number } de { $count }
moved-on = Ya habías avanzado más en otra pestaña, así que esta se ha puesto al día.
not-you = ¿No eres tú?
first-answer = *La respuesta que cuenta es la primera.*
kept = { first-answer } Puedes continuar más tarde.
elsewhere = Usar otro dispositivo
    .advice = Este código guarda tus respuestas hasta ahora. Abre allí el enlace de la tarea y elige *{ from-a-code }*.
not-kept = *Puede que tu trabajo no se guarde aquí.* Antes de parar, copia este código. La próxima vez, elige *{ from-a-code }*.
copy-the-code = Copiar el código

score = Terminaste: acertaste { $right } de { $count }
path-score = Terminado: { $right } de { $count } superados
hand-in = Envía este código a tu docente. Contiene tu nombre y tus respuestas.
copy-it-now = *Puede que tu trabajo no se guarde aquí.* Copia el código antes de cerrar esta página.
