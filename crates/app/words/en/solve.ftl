### The words of Solve.

solving = Solving…
checking = Here is one solution. Looking for another…
cancelled = Cancelled before a solution was found.

unique = This puzzle has a unique solution, proved in { $time }.
multiple = This puzzle has multiple solutions. Here are two, with their differences outlined. Found in { $time }.
none = This puzzle has no solution, proved in { $time }.
unsettled = Here is a solution. Cancelled after { $time }, before it was proved to be the only one.
unique-from-marks = Exactly one solution agrees with your marks. Proved in { $time }.
multiple-from-marks = Multiple solutions agree with your marks. Here are two, with their differences outlined. Found in { $time }.
none-from-marks = No solution agrees with your marks. Proved in { $time }.

instant = under 1{"\u00A0"}ms
milliseconds = { $count }{"\u00A0"}ms
seconds = { $count }{"\u00A0"}s

back = Back to my game
why = See why
from-marks = Start from my marks
kept = Your own marks are kept either way.
solution = Solution { $number }

propagations = Forced values

shaded = Shaded cells:
bridges = Bridges:
link = { $bridges } from row { $from-row }, column { $from-column } to row { $to-row }, column { $to-column }.
