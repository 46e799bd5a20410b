### The words of the Open dialog.

title = Open a puzzle
prompt = Paste a link, a game id or a grid of clues
formats = Shima reads its own links, puzz.link, Penpa+, Kanpen, Tatham's Bridges, and grids typed as text or copied from a spreadsheet.
anywhere = You can also paste or drop a picture, a file or a link anywhere on the page.
choose-file = Choose a file
which-game = Which game is this?
not-game = It cannot be { $game }
with-progress = With progress. It opens as a separate game, so your own is kept.
opened = Opened { $name }.
empty = Paste a puzzle or choose a file first.
reading = Reading…
no-worker = the part of Shima that reads puzzles is not running. Check the connection, and try again
failed = This could not be opened: { $cause }.
unreadable = The file could not be read. It may be a folder, or have been moved.
which-puzzle = This holds { $count } puzzles. Which one?
number = No. { $number }
more = More puzzles
camera = Camera
photos = Photos
picture = Screenshot or photo

book = { $count ->
    [one] A book of one puzzle.
   *[other] A book of { $count } puzzles.
    }
bind = Add them all to the book
