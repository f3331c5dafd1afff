row-heads = Unos
reminder = Solo cuentan los unos. El grupo de paridad 2 son las filas o columnas marcadas con un 2. Escribe 1 si un grupo es impar y 0 si es par.
board-described = { $squares } casillas. Unos en: { $heads }
