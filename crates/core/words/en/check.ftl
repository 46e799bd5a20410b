### What the checker says of each broken rule.

crossing = Two bridges cross.
overfull = An island marked { $clue } has { $count } bridges.
too-few-bridges = An island marked { $clue } is { $missing } short of its bridges.
closed-island = An island is cut off from the rest.
closed-group = A group of { $count } islands is cut off from the rest.
shaded-clue = A cell with a clue is shaded.
pool = Four sea cells make a 2×2 pool.
split-sea = Part of the sea is cut off from the rest.
island-too-big = An island marked { $clue } has { $size } cells.
island-too-small = An island is walled in with only { $size } of its { $clue } cells.
two-clues = One island holds { $count } clues.
no-clue = Some land is walled in without a clue.
other-puzzle = the answer is to another puzzle: its size or its clues differ
no-puzzle = the answer does not say which puzzle it is to
no-answer = expected JSON with a list of “bridges” or of “shaded” cells, alone or as the first of its “solutions”
no-cell = the answer shades { $cell }, which is not a cell of this puzzle
no-link = the answer joins { $from } and { $to }, which are not islands that see each other
too-many-bridges = the answer joins two islands with more than two bridges
