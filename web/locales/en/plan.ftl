### What a lesson's plan says above its steps. The table's own words are in lesson.ftl.
###
### $topics (Text): what the lesson covers
### $minutes (Number): how long a step takes
### $pupils (Number): how many pupils the class has
### $count (Number): how many pages, coins or counters in all
### $each (Number): how many each pair gets
### $letter (Text): A, B, C or D

topics = *Topics:* { $topics }.
minutes = { $minutes } min
other-name = *Another name.* These lessons say “the board’s number” for the sum of a board’s odd parity groups. Some books call it a checksum.
to-copy = To copy for a class of { $pupils }
copy-mats = *{ $count } ×* the mat: one for each pair.
copy-sheets = *{ $count } ×* the sheet: one for each pupil.
copy-slips = *{ $count } ×* the exit slips. Cut each page in four.
copy-cards = *{ $count } ×* the A to D cards. Cut each page in two.
to-bring = To bring
bring-coins = Coins: { $each } for each pair, so *{ $count }* in all.
bring-counters = Counters: { $each } for each pair, so *{ $count }* in all.
bring-books = A few books or packets with barcodes, if you have them.
bring-tools = A projector, scissors and pencils. A mouse lets pupils play on the slides.
fold-mats = The mats, with the method folded under.
bring-cards = The A to D cards from last time.
on-the-slide = On the slide
other-steps = Out of the slide order: on a slide, press ••• and then Outline
letter = *(Letter{ "\u00A0" }{ $letter })*
