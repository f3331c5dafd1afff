### A short code, which pupils type where they cannot scan a QR code.
###
### $learn (Text): the name of the Learn tab
### $length (Number): how many characters a code has
### $count (Number): how many were typed
### $character (Text): one that was typed, in quotation marks

where-to-type = Choose *{ $learn }* there, and type:
too-much = This link holds too much for a short code to type.
no-form = Pupils who type it get no Hand in button. They copy or send their code.
field = Code from your teacher
open = Open
wrong-length = A code has { $length } letters and digits. You typed { $count }.
wrong-character = No code has { $character } in it. Check each letter and digit.
slip = That code has a slip in it. Check each letter and digit.
unknown = That code opens nothing here. Check it. If it is right, reload this page while online.
not-loaded = The lesson could not be downloaded. Try again when you are online.
