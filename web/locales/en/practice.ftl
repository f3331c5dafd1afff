### Practice.
###
### $solved (Number): how many questions were solved
### $first-time (Number): how many of them at the first try

name = Practice
topic = Topic
solution = Solution
skip = Skip
next-question = Next question
progress = Progress: { $solved } solved in this topic
topic-progress = { $solved } solved, { $first-time } first time
clear = Clear my progress
restore = Bring it back
not-kept = This browser may not remember what you solve here.
