### Choosing a language.
###
### $language (Text): a language's name for itself, or a tag from a link in quotation marks

# The menu's name. It shows as a globe.
menu = Language
machine-made = An AI model made the translations. No native speaker has reviewed them.
no-language = The language { $language } could not be loaded, so this page is in English.
unknown = Parity Lab has no language called { $language }.
not-changed = { $language } could not be loaded. Check the network, and try again.
# Before a choice of languages for a worksheet.
print-in = Print in
# A tick box in the Share dialog. Without it, each pupil gets their own language.
for-everyone = Open it in { $language } for everyone
