row-heads = Unos
reminder = Solo cuentan los unos. Las barras numeradas muestran los grupos: el grupo 2 lo forman todas las filas o columnas con una barra marcada con un 2.
board-described = { $squares } casillas. Unos en: { $heads }
