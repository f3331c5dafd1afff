### Practice.
###
### $solved (Number): how many questions were solved
### $first-time (Number): how many of them at the first try
### $topic (Text): a topic's name
### $level (Text): 0, 1, 2 or 3

name = Practice
topic = Topic
solution = Solution
skip = Skip
next-question = Next question
chosen = { $topic } · Level { $level }
ready-for-level = *You are ready for level { $level }.*
ready-for-topic = *You are ready for a new topic: { $topic }.*
try-level = Try level { $level }
try-topic = Try the new topic
progress = Progress: { $solved } solved in this topic
topic-progress = { $solved } solved, { $first-time } first time
clear = Clear my progress
restore = Bring it back
not-kept = This browser may not remember what you solve here.
