### The words of Play.

build-prompt = Drag from an island to build a bridge, and again for a second.
cross-prompt = Drag from an island to mark that no bridge goes that way.
shade-prompt = Click or drag to shade the sea. The right button dots a cell as land.
shade-touch-prompt = Tap or drag to shade the sea. Switch to dots to mark land.
dot-prompt = Dot the cells that you know are land.

pen = What to mark
bridge = Bridge
cross = No bridge
shade = Shade
dot = Dot
time = Time

still-right = Am I still right?
restart = Restart
restarted = The board is clear. Undo brings your marks back.
undone = Undone.
redone = Redone.

try = Try in pencil
trial = In pencil
nested-trial = In pencil, { $depth } deep
accept = Accept
discard = Discard

frozen = An island there is locked. Click it, or press L on it, to unlock it.
not-finished = An island can be locked once it has all its bridges.
no-island = There is no island that way.
which-way = Which way? Press an arrow key.

won = Solved. Well done.
won-in = Solved in { $time }. Well done.
again = Play it again
another = Another puzzle

shared = These marks came with the puzzle. Play on from here, or restart.
shared-beside-own = These marks came with the puzzle. Your own game of it is safe, under Recent games.
