### The page of more puzzles.
###
### $screen (Text): a puzzle's name

name = More puzzles
groups = Secret signals
    .about = Odd or even can carry a message.
errors = Catching errors
    .about = From one parity bit to a Hamming code, in order. In exam courses a “checksum” is usually a sum of bytes. Ours is an XOR.
games = Nim in disguise
    .about = Find Nim’s pattern for yourself, and then find it in other games.
# On a link from one puzzle to the one that follows from it.
next = Next: { $screen }
show-answers = Show the answers
hide-answers = Hide the answers
