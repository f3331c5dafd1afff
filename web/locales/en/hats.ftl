### The line of hats. Each hat is dark or light. Person 1 is at the back, and calls first.
###
### $place (Number): a person's place, from 1
### $count (Number): how many people there are
### $right (Number): how many of them called their own colour
### $heard (Number): how many dark calls the pupil has heard
### $seen (Number): how many dark hats the pupil sees
### $total (Number): those two, added
### $is-dark (Flag): whether the call is "dark"
### $is-you (Flag): whether the person is the pupil
### $hat (Choice): dark, light, or none if it cannot be seen
### $call (Choice): dark, light, or none if it is still to come

name = The line of hats
about = One odd-or-even call saves everyone else.
your-colour = What colour is your hat?
what-do-you-call = You are at the back. What do you call?
puzzle = Each hat is dark or light, and nobody can see their own. You take turns to guess, from the back.
score = { $right } of { $count } got their colour right
rule = Add the *dark calls* behind you and the *dark hats* in front. If the total is [odd](#odd), call dark.

## With no plan

ask-guess = We have *no plan*, so everyone just guesses. What is your guess?
lucky = *✓ Lucky!*
unlucky = *✕ Unlucky.*
offer = A guess is right only half of the time. I know a plan that saves everyone after person 1.

## With the plan, before the call

plan = The plan: person 1 counts the dark hats in front, and calls *dark* for [odd](#odd) or *light* for [even](#even).
ask-first = You cannot know your own hat, but you can send a signal. Count the dark hats.
signal = { $is-dark ->
    [yes] Person 1 called *dark*, which means *odd*.
   *[no] Person 1 called *light*, which means *even*.
}
ask-second = They counted your hat too. So what must it be?
ask-later = Each call since tells you one more hat. What must yours be?
hint = Dark calls behind you: *{ $heard }*. Dark hats in front: *{ $seen }*. If the total is odd, call dark.

## After it

why-first = { $is-dark ->
    [yes] Dark hats in front: { $seen }. That is odd, so call *dark*.
   *[no] Dark hats in front: { $seen }. That is even, so call *light*.
}
why = { $is-dark ->
    [yes] Dark calls and dark hats: { $heard } + { $seen } = { $total }. That is odd, so call *dark*.
   *[no] Dark calls and dark hats: { $heard } + { $seen } = { $total }. That is even, so call *light*.
}
misled = You reasoned well, but the person behind you slipped.
only-the-first = Person 1 is right half of the time. Everyone else is always right, unless someone slips.
only-a-signal = Person 1 only sends a signal, so can be wrong.
first-slips = A wrong signal fools only person 2.
one-slips = A slip fools the next person too, but nobody else.
last-slips = The last person’s slip fools nobody else.

## The picture

dark = Dark
light = Light
you = You
behind = Behind: you hear calls
in-front = In front: you see hats
# Under the sums, which run from left to right in every language.
sums = Dark calls heard + dark hats seen
spoken = { $is-you ->
    [yes] You are person { $place }.
   *[no] Person { $place }.
} { $hat ->
    [dark] The hat is dark.
    [light] The hat is light.
   *[none] You cannot see the hat.
} { $call ->
    [dark] The call was dark.
    [light] The call was light.
   *[none] No call yet.
}
# Under a person who broke the rule. There is room for about 6 letters.
slipped = slip

## Controls

new-line = New line
try-plan = Try a plan
guess-again = Guess again
everyone = The line
guesses = Guesses
has-plan = Has a plan
who-slips = Who slips?
nobody = Nobody
person = Person { $place }
people = People
