name = Українська
locale = uk
direction = ltr

heads-mark = Г
tails-mark = Р
heads-words = герб, герби, орел
tails-words = решка, решки, цифра, число
