### Marking homework.
###
### $count (Count): how many codes or pupils, or how often a mistake was made
### $codes (Number): how many codes were new, were skipped or need checking
### $pupils (Count): how many pupils were marked
### $size (Number): how many pupils there are in all
### $limit (Count): the most codes or pupils at a time
### $in-all (Count): the most codes for all homework together
### $line (Number): a line of the pasted text
### $whose (Text): a pupil's name, or the start of a code, in quotation marks
### $mistake (Alternatives): the name of each mistake that fits
### $kind (Text): the name of one mistake
### $homeworks (Count): how many different homeworks the codes answer, at least 2
### $topic (Text): a topic's name
### $asked (Number): how many questions were asked
### $passed (Number): how many tasks a pupil passed at a stop on the path
### $skipped (Number): how many they skipped
### $percent (Number): the share of right answers
### $set (Text): the homework's title
### $name (Text): a pupil's name
### $names (List): several
### $number (Number): a question's number, or a row's
### $result (Choice): right, wrong or none
### $answer (Text): what the pupil answered
### $first (Text): the first name on a class list, in quotation marks
### $last (Text): the last
### $row (Text): a row of a class list, in quotation marks

name = Mark homework
codes = Result codes
paste-here = Paste codes or whole e-mails. Or drop your form’s export, or saved homework, anywhere on this page.
help = Names and marks are stored on this device, and nowhere else.
mark = Mark
hide-names = Hide names
fields-hidden = To paste codes or a class list, turn off *{ hide-names }*.
file = Open a file
preview = *Paste the codes, and see the whole class at a glance.*
    .mistakes = You also get the commonest mistakes, who made them, and a spreadsheet.
example = Example
no-codes = No result code was found. Each one starts with PL and a digit.
too-many = That is more than { $limit } codes for one homework, or { $in-all } in all. Mark them in smaller batches.
summary = { $pupils ->
    [one] { $pupils } pupil marked
   *[other] { $pupils } pupils marked
}{ $count ->
    [one] , with { $count } code to check.
   *[other] , with { $count } codes to check.
}
summary-of-several = { $codes ->
    [1] { $homeworks } homeworks marked, with { $codes } code to check.
   *[other] { $homeworks } homeworks marked, with { $codes } codes to check.
}
new-codes = { $codes ->
    [0] No code was new.
    [1] *{ $codes } code* was new.
   *[other] *{ $codes } codes* were new.
}
sample-arrived = Your sample code arrived, and is not counted.
skipped-codes = { $codes ->
    [1] { $codes } code that you deleted was skipped.
   *[other] { $codes } codes that you deleted were skipped.
}
bring-back = Bring deleted codes back
# In the Share dialog.
invitation = Scan to open the marking page
    .opens = It holds no result codes, names or marks.

## Codes to check

damaged = Line { $line }: { $whose } is damaged. Ask for it again.
newer = Line { $line }: { $whose } is from a newer Parity Lab. Reload this page.
duplicate = Line { $line }: the code from { $whose } is a duplicate, and was counted once.
unknown-lesson = Line { $line }: { $whose } answered homework from a lesson of yours that this device does not have. Open that lesson, choose Set as homework, and then Mark the codes.
unfinished = Line { $line }: { $whose } has not finished. Questions with no answer got no mark.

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
mistakes = What to reteach
first-counts = One try counts and is exported: the first finished one that you marked. Pick another try’s name to count it instead.
other-try = Another try, not counted
count-try = Count this try
try-counts = This try counts
unlisted = Not on the list
name-to-check = Name to check
nameless = Pupil { $number }
marks = Marks
made-by-count = { $size ->
    [1] { $count } of { $size } pupil
   *[other] { $count } of { $size } pupils
}
show-the-class = Show the class
more-mistakes = Rarer mistakes
mistake = { $count ->
    [one] { $kind }: *{ $count } time*
   *[other] { $kind }: *{ $count } times*
}
also-fits = { $count } of these could also come from { $mistake }.
shared-answer = For question { $number }, they answered *{ $answer }*.
made-by = Made by { $names }.
practise = Practice for it: { $topic }

## Names against questions

cell = { $result ->
    [right] { $name }, question { $number }: right
    [wrong] { $name }, question { $number }: wrong
   *[none] { $name }, question { $number }: no answer
}
pick-a-cell = Pick a mark to see that pupil’s question and answer.
task-marks = A task is passed (✓), skipped (✕) or not reached (–).
at-stop = Passed: { $passed }. Skipped: { $skipped }.
whose-question = { $name }, question { $number }
answered = They answered *{ $answer }*.
not-answered = They did not get this far.
likely-mistake = Likely mistake: *{ $mistake }*.
no-usual-mistake = That answer does not point to one mistake.

## The class list

class-list = Class list
paste-class = Paste your register to see who is missing.
class-file = Open a CSV file
use-list = Use the list from { $set }
class-extent = { $size ->
    [1] { $size } pupil: { $first }.
   *[other] { $size } pupils, from { $first } to { $last }.
}
list-too-long = That list is too long. It can have up to { $limit } pupils.
list-no-names = No column of names was found. Put each pupil on a line of their own.
list-which-columns = In { $row }, several columns could be the pupil’s name. Put one pupil on each line, under headings such as Name, or Surname and First name.
list-uneven = The row { $row } has more columns than the heading. If a name has a comma in it, put the name in quotation marks.
list-no-name = The row { $row } has no name where the other rows have one. Mend that row, or delete it.
list-unclosed = The row { $row } opens a quotation mark and does not close it.
who-is = Who is { $whose }?
someone-else = Someone else
missing = Missing

## Keeping and deleting

not-kept = *This browser will not store these names and marks.* They last only as long as this tab, so save them to a file.
save = Save all to a file
merged = The saved homework has been added to what was here.
saved-newer = That homework was saved by a newer Parity Lab. Reload this page.
saved-cut-short = The end of that saved homework is missing. Save it again.
saved-damaged = Line { $line } of that saved homework is damaged. Save it again.
erase = Erase all names and marks
    .question = Erase every class list and mark on this device, and any homework that was done on it? You cannot undo this.
delete = Delete this homework
    .question = Delete this homework, with its class list and marks? Its codes will be skipped if they come again.
delete-code = Delete this try
    .question = Delete this try? Its code will be skipped if it comes again.
confirm = Yes, delete
keep = No, keep
