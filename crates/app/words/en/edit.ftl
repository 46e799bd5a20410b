### The editor's words.

blank = Choose a cell and give it a number.
checking = Checking…
unsettled = Not settled: the search stopped before it could tell.
keep-checking = Check with no time limit

unique = One solution.
graded = One solution. Level { $level }: { $name }.
show = Show on the board
solution = Solution
order = Heat map
clues = Clues
first = Decided at step 1
last = step { $step }
techniques = Techniques needed, hardest first

several = Several solutions.
forced = Forced
first-solution = Solution A
second-solution = Solution B
in-every = The marks drawn are in every solution.
open-routes = Routes still open, tinted and dashed: { $count }.
open-cells = Cells still open, inside the dashed line: { $count }.
difference = The outline marks where these two solutions differ.
incomplete = What is unmarked is not yet known to be forced or open.

none = No solution.
show-why = Show why
one-clue = The highlighted clue cannot be met, whatever numbers the others have.
few-clues = The { $count } highlighted clues cannot all be met, whatever numbers the others have.
many-clues = The clash involves { $count } clues. The board shows where it comes to light.
bad-layout = No numbers would work in these places: add, move or delete a clue.

empty-sea = no clue, sea
empty-land = no clue, land
is-open = {" "}Still open.
is-cause = {" "}Part of the clash.
decided-at = {" "}Decided at step { $step }.

board = Board

drafts = Other drafts
saved-here = Drafts are saved in this browser as you edit. For an empty board, use New.
delete-draft = Delete this draft
restore = Restore the deleted draft

help = How to edit

name = Name this draft
locked = { $content }, locked
idea = Keep my idea
symmetry-note = A clue gets a twin, which moves and goes with it.
locks = Clues that Shima may not change
lock = Lock this clue (L)
unlock = Unlock this clue (L)
lock-all = Lock all
unlock-all = Unlock all
numbers = Numbers that Shima may use
numbers-example = Any, or such as 2 6 or 1-4
bad-numbers = “{ $word }” is not a number from 1 to { $max }, nor a range of them.

mirrored = Mirrored
