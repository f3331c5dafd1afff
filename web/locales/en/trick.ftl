### Performing the trick. The warden hides the key, the flipper flips one coin, and the guesser names a square.
###
### $key (Number): the key's square
### $flip (Number): the square that was flipped, or is to be
### $right-flip (Number): the square that should have been flipped
### $guess (Number): the square that the guesser chose
### $squares (Number): how many squares the board has
### $checksum (Number): the board’s number
### $groups (Groups): the groups to change, or those that the flipper left wrong
### $sum (Sum): the odd groups, added up
### $misread (Groups): the groups that the guesser misread

name = Perform the trick
about = Play the warden, the flipper or the guesser.
warden = Warden
flipper = Flipper
guesser = Guesser
person = Person
computer = Computer
# Before a choice of whose part to look at again.
replay = Replay
start-again = Start again
fool-us-again = Try to fool us again
how = How did you do that?
learn = Learn the trick
# A row of the table.
row-guess = Guess

## The button that ends each stage

call-flipper = Call the flipper
start-round = Start the round
uncover = Uncover the board
call-guesser = Call the guesser
look-under = Look under that square
ask-guesser = Ask the guesser
new-round = New round
start-here = Start a round here
must-flip = The flipper must flip exactly one coin. Tap one.
must-guess = Tap a square first.
round-lost = This is a new round. The old round’s secrets stayed in the tab where it was played.

## While the board is covered

pass-to-flipper = *The board is covered.* Pass this device to the flipper.
pass-to-guesser = *The board is covered.* Pass this device to the guesser.
second-device = Or the guesser can scan this. It holds the coins and nothing else.

## Headlines

hide-the-key = Warden: hide the key
computer-hid = The computer has hidden the key
next-flipper = Next: the flipper
flipper-flips = The flipper flips square { $flip }
flip-one = Flipper: flip one coin
next-guesser = Next: the guesser
your-guess = Your guess is square { $guess }
found = The guesser says { $guess }: the key!
missed = The guesser says { $guess }, but the key was under { $key }
where-is-it = Guesser: where is the key?
only-the-coins = The guesser sees only the coins

## Under the headline

set-up = Flip any coins, and hide the key anywhere. Now it is under square *{ $key }*.
hiding = Tap any square to hide the key there. Now it is under square *{ $key }*.
choose-roles = Nobody has seen where it is. Start the round when you are ready.
luck = Was that luck? A guess is right only 1 time in { $squares }. Try to make it harder.
look-away = The flipper will see the coins and the key. The guesser must look away.
only-change = The guesser will not know which coin it was.
guesser-will-see = The guesser will see the coins and nothing else. If they use another device, enter their answer here.
tell-the-others = Tell the others. They enter it on the first device, which knows where the key is.
chosen = You chose square *{ $guess }*. You can still change your mind.
how-to-guess = Count the heads in each [parity group](#group). Add up the odd groups, and tap that square.
computer-guesses = Nobody tells the guesser where the key is, or which coin was flipped.

## For the flipper, hint by hint

make-it-say = The key is under square *{ $key }*. Flip one coin so that [the board says](#board-number) { $key }.
you-flipped = You flipped square *{ $flip }*. To change your mind, tap another coin.
hint-counts = The table counts the heads in each group, before your flip. Which groups are odd?
hint-number = Before your flip, the board says *{ $checksum }*. Which groups must change to make it say { $key }?
hint-groups = { $groups ->
    [0] No group needs to change. Which square is in no group?
   *[other] You need to change the { $groups }. Which square is in those groups and no others?
}
hint-square = Flip square *{ $flip }*.

## After the round

the-secret = Count the heads in each [parity group](#group). { $groups ->
    [0] None is odd, so the board says { $sum }.
    [1] Only the { $groups } group is odd, so the board says { $sum }.
   *[other] The { $groups } groups are odd, so the board says { $sum }.
}
wardens-board = The warden’s board said *{ $checksum }*. To make it say *{ $key }*, flip square *{ $right-flip }*.
flip-was-right = The flipper flipped square *{ $flip }*. That was right: now the board says *{ $key }*.
flip-was-wrong = The flipper flipped square *{ $flip }*, not { $right-flip }. So the board and the key differ in the { $groups }.
flipper-went-wrong = *The flipper went wrong*, in the { $groups }. The square to flip was { $right-flip }, not { $flip }.
guesser-went-wrong = *The guesser went wrong*, in the { $misread }. The flip was right, and the board says { $checksum }.
both-went-wrong = *Both went wrong:* the flipper in the { $groups }, and the guesser in the { $misread }.

## What the character who is playing says

says-your-turn = You be the warden. The guesser cannot see!
says-hidden = My key is hidden. You will never find it!
says-one-coin = One coin is the only message that you can leave.
says-watch = I see the key. Watch: I flip just this one coin.
says-no-talking = I have flipped my coin. Not a word to the guesser!
says-blindfold-off = Blindfold off! I saw no key and no flip.
says-found = It is under *square { $guess }*. Look!
says-missed = No key here! Let us see what went wrong.

## The Share dialog

invite-guesser = Scan to be the guesser
    .opens = It shows the coins, but not the key or the flip.
invite-to-try = Scan to try the trick
    .opens = It starts a new round. This round’s key stays on this device.
