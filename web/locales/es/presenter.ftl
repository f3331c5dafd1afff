open = Presentador
open-projector = Proyector
blocked = El navegador bloqueó la ventana. Permite las ventanas emergentes en este sitio e inténtalo de nuevo.
for-the-teacher = La respuesta y el resto de las notas
next-reveal = Al avanzar se mostrará:
next-answer = Al avanzar, la clase verá la respuesta.
next-step = Al avanzar se pasará a *{ $title }*:
clock = Tiempo transcurrido
planned = { $minutes ->
    [one] Previsto: { $minutes } minuto al final de este paso
   *[other] Previsto: { $minutes } minutos al final de este paso
}
restart-clock = Reiniciar el reloj
