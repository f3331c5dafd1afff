### The header and the Share dialog.
###
### $screen (Text): a screen's name

# The browser tab's title.
title = { $screen } · Parity Lab
skip = Skip to the content
menu = Menu
# The menu's name for a screen reader.
screens = Screens
# These two switch every board between coins and bits. The second shows while bits do.
show-bits = Show 1 and 0
show-coins = Coins (1 is heads)
share = Share
full-screen = Full screen
no-full-screen = This browser would not go full screen. Try F11, or its own menu.
downloading = “{ $screen }” is loading…
not-downloaded = “{ $screen }” could not be loaded. Check the network and try again. If that does not help, reload the page.
retry = Try again
cancel = Cancel

## In place of the header, inside another site's page

back-to-start = Back to the start
open-whole = Open in a new tab

## The Share dialog

same-screen = Scan to open this screen
    .opens = It opens what you see here.
position-alone = Scan to join in
    .opens = It opens this position to play with, without the lesson.
copy-link = Copy the link
link-copied = *Link copied.*
link-not-copied = This browser would not copy the link. Select it below and copy it.
link = Link
# Before the code that puts the screen into another web page.
embed = Embed
