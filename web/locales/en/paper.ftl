### Choosing questions, for a worksheet or for homework.
###
### $count (Number): how many questions
### $level (Text): 0, 1, 2 or 3
### $seed (Number): the number that tells these questions from others
### $title (Text): a lesson's title
### $topics (List): topics' names, in bold

summary = { $count ->
    [one] { $count } question at level { $level } (no. { $seed })
   *[other] { $count } questions at level { $level } (no. { $seed })
}
topics = Topics
questions = Questions
new-questions = New questions
levels = Levels 0 to 3 use 4, 8, 16 and 64 squares.
left-out = { $topics ->
    [one] There are fewer questions than topics, so { $topics } is left out.
   *[other] There are fewer questions than topics, so { $topics } are left out.
}
ask-enough = Ask { $count } questions
headline = Homework and worksheets
on-devices = On devices
on-paper = On paper
for-lesson = For the lesson “{ $title }”
own-positions = Your positions
own-lettered = Your lettered questions
