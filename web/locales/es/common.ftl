group-name = { $value }
odd = impar
even = par

undo = Deshacer
redo = Rehacer
print = Imprimir
close = Cerrar
next = Siguiente
back = Atrás
hint = Pista
shuffle = Mezclar
set-up = Ajustes
show-working = Ver procedimiento
hide-working = Ocultar procedimiento
copied = Copiado.
not-copied = Este navegador no permitió copiar. Selecciona el texto y cópialo.

show = Ver
click-to = Clic para
flip-coins = Voltear
hide-the-key = Esconder la llave
board = Tablero
board-size = { $count } casillas
level = Nivel

warden-does = El *guardián* coloca las monedas y esconde una llave.
flipper-does = El *volteador* la ve y voltea exactamente una moneda.
guesser-does = El *adivino* la encuentra mirando solo las monedas.

quoted = «{ $text }»
qr-code = Código QR
too-long-for-qr = Este enlace es demasiado largo para un código QR. Envía el propio enlace.
local-address = *Esta dirección es local de este equipo,* así que no se abrirá en los dispositivos de tus estudiantes. Usa una copia de Parity Lab en un sitio web, o dales la versión de un solo archivo.
