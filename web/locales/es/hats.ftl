name = La fila de sombreros
about = Una sola señal de par o impar salva a todos los demás.
your-colour = ¿De qué color es tu sombrero?
what-do-you-call = Estás al final de la fila. ¿Qué dices?
puzzle = Cada persona ve solo los sombreros que tiene *delante*. Empezando por atrás, cada una dice el color de su propio sombrero.
score = { $right ->
    [one] { $right } de { $count } acertó su color
   *[other] { $right } de { $count } acertaron su color
}
rule = La regla: cuenta *las veces que dijeron «oscuro»* detrás de ti y los *sombreros oscuros* de delante. Si el total es impar, di «oscuro».

plan-for-first = Nuestro plan necesita que envíes una señal. Di *«oscuro»* si ves un número *impar* de sombreros oscuros, y *«claro»* si ves un número par.
plan-for-second = Tenemos un plan. La persona 1 dice *«oscuro»* si ve un número *impar* de sombreros oscuros, y *«claro»* si ve un número par. Podía ver el tuyo. ¿De qué color tiene que ser?
plan = La persona 1 dijo *«oscuro»* si veía un número *impar* de sombreros oscuros, o *«claro»* si veía un número par. Las siguientes han deducido el color de su sombrero. ¿Puedes tú?
hint = Cuenta las veces que dijeron «oscuro» detrás de ti: *{ $heard }*. Cuenta los sombreros oscuros de delante: *{ $seen }*. Si el total es impar, di «oscuro».

why-first = { $is-dark ->
    [yes] El número de sombreros oscuros a la vista es { $seen }, que es impar, así que la señal es *«oscuro»*.
   *[no] El número de sombreros oscuros a la vista es { $seen }, que es par, así que la señal es *«claro»*.
}
why = { $is-dark ->
    [yes] Los «oscuro» oídos y los sombreros oscuros suman { $heard } + { $seen } = { $total }. Es impar, así que hay que decir *«oscuro»*.
   *[no] Los «oscuro» oídos y los sombreros oscuros suman { $heard } + { $seen } = { $total }. Es par, así que hay que decir *«claro»*.
}
misled = Razonaste bien, pero la persona de detrás se equivocó.
only-the-first = La persona 1 acierta solo la mitad de las veces. Las demás aciertan seguro, a menos que alguien se equivoque.
only-a-signal = La primera respuesta es solo una señal, así que puede no coincidir con el sombrero de quien la da.
first-slips = Una señal equivocada solo confunde a la persona 2. Las demás vuelven a acertar.
one-slips = Un despiste hace fallar a esa persona y a la siguiente. Las demás vuelven a acertar.
last-slips = El despiste de la última persona no confunde a nadie más.

dark = Oscuro
light = Claro
you = Tú
facing = Todos miran hacia aquí →
spoken = { $is-you ->
    [yes] Eres la persona { $place }.
   *[no] Persona { $place }.
} { $hat ->
    [dark] El sombrero es oscuro.
    [light] El sombrero es claro.
   *[none] No puedes ver el sombrero.
} { $call ->
    [dark] La respuesta fue «oscuro».
    [light] La respuesta fue «claro».
   *[none] Todavía no hay respuesta.
}
debrief = Cómo se llegó a cada respuesta
who = Persona
heard = «Oscuro» oídos
seen = Oscuros vistos
total = Total
calls = Dice
slipped = *{ $colour }* (despiste)

new-line = Ponerse en otra fila
who-slips = ¿Quién se despista?
nobody = Nadie
person = Persona { $place }
people = Personas
