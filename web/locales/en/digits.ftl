### Check digits and sums. The rabbit works out the check.
###
### $kind (Choice): ean13, isbn10 or sum
### $total (Number): the digits times their weights, or the bytes, added up
### $modulus (Number): 10, 11 or 256
### $needed (Text): the check digit or checksum that the rabbit works out
### $last (Text): the one that the number ends in
### $value (Text): a digit or a byte
### $name (Text): "Check digit" or "Checksum"
### $number (Text): a barcode's 13 digits
### $place (Number): a place in the row, from 1
### $first (Number): a digit or a place
### $second (Number): the next one
### $outcome (Choice): untried, caught or missed
### $count (Number): how many swaps, digits or bytes there are
### $limit (Number): the most that is allowed
### $found (Text): part of the user's text, in quotation marks

name = Check digits and sums
about = Fool the barcode on any book.
check-digit = Check digit
    .about = The last digit of a barcode or a book’s number. It is worked out from the others, so a wrong digit shows.
checksum = Checksum
    .about = Add up the bytes, and take away 256 as often as you can. The receiver does the same, and compares.

## Headings

type-a-book = Type the number on any book
tap-a-digit = Then try to fool its [check digit](#check-digit). *Tap a digit* to change it, or *the arrows* to swap two.
fool-the-sum = Can you fool the checksum?
tap-a-byte = The [checksum](#checksum) is sent after the bytes. *Tap a byte* to change it, or *the arrows* to swap two.
find-the-digit = Work out the check digit
test-the-digit = Test this book’s number
find-the-sum = Work out the checksum
rule = { $kind ->
    [ean13] Multiply each digit by its weight, and add. The [check digit](#check-digit) takes the total up to a multiple of 10.
    [isbn10] Multiply each digit by its weight, and add. The [check digit](#check-digit) takes the total up to a multiple of 11.
   *[sum] Add up the bytes. The [checksum](#checksum) is what is left when you have taken away every 256.
}

## The picture

kind = Kind of check
ean = EAN-13
isbn = ISBN-10
sum = Sum of bytes
number = The number
bytes = Bytes, from 0 to 255
barcode = Barcode { $number }
own-barcode = Its barcode adds 978 and a new check digit.
as-bits = The bytes, as bits
place-value = Place { $place }: { $value }
check-value = { $name }: { $value }
swap = { $outcome ->
    [caught] Swap places { $first } and { $second }. This swap is caught.
    [missed] Swap places { $first } and { $second }. This swap is missed.
   *[untried] Swap places { $first } and { $second }.
}
total = Total
go-up = Go up to a multiple of { $modulus }.
take-away = Take away every { $modulus }.
matches = ✓ It matches
no-match = ✕ No match
like-parity = A [parity bit](#parity-bit) is a dial with 2 places. This one has { $modulus }.

## Buttons

add-up = Add them up
finish = Finish it
put-back = Put it back
new-number = New number
new-bytes = New bytes

## Replies

keep-typing = Keep typing. Leave out the last digit, and I will work it out.
try-first = Try it on paper first. Then I will add them up.
how-far = The total is { $total }. How far is it up to a multiple of { $modulus }?
what-is-left = The total is { $total }. What is left when you take away every { $modulus }?
found-digit = The total is { $total }, so the check digit is *{ $needed }*.
found-sum = The total is { $total }, so the checksum is *{ $needed }*.
ten = X stands for ten.
took-it-as-missing = If you typed the last digit too, you left out another.
agrees = I get *{ $needed }* too, so all looks well.
fool-me = Try to fool me!
wrong-number = *Something is wrong.* I get { $needed }, not { $last }. I cannot tell which digit is wrong.
passes-now = Now it matches. But other changes would match too, so it may not be the real number.
caught = *Caught!* I get { $needed }, not { $last }.
one-change = One change never gets past me. Try two, or a swap.
make-them-cancel = Can you make your changes cancel out?
swaps-left = { $count ->
    [one] There is { $count } more swap to try.
   *[other] There are { $count } more swaps to try.
}
never-missed = An ISBN-10 catches every swap, in any book.
starred = You have tried every swap. I missed those with a star.
none-missed = I catch all of these swaps. Try another number!
fooled = *✓ You fooled me.*
cancel-out = Your changes cancel out.
any-order = Bytes have the same total in any order.
five-apart = I miss a swap of neighbours that differ by 5, like { $first } and { $second }.

## Why a number was refused

no-digits = There are no digits. Type the number that is by the book’s barcode.
not-a-digit = { $found } is not a digit.
has-commas = A book’s number has no commas or semicolons. For a list of bytes, choose “{ sum }”.
misplaced-ten = X can only be the last of an ISBN-10’s ten digits.
rounded = A spreadsheet has rounded { $found }, so some digits are lost. Type them from the book.
counted = { $count ->
    [one] That is { $count } digit.
   *[other] That is { $count } digits.
}
lengths = { $kind ->
    [ean13] An EAN-13 has 13, or 12 without its check digit.
    [isbn10] An ISBN-10 has 10, or 9 without its check digit.
   *[either] A book’s number has 13 or 10, or one fewer without its check digit.
}
byte-range = A byte is a whole number from 0 to 255.
no-bytes = There are no bytes. { byte-range }
not-a-byte = { $found } is not a byte. { byte-range }
negative = { $found } is negative. { byte-range }
too-large = { $found } is too large. { byte-range }
unclear-comma = Is { $found } one number or two? Write whole numbers, with a space after each comma.
missing-byte = Byte { $place } is missing. Write it, or take out the extra comma.
too-many-bytes = That is { $count } bytes. The most allowed is { $limit }.
