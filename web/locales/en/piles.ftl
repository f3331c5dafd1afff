### Piles of tokens, in Nim and in questions about it.
###
### $pile (Text): a pile's letter
### $size (Count): how many tokens it has
### $count (Number): how many tokens a move takes
### $amounts (Alternatives): how many the winning moves take
### $bundle (Number): how many tokens a bundle has

pile = Pile { $pile }
# A row of the table: the pile, less the tokens that are about to go.
pile-after = Pile { $pile } − { $count }
counted-tokens = { $size ->
    [one] { $size } token
   *[other] { $size } tokens
}
# For a screen reader.
spoken = Pile { $pile }, { counted-tokens }.
bundle-is-paired = Its bundle of { $bundle } is paired with pile { $pile }’s.
bundle-is-left-over = Its bundle of { $bundle } is left over.
# Follows those, where arrow keys choose how many to take.
number-to-take = Number to take
# A tag on a bundle that has no partner.
left-over = left over
# The button at a pile whose tokens have been picked.
confirm = Take { $count }
# Tags on a pile: after a move, and on a winning move.
taken = { $count } taken
take-wins = Best: take { $amounts }
a-move = Take { $count } from { $pile }
# The same, inside a sentence.
a-move-within = take { $count } from { $pile }
# Between the field for a number of tokens and the list of piles.
from = from
any-amount = Take *any number* from one pile.
last-wins = Whoever takes the last token *wins*.
last-loses = Whoever takes the last token *loses*.
takes-nothing = A move must take at least one token.
is-empty = Pile { $pile } is empty. Choose another pile.
has-only = Pile { $pile } has only { counted-tokens }.
