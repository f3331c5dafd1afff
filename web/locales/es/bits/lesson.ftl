count-again = Cuenten los unos del *grupo { $group }*, el iluminado. ¿Es un número par o impar?
