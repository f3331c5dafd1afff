### Handing a result code in through the teacher's own form. CODE is typed as it stands, in every language.
###
### $site (Text): the form's site, such as docs.google.com
### $limit (Count): the most characters in a link

button = Hand in
advice = Press *{ button }*, and then send the form. Your code holds your name and your answers.
opened = The form has opened in another tab. Once you have sent it there, you are done.
lost-form = The link to your teacher’s form is damaged, so send this code to your teacher another way.
share = Send the code
field = To collect results in your own form, paste its link
step-make = In Google Forms or Microsoft Forms, make a form with one text question.
step-fill = In its menu of three dots, choose to *pre-fill* it. Type *CODE* as the answer.
step-paste = Paste the pre-filled link above. Pupils then get a *{ button }* button.
how = How to make a form
remembered = Codes, with pupils’ names in them, go to { $site }. This device remembers the form.
not-remembered = Codes, with pupils’ names in them, go to { $site }. This device cannot remember the form, so keep its link.
from-link = Codes, with pupils’ names in them, go to { $site }. This form came with the link that you opened.
try-it = Try it with a sample code
use-own = Use my own form
not-https = Only a link that starts with https:// can be used. Copy the whole pre-filled link.
no-site = The site’s name in that link cannot be read. Copy the link again from your form.
user-name = That link has a user name and an @ before the site’s name, which can hide where it leads. Copy the link again from your form.
shortened = A shortened forms.gle link cannot carry a code. Use the long pre-filled link, with CODE in it.
no-code = That link does not have CODE as an answer. Pre-fill the form with CODE, and copy the link that it gives you.
too-long = That link is too long: the pupils’ link would pass the { $limit } characters that Google Classroom takes. Pre-fill only one question.
