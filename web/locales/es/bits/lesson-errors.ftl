step-block =
    .part-1 = Este es el secreto. Pongan 16 monedas, 4 por 4. Añadan una fila y una columna para que *cada línea* tenga un número par de unos.
