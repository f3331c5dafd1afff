title = { $screen } · Parity Lab
skip = Saltar al contenido
menu = Menú
screens = Pantallas
show-bits = Ver 1 y 0
show-coins = Monedas (1 es cara)
share = Compartir
full-screen = Pantalla completa
no-full-screen = Este navegador no permitió la pantalla completa. Prueba con F11 o con su propio menú.
downloading = Se está cargando «{ $screen }»…
not-downloaded = No se pudo cargar «{ $screen }». Revisa la conexión e inténtalo de nuevo. Si no funciona, recarga la página.
retry = Reintentar
cancel = Cancelar

back-to-start = Volver al inicio
open-whole = Abrir en otra pestaña

same-screen = Escanea para abrir esta pantalla
    .opens = Abre lo que ves aquí.
position-alone = Escanea para unirte
    .opens = Abre esta posición para jugar con ella, sin la lección.
copy-link = Copiar el enlace
link-copied = *Enlace copiado.*
link-not-copied = Este navegador no permitió copiar el enlace. Selecciónalo abajo y cópialo.
link = Enlace
embed = Insertar
