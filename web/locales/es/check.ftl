topic-digit = Dígito de control
topic-sum = Suma de control

rule-barcode = Multiplica los dígitos por 1, 3, 1, 3… desde la izquierda y suma. El dígito de control es lo mínimo que falta para un *múltiplo de 10*.
rule-isbn = Multiplica los dígitos por 10, 9, 8… desde la izquierda y suma. El dígito de control es lo mínimo que falta para un *múltiplo de 11*. Diez se escribe X.
rule-sum = Suma los bytes y divide el total entre *256*. La suma de control es el *resto*.
ask-barcode = ¿Cuál es el dígito de control de este código de barras?
ask-isbn = ¿Cuál es el dígito de control de este ISBN?
ask-sum = ¿Cuál es la suma de control de estos bytes?

digits = Dígitos
bytes = Bytes
weights = Pesos
products = Productos
row-total = Total
product-box = Producto { $place }

how-barcode = Usa las casillas para tus cuentas. Luego escribe el dígito de control.
how-isbn = Escribe el dígito de control. Para X, puedes escribir 10.
how-sum = La suma de control se envía tras los bytes. Escríbela como un número normal.
not-a-digit = { $found } no es un dígito del 0 al 9 ni una X.

add-products = Multiplica y suma: { $sum }.
top-up = { $check ->
    [0] Ya es múltiplo de { $modulus }, así que suma 0.
   *[other] { $sum }, que es múltiplo de { $modulus }.
}
ten-is-x = Diez se escribe X.
add-bytes = Suma los bytes: { $sum }.
divide = { $sum }, así que el resto es { $check }.

nudge-barcode = Multiplica cada dígito por el peso de abajo y suma. Luego cuenta hasta 10, 20, 30 o la decena que toque.
nudge-isbn = Multiplica cada dígito por el peso de abajo y suma. Luego cuenta hasta un número de la tabla del 11.
nudge-sum = Suma todos los bytes. Luego resta 256 una y otra vez, hasta que quede menos de 256.

total = *Ese es el total.* El dígito de control es lo que debes sumarle.
    .of-bytes = *Ese es el total.* No cabe en un byte, así que divídelo entre 256 y quédate con el resto.
    .name = Dar el total
remainder = *Ese es el resto.* Cuenta desde el total hasta el siguiente múltiplo.
    .name = Dar el resto
weights-reversed = *Eso sale con los pesos al revés.* Empiézalos por la izquierda.
    .name = Pesos al revés
no-weights = *Eso sale al sumar los dígitos sin más.* Multiplica antes cada uno por su peso.
    .name = Sin pesos
not-zero = *El total ya es un múltiplo.* ¿Qué es lo mínimo que puedes sumar?
    .name = Escribir 10 u 11 por 0
multiple-of-ten = *Eso da un múltiplo de 10.* Este ISBN necesita un múltiplo de 11.
    .name = Usar 10 en vez de 11
wrong-divisor = *Eso sale al dividir entre 255.* Un byte tiene 256 valores, contando el 0, así que divide entre 256.
    .name = Dividir entre 255
quotient = *Esas son las veces que cabe 256.* La suma de control es lo que sobra.
    .name = Dar el cociente
shortfall = *Eso es lo que falta para el siguiente múltiplo de 256.* La suma de control es lo que sobra.
    .name = Contar hasta un múltiplo
xored = *Ese es el XOR de los bytes.* Súmalos de la forma normal, con llevadas.
    .name = Usar XOR
subtracted-once = *Restaste 256 solo una vez.* Sigue hasta que quede menos de 256.
    .name = Restar 256 solo una vez
several-fit = Busca uno de estos fallos: { $mistakes }.
slip-in-adding = Un fallo al sumar
