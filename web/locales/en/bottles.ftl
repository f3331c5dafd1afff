### The poisoned bottle. A test strip changes colour if any drop on it is poisoned. Bottles count from 0.
###
### $bottle (Number): a bottle's number
### $first (Number): a bottle that a plan confuses
### $second (Number): the one that it is confused with
### $last (Number): the last bottle's number
### $count (Count): how many bottles there are
### $strips (Number): how many strips
### $patterns (Count): how many results those can give
### $name (Text): a strip's letter, or its group's name
### $group (Group): the group that a strip samples
### $groups (Groups): the strips that change colour
### $sum (Sum): their values, added up
### $is-positive (Flag): whether a strip has changed colour
### $found (Text): what the pupil typed, in quotation marks

name = The poisoned bottle
about = Ten test strips find one bottle in a thousand.

## Planning

plan-headline = Eight bottles, three strips
plan-rule = One of bottles 0 to 7 is poisoned. A strip changes colour if *any* drop on it is poisoned. You get *one test*, with all three strips at once.
how-to-plan = Each column is a bottle. Pick a box to put a drop from that bottle on that strip.
confused = *✕ Not yet.* Your plan cannot tell bottle *{ $first }* from bottle *{ $second }*. { $strips ->
    [0] Neither is on any strip, and only one bottle can be left out.
   *[other] They are on just the same strips.
}
plan-works = *✓ It works!* Each bottle has its own set of strips, so the result always names one bottle.
the-groups = Give each strip one *group*, as on the chessboard. A bottle’s strips then add up to its number.

## Reading

which-bottle = Which of the { $count } bottles is it?
is-poisoned = Bottle { $bottle } is poisoned
read-rule = The bottles are numbered 0 to { $last }. Each gave a drop to the strips that *add up to its number*. The dark strips have changed colour.
an-easy-plan = Many plans work. I have used one that is easy to read: each strip is one of the chessboard’s *groups*.
strips-spell = { $groups ->
    [0] No strip changed, and only bottle { $sum } is on none.
   *[other] The { $groups } changed colour, so the bottle is { $sum }.
}
would-change = { $groups ->
    [0] Bottle { $bottle } would have changed no strip.
   *[other] Bottle { $bottle } would have changed the { $groups }.
}
add-them = Add up the values of the dark strips.
not-a-bottle = { $found } is not a bottle’s number. Type a whole number from 0 to { $last }.

## The working

strips-needed = Strips needed
why-so-many = Each strip doubles the number of possible results, so { $strips } can give { $patterns }. One strip fewer could not tell { $count } bottles apart.

## The picture and the controls

# Beside a row. There is room for about 10 letters.
strip = Strip { $name }
bottle-number = Bottle { $bottle }
strip-result = { $is-positive ->
    [yes] The { $group } strip has changed colour.
   *[no] The { $group } strip has not changed.
}
test = Test my plan
poison-one = Poison one
poison-another = Poison another
try-with = Try { $count } bottles
bottle = Bottle
bottles = Bottles
plan = Plan
read = Read
