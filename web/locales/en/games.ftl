### What every two-player game says. A missed win is a move that hands a winning position to the opponent.
###
### $player (Choice): first, second, you or computer
### $number (Number): 1 or 2
### $turn (Number): a move's place in the game, from 1
### $first (Number): the first move on a page of the review
### $last (Number): the last move there
### $standing (Text): a position with its nim-sum

## Whose turn it is

wins = { $player ->
    [first] Player 1 wins!
    [second] Player 2 wins!
    [you] You win!
   *[computer] The computer wins!
}
to-move = { $player ->
    [first] Player 1 to move
    [second] Player 2 to move
    [you] Your move
   *[computer] The computer is thinking…
}
to-move-spoken = { to-move }.
player = Player { $number }
can-force-a-win = { $player ->
    [first] Player 1 can force a win
    [second] Player 2 can force a win
    [you] You can force a win
   *[computer] The computer can force a win
}

## Playing

play-computer = Play the computer
game-over = The game is over. Restart it, or undo a move.
computers-turn = It is the computer’s turn.
no-move-wins = No move wins
show-sum = Nim-sum
show-moves = Winning moves
review = Review
restart = Restart

## The end of a game

beat-a-person = One of you could force a win from the very start. Can you tell who, in the next game?
beat-easy = The easy computer moves at random. The medium one thinks.
beat-medium = The medium computer still makes mistakes. The perfect one never does.
beat-perfect = You beat the computer that never makes a mistake.
could-be-won = But you can win this game. Try again, or see where it went wrong.
lost-from-the-start = I could force a win from the very start. Swap who goes first, and you can.
over-at-once = There is no move to make. Set up another position.
play-again = Play again
swap-first = Swap and play again
see-review = Review the game
try-medium = Play the medium computer
try-perfect = Play the perfect computer

## Setting up

game = Game
two-players = Two players
easy = Easy computer
medium = Medium computer
perfect = Perfect computer
# Before a choice of who moves first.
first = First
you = You
computer = Computer

## The review

no-moves = No moves have been made yet.
first-miss-was = The first missed win was *move { $turn }*.
no-miss = Nobody has missed a win.
then-last-wins = The rule then was that the last token wins.
then-last-loses = The rule then was that the last token loses.
change-move = Change this move
change-move-spoken = Change this move: move { $turn }
first-miss = *First missed win.*
miss = *Missed win.*
at-the-start = At the start: { $standing }
# Before a choice of page.
moves = Moves
page = { $first } to { $last }
