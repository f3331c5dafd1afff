name = La fila de sombreros
about = Una sola señal de par o impar salva a todos los demás.
your-colour = ¿De qué color es tu sombrero?
what-do-you-call = Estás al final de la fila. ¿Qué dices?
puzzle = Cada sombrero es oscuro o claro, y nadie ve el suyo. Se adivina por turnos, desde atrás.
score = { $right ->
    [one] { $right } de { $count } acertó su color
   *[other] { $right } de { $count } acertaron su color
}
rule = Suma los *«oscuro»* que oyes detrás y los *sombreros oscuros* de delante. Si el total es [impar](#odd), di «oscuro».
ask-guess = *No tenemos plan*, así que todos adivinan. ¿Tú qué dices?
lucky = *✓ ¡Qué suerte!*
unlucky = *✕ Mala suerte.*
offer = Adivinando se acierta solo la mitad de las veces. Conozco un plan que salva a todos después de la persona 1.

plan = El plan: la persona 1 cuenta los sombreros oscuros y dice *«oscuro»* si es [impar](#odd) o *«claro»* si es [par](#even).
ask-first = No puedes saber tu color, pero puedes enviar una señal. Cuenta los sombreros oscuros.
signal = { $is-dark ->
    [yes] La persona 1 dijo *«oscuro»*, o sea, *impar*.
   *[no] La persona 1 dijo *«claro»*, o sea, *par*.
}
ask-second = También contó tu sombrero. ¿De qué color tiene que ser?
ask-later = Cada respuesta posterior te revela otro sombrero. ¿Cómo es el tuyo?
hint = «Oscuro» oídos detrás: *{ $heard }*. Sombreros oscuros delante: *{ $seen }*. Si el total es impar, di «oscuro».

why-first = { $is-dark ->
    [yes] El número de sombreros oscuros a la vista es { $seen }, que es impar, así que la señal es *«oscuro»*.
   *[no] El número de sombreros oscuros a la vista es { $seen }, que es par, así que la señal es *«claro»*.
}
why = { $is-dark ->
    [yes] Oscuros oídos y vistos: { $heard } + { $seen } = { $total }. Es impar, así que di *«oscuro»*.
   *[no] Oscuros oídos y vistos: { $heard } + { $seen } = { $total }. Es par, así que di *«claro»*.
}
misled = Razonaste bien, pero la persona de detrás se equivocó.
only-the-first = La persona 1 acierta solo la mitad de las veces. Las demás aciertan seguro, a menos que alguien se equivoque.
only-a-signal = La persona 1 solo da una señal, y puede fallar.
first-slips = Una señal equivocada solo confunde a la persona 2.
one-slips = Un despiste confunde también a la persona siguiente, pero a nadie más.
last-slips = El despiste de la última persona no confunde a nadie más.

dark = Oscuro
light = Claro
you = Tú
behind = Detrás: oyes lo que dicen
in-front = Delante: ves sus sombreros
sums = «Oscuro» oídos + sombreros oscuros vistos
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
slipped = fallo

new-line = Otra fila
try-plan = Probar un plan
guess-again = Adivinar otra vez
everyone = La fila
guesses = Adivina
has-plan = Tiene un plan
who-slips = ¿Quién se despista?
nobody = Nadie
person = Persona { $place }
people = Personas
