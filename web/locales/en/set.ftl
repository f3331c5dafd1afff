### A teacher's own lesson, which files and links call a set: positions to show, questions, and steps from our lessons.
###
### $count (Count): how many steps, questions or characters
### $limit (Count): the most that there may be
### $number (Number): a step's or a line's number, from 1
### $title (Text): the teacher's own title for a lesson
### $question (Text): a whole question
### $letter (Text): A, B, C or D
### $position (Number): a bit's position in a Hamming word
### $row (Number): a bit's row, from 1
### $column (Number): its column
### $is-odd (Flag): whether the parity is odd
### $answer (Text): an answer

name = Your lesson
# In the header.
add = Add to your lesson
back = Back to your lesson
question = Question
title = Title
untitled = My lesson
welcome = *Pick a lesson to make your own,* or start blank.
start-blank = Start blank
no-steps-yet = *Your steps will go here.* Add a position or a question.
add-a-step = Add a step
add-words = Words only
add-lettered = Your own question
any-position = A board or a game
how-to-start = Set it up, then choose *Add to your lesson* in the menu at the top.
to-board = Chessboard
counted = { $count ->
    [one] { $count } step, of at most { $limit }.
   *[other] { $count } steps, of at most { $limit }.
}
not-kept = *This device is not keeping your lesson.* Save it as a file before you close the page.

## Adding

add-this = How should this go in your lesson?
show-it = Show it
add-the-step = Add this lesson step
ask-it = *Ask:* { $question }
no-question-fits = No marked question fits this position. Those need up to 64 squares, ordinary Nim with up to 6 piles of 31, or up to 9 bits a row. You can show it with your own question.
exit-ticket = Exit ticket
about-tickets = An exit ticket hands that one question to pupils now, with a QR code.
cancel = Cancel
add-generated = One of our questions
topic = Topic
every-step = Every step
add-from-lesson = Steps from our lessons
add-chosen = Add

## A step

move-up = Move step { $number } up
move-down = Move step { $number } down
remove = Remove step { $number }
step-title = This step’s title
words = Your words, for pupils
later-words = After reveal { $number }
tick-the-right-one = Answers: tick the right one
answer = Answer { $letter }
is-right = { $letter } is right
remove-answer = Remove answer { $letter }
add-answer = Add an answer
add-answers = Add your own lettered answers
not-right = ✕ Not right
ask-which-bit = Which bit was flipped?
notes = Your notes, for you alone
done = Done
# Before a choice of where the step stands in the lesson.
place = Place
preview = Preview
changed-elsewhere = This lesson was changed in another tab, and is now up to date. If you were changing it here, do that again.
deleted-elsewhere = *This lesson is no longer on the device.* It was deleted in another tab, or by the browser.
bring-back = Bring it back
too-long = That field takes { $limit } characters, so the rest was left out.

## Using it

present = Present
print = Print with answers
homework = Set as homework
needs-a-question = Add a question or a position to print this lesson.
share-link = Share a link
save-file = Save as a file
long-link = This link has { $count } characters. That is too many for a QR code that scans well, and e-mail may cut it. Send other teachers the file: it opens under Teach, in Your own lessons.
# In the Share dialog.
invitation = Scan to open this lesson
    .opens = It opens a copy to edit, with your notes. For pupils, use Set as homework.
on-this-device = Lessons on this device
files-and-others = Files and other lessons
unsaved = Lessons that are not saved
unsaved-advice = *This device could not save these.* Before you close this tab, open each one and save it as a file.
damaged = *A lesson on this device cannot be opened.* It is damaged, or from a newer Parity Lab. If you saved it as a file, open that.
save-remains = Save what is left of it
listed = { $count ->
    [one] { $title } · { $count } step
   *[other] { $title } · { $count } steps
}
new-set = New lesson
discard = Delete this lesson
discard-warning = It will be gone from this device. Save it as a file first if you may want it again.
discard-for-good = Yes, delete it
open-file = Open a lesson’s file

## A file or a link that cannot be opened

not-a-set = That is not a Parity Lab lesson.
newer = That lesson is from a newer Parity Lab. Reload this page while online.
too-large = That file is too large to be a lesson.
cut-short = Part of that lesson is missing or was changed. Ask for it again.
too-many-steps = A lesson can have at most { $limit } steps.
bad-line = Line { $number } of that lesson cannot be read. It is damaged, or from a newer Parity Lab.
long-line = The text on line { $number } of that lesson is too long.
bad-step = The position in step { $number } of that lesson cannot be opened.
no-steps = That lesson has no steps.
no-questions = That lesson has no questions.
not-a-question = It is not a question that can be asked. Part of it may be missing.
unchanged = Your own lessons are as they were.

## On paper

uses-parity = { $is-odd ->
    [yes] The parity is *odd*.
   *[no] The parity is *even*.
}
uses-hamming = This is a Hamming code, with *even* parity.
ask-check = Do the checks find an error? Can they say where it is?
ask-complete = Add a parity bit to each row, and then to each column.
ask-any-move = Is there a winning move? If so, find one.
no-move-wins = No move wins.
finds-no-error = The checks find no error.
finds-an-error = The checks find an error, but cannot say where it is.
finds-the-error = The checks point to row { $row }, column { $column }.
finds-the-bit = The checks point to bit { $position }.
right-letter = { $letter }: { $answer }
none-ticked = No answer is ticked as right.
