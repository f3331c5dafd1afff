### About this language.

# The language's name for itself, in the menu.
name = English
# The tag that chooses its plural forms, lists, thousands marks and alphabetical order.
locale = en-GB
# ltr, or rtl for a language that runs from right to left.
direction = ltr

## The two faces of a coin

# One letter each. It is drawn on every coin, and can be typed.
heads-mark = H
tails-mark = T
# Whole words that can be typed as well, in lower case, with commas between them.
heads-words = heads, head
tails-words = tails, tail
