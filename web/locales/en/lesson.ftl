### The controls round any lesson, and its printed plan. A lesson's own words are in lesson-NAME.ftl.
###
### $step (Number): a step's place in the lesson
### $steps (Number): how many steps there are
### $part (Number): a reveal's place in its step
### $parts (Number): how many there are
### $title (Text): a step's or a lesson's title
### $text (Text): what the class reads, or one of the teacher's notes
### $minutes (Number): how long a step or a route takes
### $square (Number): the square that was answered
### $key (Number): the key's square
### $group (Group): the group that the answer gets wrong
### $is-odd (Flag): whether that group must be odd
### $count (Number): how many tokens a move takes
### $pile (Text): the letter of its pile
### $bundles (Groups): the sizes of bundle that a move leaves unpaired
### $said (Number): what the board would say after the answered flip

name = Lesson
progress = { $parts ->
    [1] Step { $step } of { $steps }
   *[other] Step { $step } of { $steps } · part { $part } of { $parts }
}
# For a screen reader.
spoken = { $title }. { $text }
outline = Outline
notes = Notes
join-in = Join in
reset = Reset
undo-reset = Undo reset
back-to-marks = Back to the marks
more = Lesson tools
short-route-ends = That is the end of the { $minutes }-minute route.
lesson-ends = That is the end of the lesson.
one-more-minute = +1 min
resume = Go on
pause = Pause
time-is-up = Time is up.
time-left = Time left
only-words = Words
shortcuts = Shortcuts
    .forward = *Page Down*, *→* or a clicker: the next reveal or step
    .back = *Page Up* or *←*: back
    .letters = *Alt+O* outline · *Alt+N* notes · *Alt+J* join in · *Alt+R* reset · *Alt+A* another like this
    .board = On the board: *arrow keys* move, and *Space* flips a coin

## A step's question

prompt-coin = Click a coin to answer.
prompt-bit = Click a bit to answer.
prompt-number = To answer, click the square with that number.
prompt-move = To answer, make your move on the piles.
set-up = Change the position
setting-up = Clicks now change the position.
ask-now = Ask the question
right-flip = *✓ Yes, square { $square }.* Flipping it makes the board say { $key }: the key.
right-number = *✓ Yes.* The board says { $square }.
right-error = *✓ You found it.* Bit { $square } was flipped.
right-move = *✓ Taking { $count } from { $pile } is a winning move.*
wrong-square = *✕ Not { $square }.*
would-say = { $is-odd ->
    [yes] The board would say { $said }, with the *{ $group } group* even. For key { $key } it must be odd.
   *[no] The board would say { $said }, with the *{ $group } group* odd. For key { $key } it must be even.
}
count-again = Count the heads in the lit *{ $group } group*. Is that odd or even?
wrong-move = *✕ Taking { $count } from { $pile } gives the win away.*
punished = The other player would take { $count } from { $pile }. Try another move.
leaves-unpaired = It leaves a bundle without a partner among the *{ $bundles }*.
undo-to-retry = Play on and see, or press *Undo* to try again.

## The outline. A star marks the short route.

route = Route
full-route = { $minutes } minutes
short-route = { $minutes } minutes ★
entry = { $step }. { $title }
short-entry = { $step }. { $title }{ "\u00A0" }★

## The teacher's notes

note-ask = *{ $minutes } min. Ask or do:* { $text }
note-expect = *Expect:* { $text }
note-mistake = *Usual mistake:* { $text }

## The plan

plan = Lesson plan
plan-title = Lesson plan: { $title }
# The table's name for a screen reader.
steps = The steps
step = Step
minutes = Minutes
ask = Ask or do
expect = Expect
mistake = Usual mistake
# On a phone, a column's heading stands before each of its cells.
cell-heading = { $title }:{ " " }
