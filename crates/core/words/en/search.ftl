### What a search says of its events. A cell is named as R4C2 in every language.

## The rules.

degree = Degree
crossing = Crossing
bounds = Bounds
connection = Connection
island-size = Island size
reach = Reach
ownership = Ownership
pool = Pool
counting = Counting
learnt-clause = Learnt clause
backtrack = Backtrack
given = Given

## Claims.

sea = { $cell } is sea
land = { $cell } is land
no-bridge = no bridge joins { $from } and { $to }
one-bridge = just one bridge joins { $from } and { $to }
two-bridges = two bridges join { $from } and { $to }
at-least-one = at least one bridge joins { $from } and { $to }
at-most-one = at most one bridge joins { $from } and { $to }
island = the { $clue } at { $cell }
some-island = one of the largest islands
owns = { $cell } belongs to { $island }
disowns = { $cell } is not part of { $island }
row = row { $number }
column = column { $number }
reaches = { $island } has a cell in { $line }
misses = { $island } has no cell in { $line }
aside = a choice about which of the largest islands has a cell

## Events.

forced = { $rule }: { $claim }, because { $why }.
dead-end = Dead end. { $rule }: { $broken }.
either = { $first }, or { $second }
more = one of { $count } more
clause = Learnt: { $clause }.
exclusion = To look for another solution, rule this one out. In any other, { $clause }.

## Each argument, as what follows "because" and as what is broken at a dead end.

why-given = it is one of the marks that the search starts from
broken-given = the marks that the search starts from disagree with the clues
why-learnt = every other part of a clause is false
broken-learnt = every part of a clause is false
why-learnt-alone = a clause says just that
why-backtrack = every way on from the opposite guess has been tried
why-bounds = the route’s other mark says as much
broken-bounds = one route has two marks that disagree
why-crossing = a bridge lies across that route
broken-crossing = two bridges cross
why-full = { $island } would otherwise have too many bridges
broken-full = { $island } has too many bridges
why-short = { $island } cannot otherwise get all its bridges
broken-short = { $island } can no longer get all its bridges
why-twins = the two would otherwise use each other up, and be cut off from the rest
why-group = that is the only way out for { $island } and the islands joined to it
broken-group = { $island } and the islands joined to it are cut off from the rest
why-cut-edge = a depth-first search of the open routes finds no other way between its two sides
broken-cut-edge = a depth-first search of the open routes never reaches { $island }
broken-parity = what the islands still need cannot be paired up into bridges
broken-surplus = so many bridges are in loops or doubled that too few are left to join every island
why-sea-unowned = it is sea
broken-sea-unowned = a sea cell is part of an island
why-owned = it belongs to { $island }
broken-owned = a cell of { $island } is also sea, or part of another island
why-apart = it touches { $island }, and islands may not touch
broken-apart = { $island } touches another island
why-joined = it is land, and touches that island
why-foreign = it touches land that cannot be part of that island
why-border = it touches { $island }, but cannot be part of it
broken-border = some land touches { $island }, but cannot be part of it
why-between = it touches two islands
broken-between = two clues are joined into one island
why-last-owner = it is land, and no other island can have it
why-complete = { $island } has all its cells
broken-complete = { $island } has too many cells
why-exit = { $island } must grow, and has no other way out
why-corner = { $island } needs one more cell, and both choices touch it
why-cramped = { $island } has too little room without it
broken-cramped = { $island } has too little room left
why-extent = an island has a cell in each row and column that it spans, and in no other
broken-extent = an island’s cells disagree with the rows and columns that it spans
why-too-far = a flood fill from that island, with the cells that it has left, stops short of it
broken-too-far = { $island } cannot reach a cell that belongs to it
why-unowned = no island can have it
broken-unowned = { $cell } is land, but no island can have it
why-unreached = a flood fill from each island stops short of it
why-stray = the land at { $cell } has no other way to a clue
broken-stray = the land at { $cell } is walled in without a clue
why-only-way = a depth-first search finds no other way from that island to a cell that belongs to it
why-pool = four sea cells would otherwise make a 2×2 pool
broken-pool = four sea cells make a 2×2 pool
why-sea-cut = land there would cut the sea in two
broken-sea-cut = land cuts the sea in two
why-pocket = land walls it off from the sea
why-circle = islands that touch at their corners would otherwise close a ring, and cut the sea in two
broken-circle = islands that touch at their corners close a ring, and cut the sea in two
why-shore = an island would otherwise meet the edge in two places, and cut the sea in two
broken-shore = an island meets the edge in two places, and cuts the sea in two
why-sea-scarce = the clues leave no more cells for the sea
broken-sea-scarce = the clues leave too few cells for the sea
why-land-scarce = too little land would otherwise be left to break up every 2×2 block
broken-land-scarce = there is too little land to break up every 2×2 block
