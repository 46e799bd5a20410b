### The words of the book, on screen and on paper.

title = Book
add = Add to the book
untitled = Puzzles
empty = The book is empty. Add some puzzles, and then print it or save it as a PDF.
added = { $count ->
    [one] One puzzle was added.
   *[other] { $count } puzzles were added.
    }
has-it = That is in the book already.
count = { $count ->
    [one] One puzzle
   *[other] { $count } puzzles
    }

add-from = Add
this-puzzle = This puzzle
drafts = Drafts
games = Games
new-ones = New ones
none-to-add = There is none that is not in the book.
more = More

up = Move up
down = Move down
remove = Take out of the book
place = Its number in the book
level = Level { $level }: { $name }
several = Several solutions
none = No solution
unsettled = Not settled

paper = Paper
print = Print or save as PDF
preparing = Preparing…
export = Save as a text file
export-note = The file has a link for each puzzle. Open reads it back as a book.
books = Your books
new-book = New book
delete = Delete this book

solutions = Solutions
scan = Scan a puzzle’s code to play it, or to get a hint.
one-of-several = one of several
