### The words of Hint and of "Am I still right?".

thinking = Thinking…
look = Look around { $cell }, where the board is outlined. Something there is certain.
reason = { $rule }: { $reason }
made = Done. { $rule }: { $reason }
why = Tell me why
do-it = Do it for me

right = Yes: everything so far is right.
wrong = No: there is a mistake somewhere on the board.
mistake-first = There is a mistake on the board, and that comes first.
one-wrong = The mark at { $place } is wrong.
many-wrong = { $count } marks are wrong. The first is at { $place }.
show = Show me where
remove = Erase what is wrong
rewind = Rewind
removed = What was wrong has been erased, and the rest is right.
rewound = This is your last position that was right. Redo brings the later moves back.

complete = The board is finished: there is nothing left to do.
ambiguous = Nothing more is certain. This puzzle has several solutions from here, so the choice is yours.
unsolvable = This puzzle has no solution, whatever you mark. Watch shows why.
too-hard = The solver could not tell within half a minute.
follow = Follow it with the arrows, or pick a line:
in-pencil = The marks in pencil follow at once from yours.
filled-in = What follows at a glance from your marks is filled in. Undo takes it back.
nothing-obvious = Nothing more follows at a glance. Hint gives the next real step.
