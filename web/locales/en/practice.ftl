### Practice.
###
### $solved (Number): how many questions were solved
### $first-time (Number): how many of them at the first try
### $topic (Text): a topic's name
### $level (Text): 0, 1, 2 or 3

name = Practice
solution = Solution
skip = Skip
next-question = Next question
finish = Finish the round
chosen = { $topic } · Level { $level }
ready-for-level = *You are ready for level { $level }.*
ready-for-topic = *You are ready for a new topic: { $topic }.*
try-level = Try level { $level }
try-topic = Try the new topic
topic-progress = { $solved } solved, { $first-time } first time
clear = Clear my progress
restore = Bring it back
not-kept = This browser may not remember what you solve here.
which-topic = What would you like to practise?
how-it-goes = Pick a topic for a round of five questions. Hints are free.
round-over = Round finished!
solved-in-round = { $solved ->
    [0] You looked at five questions.
    [5] You solved all five questions.
   *[other] You solved { $solved } of the 5 questions.
}
keep-going = It gets easier with each round.
solved = Solved
shown = Solution read
skipped = Skipped
another-round = Another round
choose-a-topic = Choose a topic
