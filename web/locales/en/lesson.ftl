### The controls round any lesson, and its printed plan. A lesson's own words are in lesson-NAME.ftl.
###
### $step (Number): a step's place in the lesson
### $steps (Number): how many steps there are
### $part (Number): a reveal's place in its step
### $parts (Number): how many there are
### $title (Text): a step's or a lesson's title
### $text (Text): what the class reads, or one of the teacher's notes
### $minutes (Number): how long a step or a route takes

name = Lesson
progress = Step { $step } of { $steps } · part { $part } of { $parts }
played = The position has been changed. *Reset* brings back the one that this step is about.
# For a screen reader.
spoken = { $title }. { $text }
outline = Outline
notes = Notes
join-in = Join in
reset = Reset
undo-reset = Undo reset
shortcuts = Shortcuts
    .forward = *Page Down*, *→* or a clicker: the next reveal or step
    .back = *Page Up* or *←*: back
    .letters = *Alt+O* outline · *Alt+N* notes · *Alt+J* join in · *Alt+R* reset
    .board = On the board: *arrow keys* move, and *Space* turns a coin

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
