### What a step says. Each message is a variant of `Reason`, and each argument is a whole number.
### "This { $clue }" names an island by its clue.

## Both games

clash = The marks here demand two things that cannot both be true.

## Hashi

crossing = These two bridges cross.
overfull = This { $clue } has { $bridges } bridges, which is too many.
starved =
    { $need ->
        [one] This { $clue } still needs { $need } bridge, but its neighbours can take only { $room }.
       *[other] This { $clue } still needs { $need } bridges, but its neighbours can take only { $room }.
    }
starved-entirely =
    { $need ->
        [one] This { $clue } still needs { $need } bridge, but no neighbour can take one.
       *[other] This { $clue } still needs { $need } bridges, but no neighbour can take one.
    }
island-full =
    { $clue ->
        [one] This { $clue } already has its bridge, so it takes no more.
       *[other] This { $clue } already has all its bridges, so it takes no more.
    }
no-crossing =
    { $routes ->
        [one] Bridges may not cross, so this one closes { $routes } route.
       *[other] Bridges may not cross, so this one closes { $routes } routes.
    }
only-neighbour =
    { $need ->
        [one] This { $clue } can join only one neighbour, so its { $need } bridge goes there.
       *[other] This { $clue } can join only one neighbour, so its { $need } bridges go there.
    }
only-neighbour-more =
    { $need ->
        [one] This { $clue } needs { $need } more bridge, and only one neighbour can take it.
       *[other] This { $clue } needs { $need } more bridges, and only one neighbour can take them.
    }
just-enough =
    This { $clue } has { $neighbours } { $neighbours ->
        [one] neighbour
       *[other] neighbours
    } to join, with room for exactly { $need } { $need ->
        [one] bridge
       *[other] bridges
    }, so it takes all that room.
just-enough-more =
    { $need ->
        [one] This { $clue } needs { $need } more bridge and its neighbours have room for exactly { $need }, so it takes all that room.
       *[other] This { $clue } needs { $need } more bridges and its neighbours have room for exactly { $need }, so it takes all that room.
    }
one-each =
    { $neighbours ->
        [one] This { $clue } needs { $need } of the { $room } bridges that its { $neighbours } neighbour can take, so each gets at least one.
       *[other] This { $clue } needs { $need } of the { $room } bridges that its { $neighbours } neighbours can take, so each gets at least one.
    }
one-each-more =
    { $neighbours ->
        [one] This { $clue } needs { $need } more of the { $room } bridges that { $neighbours } neighbour can still take, so each gets at least one.
       *[other] This { $clue } needs { $need } more of the { $room } bridges that { $neighbours } neighbours can still take, so each gets at least one.
    }
leftover =
    This { $clue } still needs { $need } { $need ->
        [one] bridge
       *[other] bridges
    } and its other neighbours can take only { $others }, so at least { $least } { $least ->
        [one] goes
       *[other] go
    } here.
leftover-each = This { $clue } still needs { $need } bridges, and without any one of these routes there is room for only { $others }, so each gets at least { $least }.
small-neighbour =
    { $bridges ->
        [0] A 1 takes a single bridge, so none of its routes can hold two.
        [one] This { $clue } already has { $bridges } bridge and needs just one more, so it cannot take a new double.
       *[other] This { $clue } already has { $bridges } bridges and needs just one more, so it cannot take a new double.
    }
cut-off =
    { $islands ->
        [1] This island has no route left, so it is cut off from the rest.
       *[other] Every route out of these { $islands } islands is closed, so they are cut off from the rest.
    }
lonely-ones = A bridge between these two 1s would cut them off from the other islands, so there is none.
lonely-twos = A double bridge between these two 2s would cut them off from the other islands, so there is at most one.
closed-by-one = A bridge here would finish a group of { $islands } islands and cut it off from the rest, so there is none.
closed-by-double = Two bridges here would finish a group of { $islands } islands and cut it off from the rest, so there is at most one.
closed-by-second = A second bridge here would finish a group of { $islands } islands and cut it off from the rest, so this one stays single.
only-exit =
    { $islands ->
        [1] This island has only one route left to the others, so it must have a bridge.
       *[other] These { $islands } islands have only one route left to the others, so it must have a bridge.
    }
