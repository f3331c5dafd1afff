### Questions on check digits and on the checksum of some bytes. Each states its rule, as an exam paper does.
###
### $sum (Text): a calculation, such as 93 + 7 = 100
### $check (Number): the check digit or the checksum
### $place (Number): a digit's place, from 1
### $modulus (Number): 10 or 11
### $mistakes (Alternatives): the names of mistakes, in bold
### $found (Text): what the pupil typed, in quotation marks

topic-digit = Check digit
topic-sum = Checksum

## Asking. On paper, the rule stands before what is asked.

rule-barcode = Multiply the digits by 1, 3, 1, 3… from the left, and add. The check digit is the least you must add to make a *multiple of 10*.
rule-isbn = Multiply the digits by 10, 9, 8… from the left, and add. The check digit is the least you must add to make a *multiple of 11*. Ten is written X.
rule-sum = Add the bytes, and divide the total by *256*. The checksum is the *remainder*.
ask-barcode = What is this barcode’s check digit?
ask-isbn = What is this ISBN’s check digit?
ask-sum = What is the checksum of these bytes?

## The rows of the working

digits = Digits
bytes = Bytes
weights = Weights
products = Products
row-total = Total
product-box = Product { $place }

## Answering, on a screen

how-barcode = Use the boxes for rough work. Then type the check digit.
how-isbn = Type the check digit. For X, you can type 10.
how-sum = The checksum is sent after the bytes. Type it as an ordinary number.
not-a-digit = { $found } is not a digit from 0 to 9, or X.

## Worked solutions

add-products = Multiply and add: { $sum }.
top-up = { $check ->
    [0] That is already a multiple of { $modulus }, so add 0.
   *[other] { $sum }, which is a multiple of { $modulus }.
}
ten-is-x = Ten is written X.
add-bytes = Add the bytes: { $sum }.
divide = { $sum }, so the remainder is { $check }.

## Hints

nudge-barcode = Multiply each digit by the weight under it, and add. Then count up to 10, 20, 30 or the next such number.
nudge-isbn = Multiply each digit by the weight under it, and add. Then count up to a number in the 11 times table.
nudge-sum = Add all the bytes. Then keep taking away 256, until less than 256 is left.

## Mistakes: what the pupil is told, and then a short name, for the teacher's list and for lettered answers

total = *That is the total.* The check digit is what you must add to it.
    .of-bytes = *That is the total.* It does not fit in a byte, so divide it by 256 and keep the remainder.
    .name = Giving the total
remainder = *That is the remainder.* Count up from the total to the next multiple instead.
    .name = Giving the remainder
weights-reversed = *That comes from reversing the weights.* Start them at the left.
    .name = Reversed weights
no-weights = *That comes from just adding the digits.* Multiply each by its weight first.
    .name = No weights
not-zero = *The total is already a multiple.* What is the least you can add?
    .name = Writing 10 or 11 for 0
multiple-of-ten = *That makes a multiple of 10.* This ISBN needs a multiple of 11.
    .name = Using 10 in place of 11
wrong-divisor = *That comes from dividing by 255.* A byte has 256 values, counting 0, so divide by 256.
    .name = Dividing by 255
quotient = *That is how many times 256 fits.* The checksum is what is left over.
    .name = Giving the quotient
shortfall = *That is how far it is to the next multiple of 256.* The checksum is what is left over.
    .name = Counting up to a multiple
xored = *That is the XOR of the bytes.* Add them in the ordinary way, with carries.
    .name = Using XOR
subtracted-once = *You took away 256 only once.* Keep going until less than 256 is left.
    .name = Taking away 256 only once
several-fit = Look for one of these slips: { $mistakes }.
slip-in-adding = A slip in the adding
