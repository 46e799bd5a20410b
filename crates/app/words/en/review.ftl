### The words of the review of a won game.

start = { $count ->
    [one] There is one moment to look at.
   *[other] There are { $count } moments to look at.
    }
smooth = No long pause, hint or mistake. Replay shows the game as you played it.
at = Your board at { $clock }.
move = move { $number }
untimed = This game has no times for its moves, so it has no pauses or hints to show.
next = Next moment
run = Replay
halt = Pause
keys = The left and right arrows go through the moves, and Space replays them.
pause = Pause of { $time }
hint = Hint: { $rule }
check = A check for mistakes
mistake = Mistake at { $place }
paused = You paused here for { $time }.
asked = You asked for help here.
marked = You marked that { $claim }.
easiest = The easiest step was “{ $rule }”: { $reason }
no-step = Shima found no step that explains it.
instead = What was there to be seen?
why = Why was it wrong?
