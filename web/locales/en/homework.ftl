### Setting homework, and doing it.
###
### $topics (List): its topics' names
### $first (Text): the first of them
### $homework (Text): its date and length
### $progress (Text): how many have handed it in
### $name (Text): a pupil's name
### $quoted-name (Text): the same, in quotation marks
### $number (Number): a question's or a class's number, or how many were answered
### $count (Number): how many questions or other topics there are
### $right (Number): how many were answered rightly
### $limit (Number): the most characters in a name
### $title (Text): the teacher's own title for a lesson
### $stop (Text): the name of a stop on the path
### $question (Text): a whole question

## For the teacher

set-name = Set homework
pupils-answer = Each pupil hands in a code. Paste them all, and I mark them.
try-it = Try it as a pupil
mark-the-codes = Mark the codes
about-marks = More about marks
not-an-exam = This is practice, not a secure exam: a determined pupil can start again or forge a code.
link-for-pupils = Link for pupils
copy-and-enlarge = Copy the link, or show it big
recent = Your recent homework
older = Older homework
many-topics = { $first } and { $count } more topics
few-topics = { $topics }
set-afresh = Set it for another class
title = Title
rename = Rename it
already-set = Already set: { $progress }
# For homework that was on the screen, but was neither changed nor copied.
only-shown = { $homework } · only looked at
# In the Share dialog.
invitation = Scan to start the homework
    .opens = It asks for a name, and then gives each pupil the questions.

own-summary = { $count ->
    [one] { $title }: { $count } question
   *[other] { $title }: { $count } questions
}
for-class = { $title } (class { $number })
path-summary = Learn the trick, up to “{ $stop }”
path-how-far = How far should they go?
path-about = *{ $count } tasks* that teach as they go. You see how many each pupil passed or skipped.
same-for-all = Every pupil gets the same questions. Mark them on this device, or keep the link behind *{ mark-the-codes }*.

## An exit ticket: one question, answered at the end of a lesson

ticket-summary = Exit ticket: { $question }
ticket-name = Exit ticket
ticket-invitation = Scan to answer
    .opens = Each pupil answers once, sees no working, and gets an answer to hold up and a code. Paste the codes into Mark homework.
ticket-sign-in = Type your name, and then answer one question.
ticket-name-help = Your name stays on this device and in your code.
hold-it-up = Hold up your answer
ticket-code = If your teacher asks for it, this is your code:

## Signing in

name = Homework
damaged = This homework link is damaged
    .advice = It might give you the wrong questions. Try copying the whole link, or ask your teacher to send it again. Any work that you have saved is safe.
type-a-name = Hello! Type your name, and I will fetch your questions.
someone-else = *Someone else?* Type your own name.
your-name = Name or nickname
start = Start
name-help = You see the working after each answer. Your name stays on this device and in your result code.
path-help = Your teacher sees which tasks you pass or skip. Your name stays on this device and in your result code.
carry-on-as = Carry on as { $name }?
it-is-me = Yes, I am { $name }
answered = Questions answered so far: { $number } of { $count }.
path-so-far = Tasks so far: { $number } of { $count }.
finished = Finished. The result code is ready to hand in.
no-name = Type a name or nickname first.
name-too-long = That name is too long. Use at most { $limit } characters.
name-in-use = The name { $quoted-name } is already in use on this device. If that was you, carry on above. If not, add your initial or a number.

## Carrying on from a code

from-a-code = Carry on from a code
your-code = Your code
use-the-code = Use the code
no-code = That is not a code. A code starts with PL and a digit.
damaged-code = That code has a slip in it. Check each letter and digit.
newer-code = That code is from a newer Parity Lab. Reload this page while online.
other-homeworks-code = That code is for other homework. Open that homework’s link first.

## Answering

question-number = Question { $number } of { $count }
moved-on = You had already got further in another tab, so this one has caught up.
not-you = Not you?
first-answer = *Your first answer counts.*
kept = { first-answer } You can carry on later.
elsewhere = Use another device
    .advice = This code holds your answers so far. Open the homework link there, and choose *{ from-a-code }*.
not-kept = *Your work may not be saved here.* Before you stop, copy this code. Next time, choose *{ from-a-code }*.
copy-the-code = Copy the code

## Handing in

score = Finished: { $right } of { $count } right
path-score = Finished: { $right } of { $count } passed
hand-in = Send this code to your teacher. It holds your name and your answers.
copy-it-now = *Your work may not be saved here.* Copy the code before you close this page.
