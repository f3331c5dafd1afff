### The teachers' page.
###
### $full (Number): the lesson's minutes
### $short (Number): the short route's minutes
### $number (Number): its place in the course
### $title (Text): its title

name = Teach
lead = One idea, odd-or-even groups (XOR), taught through a coin trick and the game of Nim. Each lesson runs from a clicker or Page Down. There are no accounts, and pupils’ work goes nowhere but to you.
lesson = { $number }. { $title }
taster = Taster: { $title }
minutes = { $full } minutes
short-route = The { $short }-minute route
start = Start
plan = Plan
copy = Make it my own
own = My own set
    .about = Put your own boards and questions in order. Then present them, print them or set them as homework.
    .open = Open my set
printing = Print
    .about = Worksheets in up to 40 variants, with worked answers. Or numbered boards and masks for real coins.
homework = Homework
    .about = One link gives each pupil their own questions. They hand in a code, and you see marks and common mistakes.
sharing = Share or embed
    .about = Set up any screen and press *Share*. You get a link, a QR code, and a snippet that embeds that position in your learning platform.
offline = Without a network
    .about = After one visit Parity Lab works offline, and your browser can install it. The one-file version runs from a USB stick.
    .download = Download the one-file version
