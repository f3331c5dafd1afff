how-to-guess = Cuenta los unos de cada grupo. Suma los grupos que sean impares y elige esa casilla.
hint-counts = La tabla cuenta los unos de cada grupo, antes de tu volteo. ¿Qué grupos son impares?
the-secret = Las barras marcan *grupos* de casillas. El adivino suma los que tienen un número impar de unos. { $groups ->
    [0] Aquí no hay ninguno, lo que da { $sum }.
    [1] Aquí es el grupo { $groups }: { $sum }.
   *[other] Aquí son los grupos { $groups }: { $sum }.
}
