heads = Uno
    .about = Una moneda rellena de color, que muestra 1.
tails = Cero
    .about = Una moneda sin relleno, que muestra 0.
group =
    .about = La mitad del tablero. El grupo { $group } está iluminado, y su número de unos es { $heads }. Solo importa si es par o impar.
