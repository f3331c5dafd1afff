step-build =
    .expect = Cualquier tablero que diga { $key }. El más simple tiene un solo 1, en esa casilla.
