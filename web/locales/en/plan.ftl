### What a lesson's plan says above its steps. The table's own words are in lesson.ftl.
###
### $topics (Text): what the lesson covers

topics = *Topics:* { $topics }.
