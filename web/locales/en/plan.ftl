### What a lesson's plan says above its steps. The table's own words are in lesson.ftl.
###
### $topics (Text): what the lesson covers
### $minutes (Number): how long a step takes

topics = *Topics:* { $topics }.
minutes = { $minutes } min
other-name = *Another name.* These lessons say “the board’s number” for the sum of a board’s odd parity groups. Some books call it a checksum.
