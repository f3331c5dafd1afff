name = Dígitos y sumas de control
about = Engaña al código de barras de un libro.
check-digit = Dígito de control
    .about = La última cifra de un código de barras o del número de un libro. Se calcula con las demás, así que una cifra equivocada se nota.
checksum = Suma de control
    .about = Suma los bytes y resta 256 todas las veces que puedas. Quien los recibe hace lo mismo y compara.
type-a-book = Escribe el número de un libro
tap-a-digit = Luego intenta engañar a su [dígito de control](#check-digit). *Toca una cifra* para cambiarla, o *las flechas* para intercambiar dos.
fool-the-sum = ¿Puedes engañar a la suma?
tap-a-byte = La [suma de control](#checksum) se envía tras los bytes. *Toca un byte* para cambiarlo, o *las flechas* para intercambiar dos.
find-the-digit = Calcula el dígito de control
test-the-digit = Comprueba este número
find-the-sum = Calcula la suma de control
rule = { $kind ->
    [ean13] Multiplica cada cifra por su peso y suma. El [dígito de control](#check-digit) completa el total hasta un múltiplo de 10.
    [isbn10] Multiplica cada cifra por su peso y suma. El [dígito de control](#check-digit) completa el total hasta un múltiplo de 11.
   *[sum] Suma los bytes. La [suma de control](#checksum) es lo que queda tras restar 256 todas las veces posibles.
}
kind = Tipo de control
ean = EAN-13
isbn = ISBN-10
sum = Suma de bytes
number = El número
bytes = Bytes, de 0 a 255
barcode = Código de barras { $number }
own-barcode = Su código lleva 978 y otro dígito de control.
as-bits = Los bytes, en bits
place-value = Posición { $place }: { $value }
check-value = { $name }: { $value }
swap = { $outcome ->
    [caught] Intercambia las posiciones { $first } y { $second }. Este intercambio se detecta.
    [missed] Intercambia las posiciones { $first } y { $second }. Este intercambio no se detecta.
   *[untried] Intercambia las posiciones { $first } y { $second }.
}
total = Total
go-up = Sube hasta un múltiplo de { $modulus }.
take-away = Resta { $modulus } mientras puedas.
matches = ✓ Coincide
no-match = ✕ No coincide
like-parity = Un [bit de paridad](#parity-bit) es una rueda de 2 posiciones. Esta tiene { $modulus }.
add-up = Sumar
finish = Terminar
put-back = Restaurar
new-number = Otro número
new-bytes = Otros bytes
keep-typing = Sigue escribiendo. Omite la última cifra y yo la calcularé.
try-first = Inténtalo primero en papel. Luego sumaré yo.
how-far = El total es { $total }. ¿Cuánto falta para un múltiplo de { $modulus }?
what-is-left = El total es { $total }. ¿Qué queda si restas { $modulus } mientras puedas?
found-digit = El total es { $total }, así que el dígito de control es *{ $needed }*.
found-sum = El total es { $total }, así que la suma de control es *{ $needed }*.
ten = La X vale diez.
took-it-as-missing = Si también escribiste el último dígito, te falta otro.
agrees = A mí también me da *{ $needed }*, así que todo parece bien.
fool-me = ¡Intenta engañarme!
wrong-number = *Algo falla.* Me da { $needed }, no { $last }. No puedo saber qué cifra está mal.
passes-now = Ahora coincide. Pero otros cambios también servirían, así que quizá no sea el número real.
caught = *¡Te pillé!* Me da { $needed }, no { $last }.
one-change = Un solo cambio nunca se me escapa. Prueba con dos, o con un intercambio.
make-them-cancel = ¿Puedes hacer que tus cambios se compensen?
swaps-left = { $count ->
    [one] Queda { $count } intercambio por probar.
   *[other] Quedan { $count } intercambios por probar.
}
never-missed = Un ISBN-10 detecta todos los intercambios, en cualquier libro.
starred = Ya probaste todos. Se me escaparon los de la estrella.
none-missed = Detecto todos estos intercambios. ¡Prueba otro número!
fooled = *✓ Me engañaste.*
cancel-out = Tus cambios se compensan.
any-order = Los bytes suman lo mismo en cualquier orden.
five-apart = No noto el intercambio de cifras vecinas que difieren en 5, como { $first } y { $second }.
no-digits = No hay cifras. Escribe el número que está junto al código de barras.
not-a-digit = { $found } no es una cifra.
has-commas = El número de un libro no lleva comas ni puntos y comas. Para una lista de bytes, elige «{ sum }».
misplaced-ten = La X solo puede ser la última de las diez cifras de un ISBN-10.
rounded = Una hoja de cálculo redondeó { $found } y se perdieron cifras. Cópialas del libro.
counted = { $count ->
    [one] Hay { $count } cifra.
   *[other] Hay { $count } cifras.
}
lengths = { $kind ->
    [ean13] Un EAN-13 tiene 13, o 12 sin su dígito de control.
    [isbn10] Un ISBN-10 tiene 10, o 9 sin su dígito de control.
   *[either] El número de un libro tiene 13 o 10, o una menos sin su dígito de control.
}
byte-range = Un byte es un número entero de 0 a 255.
no-bytes = No hay bytes. { byte-range }
not-a-byte = { $found } no es un byte. { byte-range }
negative = { $found } es negativo. { byte-range }
too-large = { $found } es demasiado grande. { byte-range }
unclear-comma = ¿{ $found } es un número o son dos? Escribe números enteros, con un espacio tras cada coma.
missing-byte = Falta el byte { $place }. Escríbelo o quita la coma que sobra.
too-many-bytes = Son { $count } bytes. El máximo es { $limit }.
