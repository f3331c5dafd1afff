name = Quita 1, 2 o 3
    .about = Limita lo que se puede quitar en una jugada.

allowed = Quita *{ $amounts }* de un solo montón.
last-move-wins = Quien hace la última jugada *gana*.
last-move-loses = Quien hace la última jugada *pierde*.
how-to-move = *Elige una ficha numerada* para quitar esa cantidad.
how-many = ¿*Cuántas* vas a quitar?
not-allowed = En cada jugada hay que quitar { $amounts }.
unsolved = Con cantidades limitadas, «la última ficha pierde» solo se ofrece para un montón. Con varios montones, los valores no dicen quién gana.
tokens-left = Quedan fichas, pero no alcanzan para ninguna jugada.
several-piles = Varios montones

may-take = Se puede quitar
set = Fijar
help = Hasta 12 cantidades, como 1, 3, 4 o 1-3. Déjalo vacío para permitir cualquier cantidad.
preset = { $setting }, quitar { $amounts }
try-next = { $count ->
    [one] Probar quitando { $amounts }
   *[other] Probar con { $count } montones, quitando { $amounts }
}
none-given = No se indicó ninguna cantidad.
unreadable = { $found } no es una cantidad. Usa números enteros del 1 al { $limit }, como 1, 3, 4 o 1-3.
too-many = Son { $count } cantidades. Puede haber como máximo { $limit }.

values = Valores
what-worth = ¿Cuánto vale cada montón?
about-values = Un montón con [valor de Grundy](#grundy-value) 2 se juega como un montón de Nim de 2. La tira de valores muestra por qué.
about-losing = Con un solo montón, avanza desde el más pequeño para encontrar los montones que pierden.
value-row = Valor de { $size }
unbalanced = Los valores de los montones tienen [suma nim](#nim-sum) *{ $nim-sum }*. Para ganar, déjala en 0.
balanced = Los valores de los montones tienen [suma nim](#nim-sum) *0*. Cualquier jugada la cambia, y entonces el rival puede ganar.
lone-verdict = { $wins ->
    [yes] Desde { $size }, alguna jugada le deja al rival un montón *perdedor*.
   *[no] Un montón de { $size } es *perdedor*: cualquier jugada le deja al rival uno ganador.
}
losing-piles = { $piles ->
    [0] Ningún montón más pequeño es perdedor.
    [1] Hay un montón más pequeño que es perdedor: *{ $piles }*.
   *[other] Entre los montones más pequeños que son perdedores están *{ $piles }*.
}
lone-wins = Un montón es perdedor si todas sus jugadas dejan uno ganador. Avanza desde 0.
work-upwards = Si no te queda ninguna jugada, has ganado. Un montón es perdedor si todas sus jugadas dejan uno ganador.
lone-move = { $wins ->
    [yes] *Quita { $count }* para dejar un montón de { $left }, que es perdedor.
   *[no] Por ejemplo, quitar { $count } deja un montón de { $left }, con el que gana el rival.
}
aim = La suma nim es { $nim-sum }. Para dejarla en 0, el valor del montón { $pile } debe pasar de { $value } a { $value } XOR { $nim-sum } = *{ $next }*.
reach-it = *Quita { $count }* para dejar un montón de { $left }, cuyo valor es { $next }. { $rises ->
    [yes] Eso aumenta el valor, pero sirve igual.
   *[no] Un montón siempre puede llegar a cualquier valor menor.
}
value-must-change = Ninguna jugada deja un montón con el valor que tenía. Así que alguna columna tiene que volverse impar.
for-example = Por ejemplo, quitar { $count } del montón { $pile } cambia su valor de { $value } a { $next }.

strip = Tira de valores
build-them = Calcula el [valor de Grundy](#grundy-value) de cada montón a partir de los más pequeños.
strip-key = El tamaño de cada montón, encima de su valor.
has-value = Un montón de { $size } tiene valor { $value }.
no-value-yet = Un montón de { $size } todavía no tiene valor.
definition = Si tus jugadas llegan a los valores 0, 1 y 3, el primer número que falta es el 2. Ese montón vale 2.
which-value = { $piles ->
    [0] Un montón de *{ $size }* no tiene jugadas, así que faltan todos los números. ¿Cuál es su valor?
    [1] Un montón de *{ $size }* puede pasar a { $piles }, cuyo valor es *{ $values }*. ¿Cuál es el primer número que falta?
   *[other] Un montón de *{ $size }* puede pasar a { $piles }, cuyos valores son *{ $values }*. ¿Cuál es el primer número que falta?
}
not-missing = El { $value } no falta: un montón de { $left } tiene ese valor.
not-smallest = El { $value } falta, pero también falta un número menor.
repeats = { $size ->
    [0] Los valores *se repiten cada { $length }*, para siempre.
   *[other] A partir del montón de { $size }, los valores *se repiten cada { $length }*, para siempre.
}
own-value = Sin límite, el valor de un montón es simplemente su tamaño.
zero-loses = Un único montón de valor 0 pierde. Con varios montones, los valores sustituyen a los tamaños.
values-are-for-last-wins = Estos valores son para el juego en el que la última jugada gana.
to-table = Ponerlos en la tabla
fill-in = Completar el resto
find-the-pattern = Colorear un diagrama de quién gana y quién pierde
