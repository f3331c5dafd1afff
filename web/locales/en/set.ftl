### A teacher's own set of steps: positions to show, questions, and steps from our lessons.
###
### $count (Count): how many steps, questions or characters
### $limit (Count): the most that there may be
### $number (Number): a step's or a line's number, from 1
### $title (Text): the teacher's own title for a set
### $question (Text): a whole question

name = My set
# In the header.
add = Add to your lesson
question = Question
title = Title
untitled = My own set
how-to-start = Set up any position, and press *Add to my set* at the top. Or add questions and lesson steps below.
to-board = Chessboard
counted = { $count ->
    [one] { $count } step, of at most { $limit }.
   *[other] { $count } steps, of at most { $limit }.
}
not-kept = *This device is not keeping your set.* Save it as a file before you close the page.

## Adding

add-this = How should this go in your set?
show-it = Show it
add-the-step = Add this lesson step
ask-it = *Ask:* { $question }
no-question-fits = No marked question fits this position. Those need up to 64 squares, ordinary Nim with up to 6 piles of 31, or up to 9 bits a row. You can show it with your own question.
exit-ticket = Exit ticket
about-tickets = An exit ticket hands that one question to pupils now, with a QR code.
cancel = Cancel
add-more = Add more
add-generated = Add a question
every-step = Every step
add-from-lesson = Add from the lesson

## A step

kind-show = to show
kind-ask = a question
kind-step = from a lesson
move-up = Move step { $number } up
move-down = Move step { $number } down
remove = Remove step { $number }
words = Your words, for pupils
notes = Your notes, for you alone
done = Done
# Before a choice of where the step stands in the set.
place = Place
preview = Preview
changed-elsewhere = This set was changed in another tab, and is now up to date. If you were changing it here, do that again.
too-long = That field takes { $limit } characters, so the rest was left out.

## Using it

use-it = Use it
present = Present
print = Print with its key
homework = Set as homework
questions-in-it = { $count ->
    [0] Add a question to print this set, or to set it as homework.
    [one] Homework has its { $count } question. A printed sheet also has each position that you gave words.
   *[other] Homework has its { $count } questions. A printed sheet also has each position that you gave words.
}
pass-it-on = Pass it on
share-link = Share a link
save-file = Save as a file
long-link = This link has { $count } characters. That is too many for a QR code that scans well, and e-mail may cut it. Send other teachers the file: it opens under For teachers, in My set.
# In the Share dialog.
invitation = Scan to open this set
    .opens = It opens a copy to edit, with your notes. For pupils, use Set as homework.
on-this-device = Sets on this device
unsaved = Sets that are not saved
unsaved-advice = *This device could not save these.* Before you close this tab, open each one and save it as a file.
damaged = *A set on this device cannot be opened.* It is damaged, or from a newer Parity Lab. If you saved it as a file, open that.
save-remains = Save what is left of it
listed = { $count ->
    [one] { $title } · { $count } step
   *[other] { $title } · { $count } steps
}
new-set = New set
discard = Delete this set
discard-warning = It will be gone from this device. Save it as a file first if you may want it again.
discard-for-good = Yes, delete it
open-file = Open a set’s file

## A file or a link that cannot be opened

not-a-set = That is not a Parity Lab set.
newer = That set is from a newer Parity Lab. Reload this page while online.
too-large = That file is too large to be a set.
cut-short = Part of that set is missing or was changed. Ask for it again.
too-many-steps = A set can have at most { $limit } steps.
bad-line = Line { $number } of that set cannot be read. It is damaged, or from a newer Parity Lab.
long-line = The text on line { $number } of that set is too long.
bad-step = The position in step { $number } of that set cannot be opened.
no-steps = That set has no steps.
no-questions = That set has no questions.
not-a-question = It is not a question that can be asked. Part of it may be missing.
unchanged = Your own sets are as they were.
