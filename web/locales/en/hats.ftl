### The line of hats. Each hat is dark or light. Person 1 is at the back, and calls first.
###
### $place (Number): a person's place, from 1
### $count (Number): how many people there are
### $right (Number): how many of them called their own colour
### $heard (Number): how many dark calls the pupil has heard
### $seen (Number): how many dark hats the pupil sees
### $total (Number): those two, added
### $is-dark (Flag): whether the rule gives "dark"
### $is-you (Flag): whether the person is the pupil
### $hat (Choice): dark, light, or none if it cannot be seen
### $call (Choice): dark, light, or none if it is still to come
### $colour (Text): a call

name = The line of hats
about = One odd-or-even call saves everyone else.
your-colour = What colour is your hat?
what-do-you-call = You are at the back. What do you call?
puzzle = Everyone sees only the hats *in front*. From the back, each in turn calls the colour of their own hat.
score = { $right } of { $count } called their own colour
rule = The rule: count the *dark calls* behind you and the *dark hats* in front. If the total is odd, call dark.

## Before the call

plan-for-first = Our plan needs you to send a signal. Call *dark* if you see an *odd* number of dark hats, and *light* if you see an even number.
plan-for-second = We have a plan. Person 1 calls *dark* for an *odd* number of dark hats in view, and *light* for an even number. They could see yours. What must it be?
plan = Person 1 called *dark* for an *odd* number of dark hats in view, or *light* for an even number. Everyone since has worked out their own hat. Can you?
hint = Count the dark calls behind you: *{ $heard }*. Count the dark hats in front: *{ $seen }*. If the total is odd, call dark.

## After it

why-first = { $is-dark ->
    [yes] The number of dark hats in view is { $seen }, which is odd, so the signal is *dark*.
   *[no] The number of dark hats in view is { $seen }, which is even, so the signal is *light*.
}
why = { $is-dark ->
    [yes] Dark calls and dark hats make { $heard } + { $seen } = { $total }. That is odd, so the call is *dark*.
   *[no] Dark calls and dark hats make { $heard } + { $seen } = { $total }. That is even, so the call is *light*.
}
misled = You reasoned well, but the person behind you slipped.
only-the-first = Person 1 is right only half of the time. Everyone else is sure to be right, unless someone slips.
only-a-signal = The first call is only a signal, so it can be wrong about the caller’s own hat.
first-slips = A wrong signal misleads only person 2. The rest are right again.
one-slips = One slip makes that person and the next one wrong. The rest are right again.
last-slips = The last person’s slip misleads nobody else.

## The picture and the table

dark = Dark
light = Light
you = You
facing = Everyone faces this way →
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
debrief = How each call was reached
who = Person
heard = Dark calls heard
seen = Dark hats seen
total = Total
calls = Call
slipped = *{ $colour }* (slip)

## Controls

new-line = Stand in a new line
who-slips = Who slips?
nobody = Nobody
person = Person { $place }
people = People
