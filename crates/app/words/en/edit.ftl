### The editor's words.

blank = Choose a cell and give it a number.
checking = Checking…
unsettled = Not settled: the search stopped before it could tell.
keep-checking = Check with no time limit

unique = One solution.
graded = One solution. Level { $level }: { $name }.
show = Show on the board
solution = Solution
order = Heat map
clues = Clues
first = Decided at step 1
last = step { $step }
techniques = Techniques needed, hardest first

several = Several solutions.
forced = Forced
first-solution = Solution A
second-solution = Solution B
open-routes = The bridges drawn are in every solution. Routes still open, tinted and dashed: { $count }.
open-cells = The sea and dots drawn are in every solution. Cells still open, inside the dashed line: { $count }.
difference = The outline marks where these two solutions differ.
incomplete = What is unmarked is not yet known to be forced or open.

none = No solution.
show-why = Show why
one-clue = The highlighted clue cannot be met, whatever numbers the others have.
few-clues = The { $count } highlighted clues cannot all be met, whatever numbers the others have.
many-clues = The clash involves { $count } clues. The board shows where it comes to light.
bad-layout = No numbers would work in these places: add, move or delete a clue.

make-unique = Make it unique
searching = Looking for a small change…
proposed = This change leaves exactly one solution.
not-found = No small change was found. Add or move a few clues, and ask again.
accept = Accept
discard = Discard
add = { $cell }: add { $new }
remove = { $cell }: delete the { $old }
replace = { $cell }: { $old } becomes { $new }
more = and { $count } more

cell = Row { $row }, column { $column }: { $content }.{ $remark }
empty = no clue
empty-sea = no clue, sea
empty-land = no clue, land
is-open = {" "}Still open.
is-cause = {" "}Part of the clash.
decided-at = {" "}Decided at step { $step }.
at-most = Clues go up to { $max }.

keypad = Keypad
any = question mark, any number
erase = Delete the clue
higher = One higher
lower = One lower

board = Board
resize = Resize

rotate = Rotate
mirror = Mirror
flip = Flip
clear = Clear

drafts = Other drafts
saved-here = Drafts are saved in this browser as you edit. For an empty board, use New.
delete-draft = Delete this draft
restore = Restore the deleted draft

help = How to edit
mouse = Click a cell and type a number, or ? for any number. Click again to count up, and right-click to count down. Drag a clue to move it.
touch = Tap a cell, then a number on the keypad, or ? for any number. Tap the cell again to count up. Drag a clue to move it.
keyboard = Arrow keys move about, and N goes to the next clue. Type a number or ?, and Delete erases. Space counts up, and Shift+Space down. Shift+arrow moves a clue. Ctrl+arrow adds a row or column on that side, and with Shift removes one. Ctrl+Z undoes.

grow-top = Add a row at the top
shrink-top = Remove the top row
grow-left = Add a column on the left
shrink-left = Remove the left column
grow-right = Add a column on the right
shrink-right = Remove the right column
grow-bottom = Add a row at the bottom
shrink-bottom = Remove the bottom row
