### Copying a puzzle in, from a picture or by typing.

from-picture = From a picture
type-it-in = Type it in
fetching = Fetching the picture reader. This is needed only once.
reading = Reading the picture…
private = The picture is read on this device, and is sent nowhere.
no-reader = The picture reader could not be run. Check your connection, and try again.
not-found = No board was found. Drag the four corners onto the board’s own, and read it again.
drag = Drag the four corners onto the board’s own.
advice = It helps to have the whole board in view, flat, sharp and evenly lit. Handwritten clues may not be read.
corner-keys = Space chooses the next corner, the arrow keys move it, and Enter reads the board.
corner-at = Corner { $number }: { $across }% across, { $down }% down.
read = Read this board
type-instead = Type it in instead
is-it = Does the picture have { $clue } at { $cell }? If not, type what it has.
is-it-empty = Is { $cell } without a clue in the picture? If it has one, type it.
confirm = Yes, that is right
doubts =
    { $count ->
        [one] The ringed cell may have been misread.
       *[other] The { $count } ringed cells may have been misread.
    }
more-doubts = { $count } more to check
next-doubt = Check the next ringed cell
copy = Choose a cell and type its number. Press Done when every clue is in.
compare = Compare the small numbers with the picture.
checking = Checking…
typed-right = One solution: the puzzle is ready to play.
read-right = One solution. The small numbers and marks show what was read.
none-ringed = No solution, so a clue is probably miscopied. Check the ringed cells against the original.
several-ringed = Several solutions, so a clue is probably miscopied. Check the ringed cells against the original.
none = No solution, and no single slip explains it. Check the game, the size and each clue against the original.
several = Several solutions, and no single slip explains it. Check the game, the size and each clue against the original.
unsettled = The solver could not tell whether it has one solution. Check each clue against the original.
other-number = Is { $cell } { $new }, not { $old }?
left-out = Does { $cell } hold { $new }?
misplaced = Does the clue at { $cell } belong at { $to }?
extra = Should { $cell } be empty?
change = Change it
done = Done
play = Play this puzzle
correct = A tap corrects
clues = Clues
marks = My marks
several-boards = The picture seems to hold several boards. This is the largest.
another-board = Choose another board
wrong-board = Wrong game or size?
frame = Set the corners
rows-and-columns = Add or remove a row or column
would-cut = That size would cut off a clue.
too-long = A side has at most { $max } cells.
