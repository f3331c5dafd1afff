### Handing homework out.

long-link = This link is too long for a QR code that scans well, and e-mail may cut it. Post it on your learning platform, or hand out the pupils’ file. That opens in a computer’s browser, and shows only the homework.
download = Download the pupils’ file
not-downloaded = The file could not be made. The network is down or is blocking it. Try again when you are online.
not-kept = *This device is not keeping this homework.* Keep the link if you want to hand it out again. Its codes can still be marked.
own-not-kept = *This device is not keeping this homework.* Keep the link behind *Mark the codes*: you will need it to mark them.
local = This link opens only on this computer
