### Nim.
###
### $player (Choice): first, second, you or computer
### $pile (Text): a pile's letter
### $size (Number): how many tokens it has
### $left (Number): how many a move leaves in it
### $count (Number): how many tokens, piles or single tokens
### $bundles (Text): a pile's bundles, such as 4 + 1
### $piles (Text): every pile's size, such as 3, 5, 7
### $nim-sum (Number): the XOR of the sizes
### $number (Number): the number of the board that gave the piles
### $groups (Groups): the odd columns
### $group (Group): the highest of them
### $value (Number): its place value
### $moves (Alternatives): moves that would have won, each as better-move

name = Nim

## What has happened

took = { $player ->
    [first] Player 1 took { $count } from pile { $pile }.
    [second] Player 2 took { $count } from pile { $pile }.
    [you] You took { $count } from pile { $pile }.
   *[computer] The computer took { $count } from pile { $pile }.
}
# For a screen reader, after each move.
piles-are = The piles are { $piles }.

## Headlines, and what stands under them

who-can-win = Nim: who can force a win?
every-bundle = Can you pair every bundle?
took-the-last = { $player ->
    [first] Player 1 took the last token.
    [second] Player 2 took the last token.
    [you] You took the last token.
   *[computer] The computer took the last token.
}
invitation = Two players take turns. Is it better to go first or second?
bundles-endgame = The last token loses, and at most one pile is larger than 1. Pairing bundles no longer wins: count the single tokens.
about-bundles = A pile of 7 makes [bundles](#bundle) of 4, 2 and 1. Pair each bundle with an equal one in another pile.
from-a-board = A head on square 5 becomes a pile of 5. The board says *{ $number }*, and the [nim-sum](#nim-sum) is *{ $nim-sum }*: it is the same table.
over = No tokens are left.
unbalanced = { $groups ->
    [one] The { $groups } column is odd, so the [nim-sum](#nim-sum) is *{ $nim-sum }*.
   *[other] The { $groups } columns are odd, so the [nim-sum](#nim-sum) is *{ $nim-sum }*.
} To win, make every column even.
balanced = Every column is even, so the [nim-sum](#nim-sum) is *0*. Any move makes a column odd, and then the other player can win.
mirror-wins = Two equal piles have [nim-sum](#nim-sum) *0*. The other player wins by *mirroring*: copying each move on the other pile.
mirror-loses = Two equal piles have [nim-sum](#nim-sum) *0*. The other player wins by *mirroring*, until a pile drops below 2.
last-big-pile = Only one pile is larger than 1, and the last token loses. Do not aim for [nim-sum](#nim-sum) 0: leave an *odd* number of single tokens.
odd-singles = The [nim-sum](#nim-sum) is { $nim-sum }, but here it misleads. Only single tokens are left, and { $count } is *odd*, so the player to move takes the last one and loses.
even-singles = The [nim-sum](#nim-sum) is { $nim-sum }, but here it misleads. Only single tokens are left, and { $count } is *even*, so the other player takes the last one and loses.

## Playing

how-to-move = *Pick tokens* in one pile. Then press Take.
# Before the field for a number of tokens.
or-type = Or type
take = Take
no-count = Pick some tokens first, or type how many to take.
not-whole = Take a whole number of tokens.
empty-pile = Pile { $pile } is empty.
bundled = Pile { $pile }: { $size } = *{ $bundles }*
pick-a-winner = Pick a *winning move*:
show-tokens = Tokens
show-bundles = Bundles
why = Why this move?

## The end of a game

try-piles = Try piles of { $piles }
try-last-loses = Try it where the last token loses

## Setting up

# Before a choice of the next two.
last-token = Last token
token-wins = wins
token-loses = loses
type-piles = Or type the piles
typing-help = For example 3, 5, 7. Up to 16 piles of up to 1,023 tokens.
random = Random
add-pile = Add a pile
remove-pile = Remove a pile
one-more = One more token in pile { $pile }
one-less = One less token in pile { $pile }
read = { $count ->
    [one] Read { $count } pile: { $piles }.
   *[other] Read { $count } piles: { $piles }.
}

## The review

better-move = { $count } from { $pile }
would-have-won = Taking { $moves } would have won.
standing = { $piles } · nim-sum *{ $nim-sum }*

## "Why this move?", step by step

# A row of the table: what to leave in the pile.
leave = Leave
highest-column = The highest odd column is the *{ $group }*.
pile-with-one = *Pile { $pile }* has a 1 there. In an odd column, some pile must.
flip-digits = Flip pile { $pile }’s digit in each odd column: { $size } XOR { $nim-sum } = *{ $left }*. Now every column is even.
it-shrinks = It lost its 1 in the { $group }. The lower columns add up to less than { $value }. So it shrinks: *take { $count }*.
any-move-upsets = Every column is even. A move changes one pile, so at least one column becomes odd.
for-example = Cutting pile { $pile } from { $size } to { $left } changes the { $groups }. Point at any token to try another move.
reply-with-singles = Just one pile is then larger than 1, so the other player leaves an odd number of single tokens.
reply-by-balancing = The other player can then make every column even again.
reply-mirrors = With two equal piles that reply is *mirroring*: take the same number from the other pile.
reply-mirrors-until = With two equal piles that reply is *mirroring*. Once a pile drops below 2, they leave one token instead.
singles-go-singly = When only single tokens are left, every move takes exactly one.
odd-singles-lose = So whoever faces an *odd* number of them takes the last token, and loses.
leave-singles = { $left ->
    [one] *Take { $count } from { $pile }* to leave { $left } single token.
   *[other] *Take { $count } from { $pile }* to leave { $left } single tokens.
}
no-escape = { $count ->
    [one] The player to move faces { $count } single token, and cannot escape.
   *[other] The player to move faces { $count } single tokens, and cannot escape.
}
