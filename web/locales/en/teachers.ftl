### The teachers' page.
###
### $number (Number): its place in the course, a step’s in a lesson, or a meeting’s
### $title (Text): its title
### $minutes (Number): how long a lesson takes, or each of its meetings
### $name (Text): a lesson, or a page of its pack
### $periods (Number): how many meetings it has
### $youngest (Number): the youngest age that it suits
### $oldest (Number): the oldest
### $count (Count): how many pupils have handed in
### $class (Count): how many are on the class list
### $waiting (Number): how many names the teacher has still to check against it

name = Teach
headline = Teach it tomorrow
lead = Each lesson has slides, a pack to print and homework that marks itself. In class, pupils need no devices.
carry-on = Carry on at step { $number }: { $title }
lesson = { $number }. { $title }
ages-and-time = { $periods ->
    [1] Ages { $youngest } to { $oldest } · { $minutes } min
   *[other] Ages { $youngest } to { $oldest } · { $periods } × { $minutes } min
}
present = Present
present-part = Present { $number }
in-period = { $name } (period { $number })
in-meeting = { $name } (meeting { $number })
pack = Print the pack
plan = Plan
copy = Make it my own
your-homework = Your homework
handed-in = { $count } handed in
handed-in-of = { $count } of { $class } handed in
handed-in-waiting = { $waiting ->
    [1] { handed-in-of }, *{ $waiting } name to check*
   *[other] { handed-in-of }, *{ $waiting } names to check*
}
homework = Set homework
    .about = On devices or on paper
marking = Mark it
    .about = See marks and mistakes
own = Your own lessons
    .about = Start from any board
kit = Unplugged kit
    .about = Boards for real coins
sharing = Share or embed
    .about = Set up any screen and press *Share*. You get a link, a QR code, and a snippet that embeds that position in your learning platform.
offline = Without a network
    .about = After one visit Parity Lab works offline, and your browser can install it. The one-file version runs from a USB stick.
    .download = Download the one-file version
