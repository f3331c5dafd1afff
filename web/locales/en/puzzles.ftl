### The page of puzzles.
###
### $age (Number): the youngest age that a puzzle suits
### $minutes (Number): about how long it takes


name = Puzzles
favourites = Start with a trick
groups = Secret signals
errors = Catching errors
games = Nim in disguise
suits = Age { $age }+ · { $minutes } min
show-answers = Show the answers
hide-answers = Hide the answers
