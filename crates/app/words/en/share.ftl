### The words of the Share dialog.

what = What to send
puzzle = The puzzle
progress = My progress
moment = This moment
draft = As a draft
puzzle-note = The link holds the puzzle itself, with no marks.
progress-note = The link holds your marks too. It opens as a separate game, and overwrites nobody's own.
step-note = The link opens the explanation at step { $step }.
event-note = The link opens the search at event { $event }.
start-note = The link opens this view at its start.
draft-note = The link opens the puzzle in the editor.

link = Link
copy-link = Copy link
send = Send…
puzzlink = Open in puzz.link
qr = QR code of the link
qr-too-long = This link is too long for a QR code.
copied = Copied
copy-by-hand = The browser did not allow copying. Copy this yourself:

save-as = Save as
copy-as = Copy as
text = Text
grid = Text grid
puzzlink-address = puzz.link address
tatham = Tatham id

paper = On paper
print = Print
print-with-solution = Print with solution
searching = Looking for the solution…
no-solution = This puzzle has no solution to print.
solution = { $board }: solution
answer = The solution
answer-note = Files and paper get the solution. The link holds only the puzzle.
no-pencil = pzprv3 and puzz.link have no pencil, so they get only the marks in ink.

title = Title
author = Author
web-page = In a web page
embed = Embed…
back = Back
allow-hints = Offer hints
preview = Preview of the board
copy-script = Copy the script
copy-frame = Copy the frame
script-note = Where the site allows scripts:
frame-note = Where it allows only a frame:
