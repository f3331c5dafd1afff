name = Enseñar
headline = Enséñalo mañana
lead = Each lesson has slides, a pack to print and homework that marks itself. Pupils need no devices or accounts.
carry-on = Seguir en el paso { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] Ages { $youngest } to { $oldest } · { $minutes } min
   *[other] Ages { $youngest } to { $oldest } · { $periods } × { $minutes } min
}
present = Presentar
plan = Plan
copy = Personalizar
homework = Poner tarea
    .about = En dispositivos o en papel
marking = Corregirla
    .about = Notas y errores
own = Tus lecciones
    .about = Desde cualquier tablero
kit = Kit sin pantallas
    .about = Para monedas de verdad
sharing = Compartir o insertar
    .about = Prepara cualquier pantalla y pulsa *Compartir*. Obtendrás un enlace, un código QR y un fragmento de código que inserta esa posición en tu plataforma educativa.
offline = Sin conexión
    .about = Tras una visita, Parity Lab funciona sin conexión, y tu navegador puede instalarlo. La versión de un solo archivo funciona desde una memoria USB.
    .download = Descargar la versión de un solo archivo
present-part = Present { $number }
pack = Print the pack
