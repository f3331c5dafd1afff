face = { $is-heads ->
    [yes] cara
   *[no] cruz
}
square = Casilla { $square }, { face }
labelled-square = Casilla { $square }, { $label }, { face }
with-detail = { $description }, { $detail }
head-number = cara número { $place }
in-groups = { $groups ->
    [0] en ningún grupo
    [1] en el grupo { $groups }
   *[other] en los grupos { $groups }
}
lit = iluminada
no-coin = Sin moneda
stepping = Tablero. La tecla G lleva a la siguiente casilla del grupo { $group }

key = llave
flip = voltea
turned = girada
guesser = adivino
current = ahora
guess = ¿aquí?
answer = ¿aquí?
right = bien
wrong = mal
check = control
error = error
repaired = reparada

pointed = { $groups ->
    [0] La casilla *{ $square }* es *{ $binary }*: no cambia ningún grupo.
    [1] La casilla *{ $square }* es *{ $binary }*: cambia el grupo { $groups }.
   *[other] La casilla *{ $square }* es *{ $binary }*: cambia los grupos { $groups }.
}

counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
}
group-count = El grupo { $group } es la mitad iluminada del tablero. Tiene *{ counted-heads }*. { $is-odd ->
    [yes] Es un número *impar*, así que su dígito es *1*.
   *[no] Es un número *par*, así que su dígito es *0*.
}
board-says = { $groups ->
    [0] Ningún grupo es impar, así que el tablero dice { $sum }.
    [1] Solo el grupo { $groups } es impar, así que el tablero dice { $sum }.
   *[other] Los grupos { $groups } son impares, así que el tablero dice { $sum }.
}
run = { $first } a { $last }
group-squares = { $count ->
    [one] El grupo { $group } es la casilla { $squares }.
   *[other] El grupo { $group } lo forman las casillas { $squares }.
}
