### The words of Play.

pen = What to mark
time = Time

still-right = Am I still right?
restart = Restart
restarted = The board is clear. Undo brings your marks back.

try = Try in pencil
trial = In pencil
nested-trial = In pencil, { $depth } deep
accept = Accept
discard = Discard

won = Solved.
won-in = Solved in { $time }.

shared = These marks came with the puzzle. Play on from here, or restart.
shared-beside-own = These marks came with the puzzle. Your own game of it is safe, under Recent games.
resumed = You have opened these marks before, and played on. Undo goes back to them.
pan = Drag to move the board
pan-prompt = A drag moves the board, and a tap still marks. Press the hand again to mark by dragging.
fill-in = Fill in the obvious
