### The words of the Search view. The reasons themselves are core's.

starting = Press Step or play to follow the solver, and click any mark to ask why it is there. Facts are in ink, and whatever rests on a guess is in pencil.
guess = Guess { $depth }: { $claim }.
candidates = Nothing is forced, so guess where the options are fewest: { $cell }, which has { $options }.
fewest = Fewest options: { $cell } has { $options }.
runner-up = The next best, { $cell }, has { $options }.
forced = { $rule }: { $claim }.
likewise = Likewise for { $count ->
    [one] the other ringed cell
   *[other] the { $count } other ringed cells
  }.
that-clause = That is clause { $number }.
dead-end = Dead end: { $rule }.
no-way-back = No guess is left to take back.
no-second = No guess is left to take back, so there is no second solution.
if-second = That is, in a second solution, if there is one.
learn = Learn clause { $number }.
one-to-blame = The opposite, A, leads to the dead end by itself.
several-to-blame = The opposites, which are lettered, together lead to the dead end.
exclude = Rule this solution out, as clause { $number }.
take-back = Take back guess { $depth }, and all that it forced.
then-opposite = Its opposite comes next.
backjump = Jump back to just after guess { $depth }.
undo-all = Undo every guess.
jump-for-one = The new clause has just one part, which holds whatever is guessed.
jump-for-more = There, all but one part of the new clause are already false, so it forces the last.
jumped-over = That undoes { $count } guesses at once, where backtracking would undo one.
restart = Restart: drop every guess, and keep what was learnt.
first-solution = A solution. What is left is to see whether there is another.
second-solution = A second solution.
unique = The search is over: this is the only solution.
multiple = The search is over: there are several solutions.
none = The search is over: there is no solution.
marks-fail = The search is over: no solution has all of your marks.
from-marks = It took your marks as given.
no-guess = It needed no guess.
earliest = The earliest moment that is still kept. The { $count } events before it have been dropped.

## Why?

answers = Why?
because = Because:
from-clues = That follows from the clues alone.
from-ink = That follows from the clues and the marks in ink.
cannot-all-hold = These cannot all hold:
one-holds = At least one of these holds:
see-clause = Clause { $number }, learnt earlier
is-guess = guess { $depth }
not-letter = not { $letter }
is-fact = fact
and-more = and { $count } more
nothing-there = The search has decided nothing there. Click one of its marks to ask why it is there.
forgotten = The reason for that has been dropped, to save memory.

## The tree and the graph.

side = Picture of the search
tree-tab = Tree
graph-tab = Implications
board-tab = Board
graph = Implication graph: what forced what. The list of events has the same, under the one that shows.
graph-key = Arrows show what forced what. Click a box to see it on the board.
cut = the cut
omitted = Steps left out, along the dashed arrows: { $count }
tag-sea = { $cell } sea
tag-land = { $cell } land
tag-owns = { $cell } in { $clue }
tag-disowns = { $cell } not in { $clue }
tag-reaches = { $clue } reaches { $line }
tag-misses = { $clue } misses { $line }
tree = Search tree. Guesses: { $guesses }. Dead ends: { $dead-ends }. Present depth: { $depth }.
key-guess = guess
key-dead-end = dead end
key-solution = solution
previous-node = Previous node
next-node = Next node
zoom-in = Zoom the tree in
zoom-out = Zoom the tree out
whole = Whole tree
follow = Follow

## The panel.

strategy = Strategy
classic = Backtracking
learning = Clause learning
compare = Compare
forced-count = Forced
learnt = Clauses
events = Events
dropped = To save memory, the first { $count } events have been dropped.
full = Memory is full, so the search waits for you. It goes on as you do, dropping its oldest events.
needs-no-guess = This puzzle needs no guess, so its tree has no branch.
one-that-does = Open one that needs guesses

switches = Switch parts of the solver off
propagation = Propagation
without-propagation = Without it, the rules force nothing. They only catch a guess that breaks them.
connectivity = Connectivity check
without-connectivity = Without it, a split is noticed only once the board is full.
most-constrained = Most constrained first
without-most-constrained = Without it, backtracking guesses at the first open place.
worth = Guesses: { $on } with it, { $off } without.

race-starting = Both strategies solve this puzzle, one event each at a time. Press play, and see which ends first.
lane = { $strategy } — { $event }
result = Result
running = Running…
finished = Finished
