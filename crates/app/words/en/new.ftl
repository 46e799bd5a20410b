### The New dialog's words.

title = New puzzle
daily = Today’s puzzle
course-note = Short lessons

size = Size
square = Square sizes
width = Width
height = Height

make = Make a puzzle
blank = Blank board
making = Making…
not-a-size = The width and the height must be whole numbers.
interrupted = The generator stopped before it had finished. Please try again.

count = Number of puzzles

needs-counting = Counting and local patterns are enough.
needs-connection = Needs reasoning about what must connect.
needs-placements = Needs weighing every way to finish an island.
needs-what-if = Needs a what-if, followed to its end.

not-a-count = The number of puzzles must be from 1 to { $most }.
many = Several for the book
many-note = New puzzles of this size and level, to print with their solutions.
make-many = Make them for the book
