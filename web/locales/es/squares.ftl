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
current = ahora
guess = ¿aquí?
answer = ¿aquí?
right = bien
wrong = mal
check = control
error = error
repaired = reparada

point = Señala cualquier casilla para ver en qué grupos está.
pointed = { $groups ->
    [0] La casilla *{ $square }* es *{ $binary }*: no invierte ningún grupo.
    [1] La casilla *{ $square }* es *{ $binary }*: invierte el grupo { $groups }.
   *[other] La casilla *{ $square }* es *{ $binary }*: invierte los grupos { $groups }.
}

counted-heads = { $heads ->
    [one] { $heads } cara
   *[other] { $heads } caras
}
group-count = El grupo { $group } es la mitad iluminada del tablero. Tiene *{ counted-heads }*. { $is-odd ->
    [yes] Es un número *impar*, así que su dígito es *1*.
   *[no] Es un número *par*, así que su dígito es *0*.
}
spelling = { $groups ->
    [0] Todos los grupos tienen un número par de caras, así que la suma de control es { $sum }.
    [1] Solo el grupo { $groups } tiene un número impar de caras, así que la suma de control es { $sum }.
   *[other] Los grupos { $groups } tienen un número impar de caras, así que la suma de control es { $sum }.
}
run = { $first } a { $last }
group-squares = { $count ->
    [one] El grupo { $group } es la casilla { $squares }.
   *[other] El grupo { $group } lo forman las casillas { $squares }.
}
