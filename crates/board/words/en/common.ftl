### What the board says in both games.

cell = Row { $row }, column { $column }.
count = { $part } of { $whole }

undone = Undone.
redone = Redone.
which-way = Which way? Press an arrow key.

highlighted = Highlighted.
in-pencil = In pencil.

move = Move
