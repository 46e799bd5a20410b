### The words of the calendar of daily puzzles.

title = Daily puzzles
month-of = { $month } { $year }
earlier = The month before
later = The month after
weekdays = Mon Tue Wed Thu Fri Sat Sun
begun = Begun
is-begun = { $day }, { $game } begun
is-done = { $day }, { $game } done
streak = { $count ->
    [0] No streak at present.
    [one] One day in a row.
   *[other] { $count } days in a row.
    }
about = Monday’s is the easiest, and Sunday’s the hardest. A day counts once either of its puzzles is done, even later.
