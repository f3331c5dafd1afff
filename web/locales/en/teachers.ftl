### The teachers' page.
###
### $full (Number): the lesson's minutes
### $short (Number): the short route's minutes

name = For teachers
lead = One idea, odd-or-even groups (XOR), taught through a coin trick and the game of Nim. There are no accounts, and nothing that pupils do leaves their device.
lesson = Teach the lesson
    .about = { $full } minutes, or { $short } by the short route. It runs from a clicker or Page Down, and every board in it can be played with.
    .start = Start the lesson
    .short = The short route
plan = Read the plan
    .about = Two printable pages: the aims, and for each step what to ask, the answer to expect and the usual mistake.
printing = Print
    .about = Worksheets in up to 40 variants, with worked answers. Or numbered boards and masks for real coins.
homework = Homework
    .about = One link gives each pupil their own questions. They hand in a code, and you see marks and common mistakes.
sharing = Share or embed
    .about = Set up any screen and press *Share*. You get a link, a QR code, and a snippet that embeds that position in your learning platform.
offline = Without a network
    .about = After one visit Parity Lab works offline, and your browser can install it. The one-file version runs from a USB stick.
    .download = Download the one-file version