bottleneck =
    { $islands ->
        [1] This island has only one route left to the others, so it must have a bridge.
       *[other] Every way from these { $islands } islands to the rest of the board uses this route, so it must have a bridge.
    }
odd-total = The clues add up to { $total }, but every bridge counts at both its ends, so the total must be even.
odd-part =
    { $leaving ->
        [one] These clues add up to { $total }, with { $leaving } bridge leading out, which leaves an odd number for bridges that each count twice.
       *[other] These clues add up to { $total }, with { $leaving } bridges leading out, which leaves an odd number for bridges that each count twice.
    }
too-few =
    { $bridges ->
        [one] The clues allow only { $bridges } bridge, but joining { $islands } islands takes at least { $needed }.
       *[other] The clues allow only { $bridges } bridges, but joining { $islands } islands takes at least { $needed }.
    }
unbalanced = Every route joins a highlighted island to one of the others, so their totals must match, but they are { $highlighted } and { $others }.
no-placement = However this { $clue } gets its bridges, a group of islands is cut off.
no-pair-placement = There is no way to finish both this { $clue } and this { $other } without breaking a rule.
island-placements = This { $clue } can be finished in { $ways } ways, but { $struck } would cut off a group, and the other { $kept } agree on this.
island-placements-one-left = Of the { $ways } ways to finish this { $clue }, only this one does not cut off a group.
island-placements-none-struck =
    { $ways ->
        [one] This { $clue } can be finished in { $ways } way, and this always holds.
       *[other] This { $clue } can be finished in { $ways } ways, and this always holds.
    }
blocks-group =
    { $islands ->
        [1] A bridge here would cross this island's only route, so there is none.
       *[other] A bridge here would cross every way out of this group of { $islands } islands, so there is none.
    }
blocks-island =
    { $need ->
        [one] This { $clue } still needs { $need } bridge, and a bridge here would leave it room for only { $room }, so there is none.
       *[other] This { $clue } still needs { $need } bridges, and a bridge here would leave it room for only { $room }, so there is none.
    }
pair-placements =
    { $struck ->
        [one] This { $clue } and this { $other } can be finished together in { $ways } ways, but { $struck } breaks a rule, and the other { $kept } agree on this.
       *[other] This { $clue } and this { $other } can be finished together in { $ways } ways, but { $struck } break a rule, and the other { $kept } agree on this.
    }
pair-placements-one-left = Of the { $ways } ways to finish this { $clue } and this { $other } together, only this one breaks no rule.
pair-placements-none-struck =
    { $ways ->
        [one] This { $clue } and this { $other } can be finished together in { $ways } way, and this always holds.
       *[other] This { $clue } and this { $other } can be finished together in { $ways } ways, and this always holds.
    }
parity-even =
    { $leaving ->
        [0] These clues add up to { $total } and inner bridges count twice, so the only route out holds an even number.
        [one] These clues add up to { $total }, inner bridges count twice and { $leaving } bridge leaves by other routes, so this route holds an even number.
       *[other] These clues add up to { $total }, inner bridges count twice and { $leaving } bridges leave by other routes, so this route holds an even number.
    }
parity-odd =
    { $leaving ->
        [0] These clues add up to { $total } and inner bridges count twice, so the only route out holds exactly one.
        [one] These clues add up to { $total }, inner bridges count twice and { $leaving } bridge leaves by other routes, so this route holds exactly one.
       *[other] These clues add up to { $total }, inner bridges count twice and { $leaving } bridges leave by other routes, so this route holds exactly one.
    }

## Nurikabe

