ask = Pregun{ "\u00AD" }tar
hide = Ocultar letras
reveal = Revelar
another = Otra parecida
square = Casilla { $square }
take = Quitar { $count } de { $pile }
place = Fila { $row }, columna { $column }
hands = Manos para la { $letter }
add-a-hand = Añadir una mano.
spoken = { $is-marked ->
    [yes] { $letter }: { $answer }. { $verdict }.
   *[no] { $letter }: { $answer }.
}
right = ✓ Correcto
keys-coin = La moneda de la llave
boards-number = El número del tablero
added = Sumó los números
from-one = Numeró las casillas desde 1
swapped = Confundió fila y columna
from-right = Contó desde la derecha
from-zero = Contó desde 0
backwards = Leyó la tabla al revés
miscounted = Contó mal el grupo { $group }
slip-in = Falló en la columna del { $group }
one-line = Revisó solo una línea
one-vote = Leyó mal una votación
other-parity = Usó la otra paridad
misjudged = Juzgó mal los montones
leaves-odd = Deja sin pareja: { $groups }
punished = El rival quita { $count } de { $pile } y gana
last-token = Quita la última ficha
is-right = La letra correcta es la *{ $letter }*.
count-them = Para contar manos, toca una letra o escribe a su lado. Es opcional.
score = Aciertos: { $right } de { $total }.
commonest = La letra errónea más común es la { $letter } ({ $verdict }).
move-on = *Sigue adelante.*
try-another = *Revélala y prueba otra parecida.*
talk-it-through = *Coméntenlo antes de seguir.*
