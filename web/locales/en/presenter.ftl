### The presenter's window, which the class does not see.
###
### $title (Text): a step's title
### $minutes (Count): how many minutes the plan allows up to the end of this step

open = Presenter
open-projector = Projector
blocked = The browser blocked the window. Allow pop-ups for this site, and try again.
# Folds away the part of the notes that has the answer.
for-the-teacher = The answer and the rest of the notes
next-reveal = The next press shows:
next-answer = The next press shows the class the answer.
next-step = The next press goes on to *{ $title }*:
clock = Time so far
planned = { $minutes ->
    [one] Planned: { $minutes } minute by the end of this step
   *[other] Planned: { $minutes } minutes by the end of this step
}
restart-clock = Restart the clock