pool = These four cells of sea make a 2×2 pool, which is not allowed.
joined-clues = This land joins two clues, but an island holds just one.
oversized = This island has { $size } cells, but its clue is { $clue }.
walled-in-stray = This land is walled in with no clue of its own.
walled-in-island =
    { $size ->
        [one] This { $clue } is walled in with only { $size } cell.
       *[other] This { $clue } is walled in with only { $size } cells.
    }
island-of-one = This 1 is a whole island already, so it has sea on every side.
between-clues = Land here would join these two clues, so it is sea.
island-complete =
    { $size ->
        [one] This island has its { $size } cell, so it is surrounded by sea.
       *[other] This island has its { $size } cells, so it is surrounded by sea.
    }
between-islands = Land here would join these two islands, so it is sea.
no-pool = Sea here would complete a 2×2 pool, so this cell is land.
enclosed-cell = Land here would be cut off from every clue, so this cell is sea.
island-exit =
    { $need ->
        [one] This { $clue } needs { $need } more cell and has only one way out, so that cell is land.
       *[other] This { $clue } needs { $need } more cells and has only one way out, so that cell is land.
    }
stray-exit = This land must join a clue and has only one way out, so that cell is land.
sea-exit = This sea must join the rest and has only one way out, so that cell is sea.
split-sea = Land cuts this part of the sea off from the rest.
lost-stray = No island can reach this land, so it would have no clue.
no-room =
    { $room ->
        [one] This { $clue } has room for only { $room } cell.
       *[other] This { $clue } has room for only { $room } cells.
    }
corner-choice = This { $clue } ends in one of two cells, and the corner beside both is sea either way.
too-big = Land here would give this { $clue } an island of { $size } cells, so it is sea.
out-of-reach =
    { $cells ->
        [1] No island can reach this cell, so it is sea.
       *[other] No island can reach these { $cells } cells, so they are sea.
    }
exact-fit = This { $clue } has room for exactly { $room } cells, so it takes them all.
sea-bottleneck = These two parts of the sea can meet only through this cell, so it is sea.
dry-pocket =
    { $cells ->
        [1] Land shuts the sea out of this cell, so it is land too.
       *[other] Land shuts the sea out of these { $cells } cells, so they are land too.
    }
island-bottleneck =
    { $room ->
        [one] Without this cell the { $clue } has room for only { $room } cell, so it is land.
       *[other] Without this cell the { $clue } has room for only { $room } cells, so it is land.
    }
stray-bottleneck = Every route from this land to an island that can take it passes one cell, so that cell is land.
sea-must-grow = The clues leave { $total } cells for the sea and it has only { $sea }, so its one way out is sea.
clues-exceed-board =
    { $area ->
        [one] The clues add up to { $total }, but the board has only { $area } cell.
       *[other] The clues add up to { $total }, but the board has only { $area } cells.
    }
too-much-land =
    { $land ->
        [one] The clues add up to { $total }, but { $land } cell is land.
       *[other] The clues add up to { $total }, but { $land } cells are land.
    }
too-much-sea =
    { $total ->
        [one] The clues leave { $total } cell for the sea, but it has { $sea }.
       *[other] The clues leave { $total } cells for the sea, but it has { $sea }.
    }
pool-is-certain = A clue touches at most four 2×2 blocks and each further cell two more, so land reaches at most { $reached } of the { $blocks }, and a pool is certain.
no-shape = This island cannot be finished with exactly { $clue } cells.
only-owner = Only one island can reach this land, so the cell between it and another island is sea.
pool-rescue-cell = This 2×2 block needs some land and only one of its cells can be reached, so that cell is land.
pool-rescue-route = This 2×2 block needs some land and every route into it passes one cell, so that cell is land.
common-cells =
    { $shapes ->
        [1] This { $clue } has only one possible shape, so it takes that shape.
       *[other] This { $clue } has { $shapes } possible shapes, and all of them put land here.
    }
