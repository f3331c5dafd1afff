heads = N.º de unos
