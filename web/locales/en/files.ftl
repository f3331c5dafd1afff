### Why a file that was chosen or dropped was not opened.
###
### $file (Text): the file's name, in quotation marks
### $cause (Text): whole sentences that say what is wrong with it

refused = { $file } was not opened. { $cause }
zip = It is a zip file: unzip it first. If it is from Word or Excel, save it as plain text or CSV.
too-large = It is too large.
not-utf8 = The file must be UTF-8 text. Save it again, and choose UTF-8 as its encoding.
unreadable = It cannot be read. If it is a folder, choose the files inside it.
