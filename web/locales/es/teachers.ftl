name = Enseñar
headline = Enséñalo mañana
lead = Cada lección trae diapositivas, material para imprimir y tarea que se corrige sola. En clase no hacen falta dispositivos.
carry-on = Seguir en el paso { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] De { $youngest } a { $oldest } años · { $minutes } min
   *[other] De { $youngest } a { $oldest } años · { $periods } × { $minutes } min
}
present = Presentar
plan = Plan
copy = Personalizar
your-homework = Tus tareas
handed-in = Entregadas: { $count }
handed-in-of = Entregadas: { $count } de { $class }
handed-in-waiting = { handed-in-of }; *nombres por revisar: { $waiting }*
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
present-part = Presentar { $number }
in-period = { $name } (sesión { $number })
in-meeting = { $name } (sesión { $number })
pack = Imprimir material
