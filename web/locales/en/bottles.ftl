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
### $groups (Groups): the strips that a bottle drips on
### $sum (Sum): their values, added up
### $is-positive (Flag): whether a strip has changed colour
### $found (Text): what the pupil typed, in quotation marks

name = The poisoned bottle
about = Ten test strips find one bottle in a thousand.

## Planning

plan-headline = Can 3 strips find the poison?
plan-rule = One bottle is poisoned. A single drop of it turns a test strip dark. You get just *one test*.
how-to-plan = *Tap a drop* to put it on the strip. Give each bottle its own pattern.
confused = *✕ Not yet.* Is it bottle *{ $first }* or bottle *{ $second }*? { $strips ->
    [0] Neither turns any strip dark.
   *[other] Both turn the same strips dark.
}
plan-works = *✓ It works!* No two bottles turn the same strips dark. Tap a bottle to see.
tried = Suppose that bottle *{ $bottle }* is poisoned. { $strips ->
    [0] It is on no strip, so none goes dark.
   *[other] Every strip with its drop goes dark.
}
the-groups = Bottle { $bottle } drips on { $sum }. Every bottle’s strips add up to its number, as in [binary](#binary).

## Reading

which-bottle = { $count } bottles. Which is poisoned?
is-poisoned = Bottle { $bottle } is poisoned
read-rule = Bottle { $bottle } drips on the { $groups }. Every bottle drips on the strips that *add up to its number*.
ask-few = Poison turns a strip dark. *Tap the bottle* that drips on the dark strips and no others.
ask-many = Poison turns a strip dark. The bottles are numbered 0 to { $last }. Which one did this?
strips-say = { $groups ->
    [0] No strip is dark, and only bottle { $sum } drips on none.
    [1] Only the { $groups } strip is dark, so the bottle is { $sum }.
   *[other] The { $groups } are dark, so the bottle is { $sum }.
}
would-change = { $groups ->
    [0] Bottle { $bottle } would have changed no strip.
   *[other] Bottle { $bottle } would have changed the { $groups }.
}
add-them = Add up the dark strips.
not-a-bottle = { $found } is not a bottle’s number. Type a whole number from 0 to { $last }.

## The working

strips-needed = Strips needed
why-so-many = Each strip doubles the possible results, so { $strips } can give { $patterns }. One fewer is too few for { $count } bottles.

## The picture and the controls

bottle-number = Bottle { $bottle }
drop = A drop from bottle { $bottle } on strip { $name }
strip-result = { $is-positive ->
    [yes] Strip { $name } has gone dark.
   *[no] Strip { $name } has not changed.
}
test = Test my plan
poison-one = Now try our plan
poison-another = Poison another
try-with = Try { $count } bottles
bottle = Bottle
or-type = Or type it
bottles = Bottles
part = Part
plan = Make a plan
read = Read the strips
