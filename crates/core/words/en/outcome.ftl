### How an explanation has ended.

solved = The puzzle is solved.
contradiction = This is a contradiction, so there is no solution.
ambiguous = Nothing more is forced: there are several solutions.
stuck = The rules that are on get no further.
unknown = The explanation is not finished.