common-border =
    { $shapes ->
        [1] This { $clue } has only one possible shape, and it needs sea here.
       *[other] This { $clue } has { $shapes } possible shapes, and all of them need sea here.
    }
no-shape-covers = Only this { $clue } is near enough, and no shape of it covers this cell, so it is sea.
no-island-covers = These islands are near enough, but none has a shape that covers this cell, so it is sea.
no-good-shape = Every shape of this { $clue } makes a pool, splits the sea or leaves land with no clue.
bad-shapes-inside = Of the { $shapes } shapes of this { $clue }, { $struck } would break a rule, and whatever is left puts land here.
bad-shapes-beside = Of the { $shapes } shapes of this { $clue }, { $struck } would break a rule, and whatever is left needs sea here.
bad-shapes-uncovered = Only this { $clue } can get here, and { $struck } of its { $shapes } shapes would break a rule while the rest stay away, so this is sea.
no-room-for-both = However this { $clue } and this { $other } are finished, they touch.
island-pair-inside = Every shape of this { $clue } that leaves room for the { $other } nearby puts land here.
island-pair-beside = Every shape of this { $clue } that leaves room for the { $other } nearby needs sea here.
island-pair-uncovered = Only this { $clue } can get here, and then it leaves no room for the { $other } nearby, so this is sea.
sea-complete =
    { $total ->
        [one] The sea has the { $total } cell that the clues leave for it, so the rest is land.
       *[other] The sea has the { $total } cells that the clues leave for it, so the rest is land.
    }
land-complete =
    { $total ->
        [one] The land has the { $total } cell that the clues add up to, so the rest is sea.
       *[other] The land has the { $total } cells that the clues add up to, so the rest is sea.
    }
small-region = The sea needs { $total } connected cells and this region has only { $size }, so it is land.
all-land = The clues add up to the whole board, so it is all land.

## Both games

what-if-land =
    { $steps ->
        [one] If this cell were land, a contradiction would follow in { $steps } step, so it is sea.
       *[other] If this cell were land, a contradiction would follow in { $steps } steps, so it is sea.
    }
what-if-sea =
    { $steps ->
        [one] If this cell were sea, a contradiction would follow in { $steps } step, so it is land.
       *[other] If this cell were sea, a contradiction would follow in { $steps } steps, so it is land.
    }
what-if-no-bridge =
    { $steps ->
        [one] With no bridge here, a contradiction would follow in { $steps } step, so there must be one.
       *[other] With no bridge here, a contradiction would follow in { $steps } steps, so there must be one.
    }
what-if-one-bridge =
    { $steps ->
        [one] With only one bridge here, a contradiction would follow in { $steps } step, so there are two.
       *[other] With only one bridge here, a contradiction would follow in { $steps } steps, so there are two.
    }
what-if-any-bridge =
    { $steps ->
        [one] With a bridge here, a contradiction would follow in { $steps } step, so there is none.
       *[other] With a bridge here, a contradiction would follow in { $steps } steps, so there is none.
    }
what-if-two-bridges =
    { $steps ->
        [one] With two bridges here, a contradiction would follow in { $steps } step, so there is at most one.
       *[other] With two bridges here, a contradiction would follow in { $steps } steps, so there is at most one.
    }
either-way-cell = Whether the highlighted cell is sea or land, the same mark follows.
either-way-link = However many bridges join the highlighted islands, the same mark follows.
either-way-island =
    { $ways ->
        [one] This island can be finished in { $ways } way, and each one either fails or leads to the same mark.
       *[other] This island can be finished in { $ways } ways, and each one either fails or leads to the same mark.
    }
search-proves = No rule applies here, but the solver's search proves that every solution has this mark.
search-refutes = No rule applies here, but the solver's search proves that the board cannot be finished.
case-fails = This way breaks a rule.
case-holds = This way is possible.
