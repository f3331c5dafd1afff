### Homework as a SCORM package, inside a school's learning platform.
###
### $homework (Text): what the homework is called
### $percentage (Number): a mark out of 100
### $number (Number): how many questions were answered
### $count (Number): how many there are

## For the teacher

how = *{ download }* gives a zip. Upload it to your learning platform as a SCORM 1.2 activity, and try it once as a pupil.
download = Download for your gradebook
not-downloaded = The package could not be made. The network is down or is blocking it. Try again when you are online.
title = Parity Lab: { $homework }

## For the pupil

# In place of a name, if the platform gives none.
unnamed = Pupil
sent = Your first answer counts. Each one is sent to your school’s learning platform, so you can carry on later.
reported = Your mark is in your teacher’s gradebook. You can close this page.
your-code = Your result code
absent = *This homework cannot reach your school’s learning platform,* so your mark will not go to the gradebook.
absent-at-sign-in = { absent } You can still do it. You will get a result code to send to your teacher.
refused = *Your school’s learning platform has not saved your latest work.*
not-saved = *Not saved.* Copy the code below before you stop.
no-credit = *Your school’s learning platform has opened this only to look at,* so nothing new is saved there.
keep-the-code = You can keep going. Before you stop, copy this code: it holds your answers so far.
try-again = Try saving again
damaged = *Your earlier answers could not be read.* Start again here, or carry on from a code if you have one.
other-works-code = That code does not carry on from your answers here. Use your own latest code.
mark-sent = Your mark has been sent to your school’s learning platform.
check-it-arrived = If it does not show there, open this homework again on this device, or send your teacher this code.
send-again = Send it again
marked = Your mark for this homework is { $percentage } out of 100
replaces-the-mark = To keep this mark, close this page. If you answer more questions, the new mark replaces it, even if it is lower.
start-again = Start again
carry-on = Carry on
other-work = This device has your answers from another try: { $number } of { $count }. If your school’s learning platform has lost them, you can use them here.
use-other-work = Use those answers
