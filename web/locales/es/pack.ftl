headline = El material de «{ $title }»
pupils = ¿Cuántos estudiantes?
total = Son *{ $count } páginas*. Imprime por un solo lado, en A4 o carta y en blanco y negro.
copies = { $name } *× { $count }*
plan = Plan ({ $number } de 3)
key = Respuestas
mat = Tapete
sheet = Hoja
slips = Tickets de salida
cards = Tarjetas de A a D
reading-note = Una flecha marca lo que aparece al avanzar. Las letras correctas valen mientras no cambies la posición de la diapositiva.
right-letters = Las letras correctas de las diapositivas
support = Apoyo
stretch = Ampliación
fold-method = Deja esta parte doblada hasta que se muestre el método.
fold-hints = *Pistas.* Dóblalas hacia atrás hasta que necesites una.
fold-card = Dobla por las dos líneas para mostrar una sola letra.
bundles = Cada fila es un montón. Sepáralo en paquetes de 4, 2 y 1, sin repetir tamaño.
block = Coloca 16 monedas. Luego llena la fila y la columna tras las líneas gruesas, para que cada línea sea par.
added = Paridad
barcodes = Escriban los 12 primeros dígitos de un código en una tabla y calculen su dígito de control. Luego prueben un cambio en la tabla siguiente.
digit = Dígito
weight = Peso
product = Resultado
sum = Total
strip = *Un montón.* Cada fila es un juego, con las cantidades que puedes quitar. Marca los montones que pierden.
grids = *Nim.* Cada casilla es un par de montones, A y B. Marca las derrotas para cada tamaño de C.
turtles = *Tortugas.* Pon una moneda en cada casilla, y voltéala para levantar o tumbar la tortuga.
values = *Valores.* Escribe el valor de cada montón, si puedes quitar estas cantidades.
losing-rows = *Filas perdedoras.* Escribe los números de las tortugas que están de pie en cada una.
cube = Tres monedas: cada línea es un volteo. Escribe una llave en cada caja.
row-change = Volteo
odd-columns = { $sum ->
    [0] Ninguna columna es impar, así que la suma nim es 0.
    [1] Solo una columna es impar, así que la suma nim es { $sum }.
   *[other] Suma las columnas impares para obtener la suma nim: { $sum }.
}
leave = El montón { $pile } tiene el mayor paquete impar. Deja { $count } en él y todas las columnas serán pares.
