### Marking homework.
###
### $count (Count): how many codes, or how often a mistake was made
### $pupils (Count): how many pupils were marked
### $limit (Count): the most codes at a time
### $line (Number): a line of the pasted text
### $whose (Text): a pupil's name, or the start of a code, in quotation marks
### $mistake (Alternatives): the name of each mistake that fits
### $topic (Text): a topic's name
### $asked (Number): how many questions were asked
### $percent (Number): the share of right answers
### $set (Text): the homework's summary
### $name (Text): a pupil's name
### $names (List): several
### $number (Number): a question's number
### $result (Choice): right, wrong or none
### $answer (Text): what the pupil answered

name = Mark homework
codes = Result codes
paste-here = Paste your pupils’ codes here, or their whole e-mails.
help = Nothing leaves this device.
mark = Mark
file = Or open a form’s CSV export
preview = *Paste the codes, and see the whole class at a glance.*
    .mistakes = You also get the commonest mistakes, who made them, and a spreadsheet.
example = Example
no-codes = No result code was found. Each one starts with PL and a digit.
too-many = That is more than { $limit } codes. Mark them in smaller batches.
summary = { $pupils ->
    [one] { $pupils } pupil marked
   *[other] { $pupils } pupils marked
}{ $count ->
    [one] , with { $count } code to check.
   *[other] , with { $count } codes to check.
}
# In the Share dialog.
invitation = Scan to open the marking page
    .opens = It holds no result codes, names or marks.

## Codes to check

troubles = Codes to check
damaged = Line { $line }: { $whose } is damaged. Ask for it again.
newer = Line { $line }: { $whose } is from a newer Parity Lab. Reload this page.
duplicate = Line { $line }: the code from { $whose } is a duplicate, and was counted once.
unknown-lesson = Line { $line }: { $whose } answered homework from a lesson of yours that this device does not have. Open that lesson, choose Set as homework, and then Mark the codes.
unfinished = Line { $line }: { $whose } has not finished. Questions with no answer got no mark.
same-name = Line { $line }: there is another, different code from { $whose }. Both were marked.

## The marks

download = Download CSV
copy = Copy for a spreadsheet
# The table's name for a screen reader.
table = Marks by pupil and topic: { $set }
pupil = Pupil
total = Total (of { $asked })
topic = { $topic } (of { $asked })
whole-class = Whole class
percent = { $percent }%
mistakes = Commonest mistakes
mistake = { $count ->
    [one] { $mistake }: *{ $count } time*
   *[other] { $mistake }: *{ $count } times*
}
shared-answer = For question { $number }, they answered *{ $answer }*.
made-by = Made by { $names }.
practise = Practice for it: { $topic }

## Names against questions

grid = Answers by pupil and question: { $set }
right-answers = Right answers
cell = { $result ->
    [right] { $name }, question { $number }: right
    [wrong] { $name }, question { $number }: wrong
   *[none] { $name }, question { $number }: no answer
}
pick-a-cell = Pick a mark to see that pupil’s question and answer.
whose-question = { $name }, question { $number }
answered = They answered *{ $answer }*.
not-answered = They did not get this far.
likely-mistake = Likely mistake: *{ $mistake }*.
no-usual-mistake = That answer does not point to one mistake.
