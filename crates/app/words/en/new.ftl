### The New dialog's words.

title = New puzzle
daily = Today’s puzzle
course-note = Short lessons

size = Size
square = Square sizes
width = Width
height = Height

symmetry = Symmetry
free = None
half-turn = Half turn
mirrored = Mirror

make = Make a puzzle
blank = Blank board
making = Making…
not-a-size = The width and the height must be whole numbers.
interrupted = The generator stopped before it had finished. Please try again.

sheet = A sheet to print
sheet-note = Several new puzzles of this size and level, with their solutions on the last page.
count = Number of puzzles
print = Print the sheet
heading = { $board } · Level { $level }: { $name }
solutions = Solutions

needs-counting = Counting and local patterns are enough.
needs-connection = Needs reasoning about what must connect.
needs-placements = Needs weighing every way to finish an island.
needs-what-if = Needs a what-if, followed to its end.
