how-to-guess = Cuenta los unos de cada [grupo de paridad](#group). Suma los grupos impares y toca esa casilla.
hint-counts = La tabla cuenta los unos de cada grupo, antes de tu volteo. ¿Qué grupos son impares?
the-secret = Cuenta los unos de cada [grupo de paridad](#group). { $groups ->
    [0] Ninguno es impar, así que el tablero dice { $sum }.
    [1] Solo el grupo { $groups } es impar, así que el tablero dice { $sum }.
   *[other] Los grupos { $groups } son impares, así que el tablero dice { $sum }.
}
