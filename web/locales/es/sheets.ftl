name = Hojas de ejercicios
variants = Variantes
show-variant = Ver variante
pages = Páginas
more-options = Más opciones
sheet-and-key = Una hoja y su solucionario
one-sheet = Una hoja
every-sheet = Todas las hojas
every-key = Todos los solucionarios
everything = Hojas y luego solucionarios
counted-pages = { $pages ->
    [one] { $pages } página
   *[other] { $pages } páginas
}
question-pages = Preguntas: *{ counted-pages }*
answer-pages = Respuestas: *{ counted-pages }*
print-help = Se imprime en A4 o tamaño carta, en blanco y negro. El código QR de la hoja de cada estudiante abre solo esa hoja, sin solucionario.
rule = Regla del Nim
last-wins = La última ficha gana
last-loses = La última ficha pierde
both-rules = Ambas, mezcladas
text = Tamaño de letra
normal = Normal
large = Grande
no-code = Esta lección es demasiado larga para un código QR, así que su hoja no lo lleva.
pupils-title = Hoja de ejercicios
invitation = Escanea para abrir la hoja
    .opens = Abre solo la hoja, sin las respuestas. Para otro docente, copia la dirección de la página.
damaged = El enlace de esta hoja está dañado
    .advice = Podría darte otra hoja. Intenta copiar el enlace entero o pídelo de nuevo.
make-new = Crear una hoja nueva

sheet-title = Grupos de paridad: variante { $variant }
nim-title = Nim: variante { $variant }
key-title = Respuestas: variante { $variant }
own-key-title = Respuestas: { $title }
example = *Ejemplo resuelto*
open-task = Es una actividad abierta, así que las respuestas variarán.
row-heads = Caras
row-odd = 1 si es impar
row-board = Tablero
row-key = Llave
row-flip = Voltear
page-number = Página { $page } de { $pages }
pupils-name = Nombre
reminder = Solo cuentan las caras (C). El grupo de paridad 2 son las filas o columnas marcadas con un 2. Escribe 1 si un grupo es impar y 0 si es par.
ask-binary = Escribe { $number } en binario.
given-binary = Elige tarjetas que sumen ese número. Escribe 1 bajo cada tarjeta que uses y 0 bajo las demás.
pile = { $pile }: *{ $size }*
board-described = { $squares } casillas. Caras en: { $heads }

kit = Kit sin pantallas
kit-lead = *Los dos trucos, sin pantallas.* Imprime estas páginas para cada pareja y lleva monedas, tijeras y pegamento.
kit-help = Pon una moneda en cada casilla. Cuenta las caras de cada grupo de paridad. Si los grupos 4 y 1 son impares, 4 + 1 = 5, así que el tablero dice 5.
kit-board = Un tablero de { $squares } casillas
kit-masks = Grupos de paridad para { $squares } casillas
mask = El grupo { $group }
kit-cards = 36 cartas para el truco de cartas
cards-make = Recorta las cuatro tiras. Dobla cada una por la línea discontinua, con el lado oscuro hacia fuera, y pégala. Luego córtala en nueve cartas.
cards-lay = Pide a alguien que coloque 5 filas de 5 cartas, con cualquier lado hacia arriba.
cards-add = Añade una columna y luego una fila, de modo que cada fila y cada columna tenga un número *par* de cartas oscuras.
cards-find = No mires mientras la otra persona voltea una carta. Estará donde se cruzan la *fila impar* y la *columna impar*.
cards-described = Cuatro tiras de nueve cartas, cada una con una mitad oscura y una mitad clara
