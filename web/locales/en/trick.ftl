### Performing the trick. The warden hides the key, the flipper turns one coin, and the guesser names a square.
###
### $key (Number): the key's square
### $flip (Number): the square that was turned, or is to be
### $right-flip (Number): the square that should have been turned
### $guess (Number): the square that the guesser chose
### $squares (Number): how many squares the board has
### $checksum (Number): the number that the board spells
### $groups (Groups): the groups to toggle, or those that the flipper left wrong
### $sum (Sum): the odd groups, added up
### $misread (Groups): the groups that the guesser misread

name = Perform the trick
about = Play the warden, the flipper or the guesser.
warden = Warden
flipper = Flipper
guesser = Guesser
person = A person
computer = The computer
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
must-flip = The flipper must turn exactly one coin. Choose one on the board.
must-guess = Choose a square on the board first.
round-lost = This is a new round. The earlier one was a secret of the tab that it was played in.

## While the board is covered

pass-to-flipper = *The board is covered.* Pass this device to the flipper.
pass-to-guesser = *The board is covered.* Pass this device to the guesser.
second-device = Or the guesser can scan this. It holds the coins and nothing else.

## Headlines

hide-the-key = Warden: hide the key
computer-hid = The computer has hidden the key
next-flipper = Next: the flipper
flipper-turns = The flipper turns square { $flip }
turn-one = Flipper: turn one coin
next-guesser = Next: the guesser
your-guess = Your guess is square { $guess }
found = The guesser says { $guess }: the key!
missed = The guesser says { $guess }, but the key was under { $key }
where-is-it = Guesser: where is the key?
only-the-coins = The guesser sees only the coins

## Under the headline

set-up = Turn any coins you like, and hide the key under any square. It is under square *{ $key }* now.
hiding = Pick any square to hide the key under it. It is under square *{ $key }* now. You may turn coins too.
choose-roles = Nobody has seen where it is. Start the round when you are ready.
luck = Was that luck? A guess is right only 1 time in { $squares }. Have another go, and make it harder.
look-away = The flipper will see the coins and the key. The guesser must look away.
only-change = That is the only change. The guesser will not be told which coin it was.
guesser-will-see = The guesser will see the coins and nothing else. If they use another device, enter their answer here.
tell-the-others = Tell the others. They enter it on the first device, which knows where the key is.
chosen = You have chosen square *{ $guess }*. You can still change your mind.
how-to-guess = Count the heads in each group. Add up the groups that are odd, and choose that square.
computer-guesses = The computer’s guesser is given these coins and nothing else: not the key, and not which coin was turned.

## For the flipper, hint by hint

make-it-spell = The key is under square *{ $key }*. Turn the one coin that makes the board spell { $key }.
you-turned = You turned square *{ $flip }*. Choosing another coin turns this one back.
hint-counts = The table counts the heads in each group, before your flip. Which groups are odd?
hint-checksum = Before your flip, the board spells *{ $checksum }*. In which groups does that differ from { $key }?
hint-groups = { $groups ->
    [0] No group needs to change. Which square is in no group?
   *[other] You need to toggle the { $groups }. Which square does just that?
}
hint-square = Turn square *{ $flip }*.

## After the round

the-secret = The bars mark *groups* of squares. The guesser adds up those with an odd number of heads. { $groups ->
    [0] Here there are none, which makes { $sum }.
   *[other] Here that is the { $groups }: { $sum }.
}
wardens-board = The warden’s board spelled *{ $checksum }* and the key was *{ $key }*, so the coin to turn was *{ $right-flip }*.
flip-was-right = The flipper turned square *{ $flip }*, which was right: the board then spelled *{ $key }*.
flip-was-wrong = The flipper turned square *{ $flip }*, not { $right-flip }. That left the { $groups } wrong.
flipper-went-wrong = *The flipper went wrong*, in the { $groups }: the coin to turn was { $right-flip }, not { $flip }. The guesser read the board rightly.
guesser-went-wrong = *The guesser went wrong*, in the { $misread }: the board spells { $checksum }. The flipper turned the right coin.
both-went-wrong = *Both went wrong.* The flipper left the { $groups } wrong, and the guesser misread the { $misread }.

## What the character who is playing says

says-your-turn = You be the warden. The guesser cannot see!
says-hidden = My key is hidden. You will never find it!
says-one-coin = One coin is the only message that you can leave.
says-watch = I see the key. Watch: I turn just this one coin.
says-no-talking = My coin is turned. Not a word to the guesser!
says-blindfold-off = Blindfold off! I saw no key, and no coin turn.
says-found = It is under *square { $guess }*. Look!
says-missed = No key here! Let us see what went wrong.

## The Share dialog

invite-guesser = Scan to be the guesser
    .opens = It shows the coins, but not the key or the flip.
invite-to-try = Scan to try the trick
    .opens = It starts a new round. This round’s key stays on this device.
