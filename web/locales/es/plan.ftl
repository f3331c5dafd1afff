topics = *Temas:* { $topics }.
minutes = { $minutes } min
other-name = *Otro nombre.* Estas lecciones llaman «el número del tablero» a la suma de sus grupos de paridad impares. Algunos libros lo llaman suma de control.
