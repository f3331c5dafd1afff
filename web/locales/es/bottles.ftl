name = La botella envenenada
about = Diez tiras reactivas encuentran una botella entre mil.

plan-headline = Ocho botellas, tres tiras
plan-rule = Una de las botellas, de la 0 a la 7, está envenenada. Una tira cambia de color si *alguna* de sus gotas tiene veneno. Tienes *una sola prueba*, con las tres tiras a la vez.
how-to-plan = Cada columna es una botella. Elige una celda para poner una gota de esa botella en esa tira.
confused = *✕ Todavía no.* Tu plan no distingue la botella *{ $first }* de la botella *{ $second }*. { $strips ->
    [0] Ninguna de las dos está en una tira, y solo se puede dejar fuera una botella.
   *[other] Están exactamente en las mismas tiras.
}
plan-works = *✓ ¡Funciona!* Cada botella tiene su propia combinación de tiras, así que el resultado siempre señala una sola botella.
the-groups = Dale a cada tira un *grupo*, como en el tablero de ajedrez. Así, las tiras de una botella suman su número.

which-bottle = ¿Cuál de las { $count } botellas es?
is-poisoned = La botella { $bottle } está envenenada
read-rule = Las botellas están numeradas del 0 al { $last }. De cada una se puso una gota en las tiras que *suman su número*. Las tiras oscuras han cambiado de color.
an-easy-plan = Muchos planes funcionan. Yo usé uno fácil de leer: cada tira es uno de los *grupos* del tablero de ajedrez.
strips-spell = { $groups ->
    [0] Ninguna tira cambió, y solo la botella { $sum } no está en ninguna.
    [1] La tira { $groups } cambió de color, así que la botella es la { $sum }.
   *[other] Las tiras { $groups } cambiaron de color, así que la botella es { $sum }.
}
would-change = { $groups ->
    [0] La botella { $bottle } no habría cambiado ninguna tira.
    [1] La botella { $bottle } habría cambiado la tira { $groups }.
   *[other] La botella { $bottle } habría cambiado las tiras { $groups }.
}
add-them = Suma los valores de las tiras oscuras.
not-a-bottle = { $found } no es el número de una botella. Escribe un número entero del 0 al { $last }.

strips-needed = Tiras necesarias
why-so-many = Cada tira duplica el número de resultados posibles, así que con { $strips } hay { $patterns }. Con una tira menos no se podrían distinguir { $count } botellas.

strip = Tira { $name }
bottle-number = Botella { $bottle }
strip-result = { $is-positive ->
    [yes] La tira { $group } ha cambiado de color.
   *[no] La tira { $group } no ha cambiado.
}
test = Probar mi plan
poison-one = Envenenar una
poison-another = Envenenar otra
try-with = Probar con { $count } botellas
bottle = Botella
bottles = Botellas
plan = Planear
read = Leer
