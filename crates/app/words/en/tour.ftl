### The guided tour of the Search view. Its reader has never heard of SAT.

start = Take the tour: how a solver works
tour = Tour
progress = { $page } of { $pages }
previous = Previous
next = Next
finish = Finish
leave = Leave

propagation-title = Propagation
propagation = Each island needs as many bridges as its number, with at most two to each neighbour. Wherever that leaves only one choice, the solver makes the mark, which may force another. This is propagation. Press Step a few times: yellow shows what forced the blue mark. × means no bridge, ≤1 at most one, and =1 exactly one.
why-title = Every mark has a reason
why = Propagation alone has solved this puzzle. Click any bridge to ask why it is there. Then click one of the reasons listed below, and so on, back to the clues.
flood-title = Flood fill
flood = In Nurikabe, each number is an island of that many cells, and the rest is sea. To see how far an island could stretch, the solver spreads out from it a cell at a time, like water, counting the steps. A cell that no island reaches is sea.
depth-first-title = Depth-first search
depth-first = All the islands must end up connected. To check, the solver walks the routes that are still open, going as deep as it can before it turns back; the numbers show its order. These islands have only one route to the rest, so it needs a bridge.
guess-title = A guess
guess = Here propagation has run out, so the solver guesses. The guess, marked ?1, may be wrong, so it and all that it forces are in pencil. Each guess is a dot in the tree. Press Step to see where this one leads.
backtracking-title = Backtracking
backtracking = The pencil marks have broken a rule: a dead end, and a cross in the tree. Press Step twice. The solver rubs out its latest guess, and takes the opposite. That is backtracking, and in the end it leaves no possibility untried.
unaided-title = What propagation is worth
unaided = This is the same puzzle with propagation switched off: every mark is a guess, and the rules only catch the bad ones. Look at the tree and the number of guesses. Then tick the box, and look again.
owners-title = Possibilities
owners = A solver also keeps track of what is still possible. In Nurikabe, the small numbers in a cell are the islands that could still have it. Press Step to see them struck out. A cell with none left is sea.
order-title = Most constrained first
order = Where is it best to guess? The labels count the ways in which each island could still be finished. The solver picks the one with the fewest, where a guess is most likely to be right, and a wrong one soonest shows.
first-open-title = …or just the first open place
first-open = Here the solver guesses in reading order instead, and its tree is larger. Tick the box to compare. It is a rule of thumb: it helps more often than it hurts.
blame-title = What is to blame?
blame = Backtracking always blames its latest guess, and may run into the same trouble again and again. A better solver asks what really caused a dead end. The marks in red cannot all stay. Each has a reason, which leads back towards the guesses.
clause-title = Learning a clause
clause = In the picture of implications, every path from the guesses to the dead end crosses the dashed cut, from a lettered mark. So those marks can never all be right, whatever is guessed: at least one of their opposites is true. Such an “either, or” is a clause, and the solver keeps it as a new rule.
jump-title = Backjumping
jump = The clause also shows which guesses had nothing to do with the dead end. The solver jumps back over them, to the first point at which the clause would have warned it. Press Step to see the clause force its mark.
reuse-title = A lesson pays off
reuse = Later, in another branch, an old clause forces a mark, and the solver avoids a dead end without walking into it. Click the clause in the list below to see where it was learnt.
race-title = Side by side
race = Press play to race the two. Propagating, guessing, learning and jumping back are the heart of a SAT solver, a program for any problem made of true-or-false choices. The same ideas check chips and plan timetables.
