name = La botella envenenada
about = Diez tiras reactivas encuentran una botella entre mil.

plan-headline = ¿Bastan 3 tiras para hallar el veneno?
plan-rule = Una botella tiene veneno. Una sola gota suya oscurece una tira. Tienes *una sola prueba*.
how-to-plan = *Toca una gota* para echarla en la tira. Da a cada botella su propio patrón.
confused = *✕ Todavía no.* ¿Es la botella *{ $first }* o la *{ $second }*? { $strips ->
    [0] Ninguna de las dos oscurece una tira.
   *[other] Las dos oscurecen las mismas tiras.
}
plan-works = *✓ ¡Funciona!* No hay dos botellas que oscurezcan las mismas tiras. Toca una para verlo.
tried = Supón que la botella *{ $bottle }* tiene veneno. { $strips ->
    [0] No está en ninguna tira, así que ninguna se oscurece.
   *[other] Se oscurece cada tira con una gota suya.
}
the-groups = La botella { $bottle } gotea en { $sum }. Las tiras de cada botella suman su número, como en [binario](#binary).

which-bottle = ¿Cuál de las { $count } botellas tiene veneno?
is-poisoned = La botella { $bottle } está envenenada
read-rule = La botella { $bottle } gotea en { $groups }. Cada botella gotea en las tiras que *suman su número*.
ask-few = El veneno oscurece las tiras. *Toca la botella* que gotea solo en las oscuras.
ask-many = El veneno oscurece las tiras. Las botellas van del 0 al { $last }. ¿Cuál fue?
strips-say = { $groups ->
    [0] Ninguna tira cambió, y solo la botella { $sum } no está en ninguna.
    [1] La tira { $groups } cambió de color, así que la botella es la { $sum }.
   *[other] Las tiras { $groups } cambiaron de color, así que la botella es { $sum }.
}
would-change = { $groups ->
    [0] La botella { $bottle } no habría cambiado ninguna tira.
    [1] La botella { $bottle } habría cambiado la tira { $groups }.
   *[other] La botella { $bottle } habría cambiado las tiras { $groups }.
}
add-them = Suma las tiras oscuras.
not-a-bottle = { $found } no es el número de una botella. Escribe un número entero del 0 al { $last }.

strips-needed = Tiras necesarias
why-so-many = Cada tira duplica el número de resultados posibles, así que con { $strips } hay { $patterns }. Con una tira menos no se podrían distinguir { $count } botellas.

bottle-number = Botella { $bottle }
drop = Una gota de la botella { $bottle } en la tira { $name }
strip-result = { $is-positive ->
    [yes] La tira { $name } se ha oscurecido.
   *[no] La tira { $name } no ha cambiado.
}
test = Probar mi plan
poison-one = Prueba nuestro plan
poison-another = Envenenar otra
try-with = Probar con { $count } botellas
bottle = Botella
or-type = O escríbela
bottles = Botellas
part = Parte
plan = Hacer un plan
read = Leer las tiras
