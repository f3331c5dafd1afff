### About this language. These two are settings, and are never shown.

# The tag that chooses its plural forms, lists, thousands marks and alphabetical order.
locale = en-GB
# ltr, or rtl for a language that runs from right to left.
direction = ltr
