### The words of Hint and of "Am I still right?".

thinking = Thinking…
look = Look at the highlighted part, around row { $row }, column { $column }. Something there is certain.
reason = { $rule }: { $reason }
made = Done. { $rule }: { $reason }
why = Tell me why
do-it = Do it for me
groundwork = First notice
chain = What would follow
case = In one case
at = R{ $row } C{ $column }
more = The chain goes on from there.

right = Yes: everything so far is right.
wrong = No: there is a mistake somewhere on the board.
mistake-first = There is a mistake on the board, and that comes first.
one-wrong = The mark { $place } is wrong.
many-wrong = { $count } marks are wrong. The first is { $place }.
in-cell = at row { $row }, column { $column }
on-link = between row { $from-row }, column { $from-column } and row { $to-row }, column { $to-column }
show = Show me where
remove = Erase what is wrong
rewind = Rewind
removed = What was wrong has been erased, and the rest is right.
rewound = This is your last position that was right. Redo brings the later moves back.

complete = The board is finished: there is nothing left to do.
ambiguous = Nothing more is certain. This puzzle has several solutions from here, so the choice is yours.
unsolvable = This puzzle has no solution, whatever you mark. Watch shows why.
too-hard = The solver could not tell within half a minute.
