name = Español
locale = es
direction = ltr

heads-mark = C
tails-mark = X
heads-words = cara, caras
tails-words = cruz, cruces, sello, sellos
