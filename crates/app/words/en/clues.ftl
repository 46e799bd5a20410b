### Writing clues, in the editor and when a puzzle is copied in.

at-most = Clues go up to { $max }.
keypad = Keypad
any = question mark, any number
erase = Delete the clue
higher = One higher
lower = One lower
resize = Resize
rotate = Rotate
mirror = Mirror
flip = Flip
clear = Clear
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
cell = Row { $row }, column { $column }: { $content }.{ $remark }
empty = no clue

symmetry = Symmetry
free = None
half-turn = Half turn
mirrored = Mirror
