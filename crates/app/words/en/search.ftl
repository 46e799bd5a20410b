### The words of the Search view.

starting = Press Step or play to follow the solver. Facts are in ink, and whatever rests on a guess is in pencil.
guess = Guess { $depth }: { $claim }.
fact = Fact: { $claim }.
forced = Forced: { $claim }.
owns = { $cell } belongs to the island at { $island }
disowns = { $cell } is not part of the island at { $island }
aside = a choice inside the solver, with no mark on the board
candidates = Nothing is forced, so branch where the options are fewest: { $cell }, which has { $options }.
fewest = Fewest options: { $cell } has { $options }.
runner-up = The next best, { $cell }, has { $options }.
dead-end = Dead end: these marks cannot all hold.
last-dead-end = Dead end, with no guess left to take back.
learn-one = Learnt: one of these marks is wrong whatever is guessed.
learn = Learnt: a combination of { $count } choices never to try again.
backjump = Undo everything after guess { $depth }.
undo-all = Undo every guess.
restart = Restart: drop every guess, and keep what was learnt.
first-solution = A solution. What is left is to see whether there is another.
second-solution = A second solution.
unique = The search is over: this is the only solution.
multiple = The search is over: there are several solutions.
none = The search is over: there is no solution.
marks-fail = The search is over: no solution has all of your marks.
from-marks = It took your marks as given.
no-guess = It needed no guess.

strategy = Strategy
learning = Learning
classic = Classic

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

forced-count = Forced
depth = Depth
learnt = Learnt
restarts = Restarts
events = Events
dropped = To save memory, the first { $count } events have been dropped.
full = Memory is full, so the search waits for you. It goes on as you do, dropping its oldest events.

compare = Compare strategies
milliseconds = { $count } ms
result = Result
running = Running…
finished = Finished
gave-up = Out of time
