### Why a step holds. It follows the sentence from `step.ftl` that says what to mark, so "there" is the marked places,
### however many they are. Each message is a variant of `Reason`. An argument called `at` or `…-at` is a cell, written
### as R4C2. `$places` is a list of cells, `$layout` some bridges, and `$fault` one or more messages of `fault.ftl`.
### The others are whole numbers.

## Both games

clash = The rules demand two different marks at { $at }.

## Hashi

crossing = The bridges on { $at }–{ $end-at } and { $other-at }–{ $other-end-at } cross, which is not allowed.
overfull = The { $clue } at { $at } has { $bridges } bridges, which is too many.
starved =
    The { $clue } at { $at } still needs { $need } { $need ->
        [one] bridge
       *[other] bridges
    }, but { $room ->
        [0] no neighbour can take one
       *[other] its neighbours can take only { $room }
    }.
island-full =
    { $clue ->
        [one] The { $clue } at { $at } already has its bridge.
       *[other] The { $clue } at { $at } already has all its bridges.
    }
no-crossing = A bridge there would cross the one on { $at }–{ $end-at }.
only-neighbour = The { $clue } at { $at } has no other neighbour that can take a bridge.
only-neighbour-more =
    { $need ->
        [one] The { $clue } at { $at } needs { $need } more bridge, and no other neighbour can take it.
       *[other] The { $clue } at { $at } needs { $need } more bridges, and no other neighbour can take them.
    }
just-enough = The { $clue } at { $at } has room for exactly { $clue } on its routes, with none to spare.
just-enough-more = The { $clue } at { $at } needs { $need } more, and its routes have room for exactly { $need } more, with none to spare.
leftover =
    The { $clue } at { $at } still needs { $need } { $need ->
        [one] bridge
       *[other] bridges
    }, and its other routes have { $others ->
        [0] no room
       *[other] room for only { $others }
    }.
leftover-each = The { $clue } at { $at } still needs { $need } bridges, and without any one of these routes it has room for only { $others }.
small-neighbour =
    { $bridges ->
        [0] The { $clue } at { $at } takes only one bridge in all.
       *[other] The { $clue } at { $at } already has { $bridges } and needs just one more.
    }
cut-off =
    { $islands ->
        [1] The island at { $at } has no route left, so it is cut off from the rest.
       *[other] Every route out of the { $islands } islands around { $at } is closed, so they are cut off from the rest.
    }
lonely-ones = A bridge would finish both 1s and cut them off from the other islands.
lonely-twos = Two bridges would finish both 2s and cut them off from the other islands.
closed-by-one = A bridge there would finish a group of { $islands } islands and cut it off from the rest.
closed-by-double = Two bridges there would finish a group of { $islands } islands and cut it off from the rest.
closed-by-second = A second bridge there would finish a group of { $islands } islands and cut it off from the rest.
only-exit =
    { $islands ->
        [1] Without it, the island at { $at } would be cut off from the rest.
       *[other] It is the only route left out of the { $islands } islands around { $at }, which must not be cut off.
    }
odd-total = The clues add up to { $total }, but every bridge counts at both its ends, so the total must be even.
odd-part = The clues of the { $islands } islands around { $at } add up to { $total }. Taking away { $leaving } for the bridges that lead out leaves an odd number, but each bridge among them counts twice.
too-few =
    { $bridges ->
        [one] The clues allow only { $bridges } bridge, but joining { $islands } islands takes at least { $needed }.
       *[other] The clues allow only { $bridges } bridges, but joining { $islands } islands takes at least { $needed }.
    }
unbalanced = Every route joins a highlighted island to one of the others, so their totals must match, but they are { $highlighted } and { $others }.
no-placement = Every way to give the { $clue } at { $at } its bridges would { $fault }.
no-pair-placement = Every way to finish both the { $clue } at { $at } and the { $other } at { $other-at } would { $fault }.
island-placements = Otherwise, finishing the { $clue } at { $at } would { $fault }.
blocks-group =
    { $islands ->
        [1] A bridge there would cross the only route of the island at { $at }, and cut it off.
       *[other] A bridge there would cross every route out of the { $islands } islands around { $at }, and cut them off.
    }
blocks-island =
    The { $clue } at { $at } still needs { $need } { $need ->
        [one] bridge
       *[other] bridges
    }, and a bridge there would cross one of its routes and leave it { $room ->
        [0] no room
       *[other] room for only { $room }
    }.
pair-placements = Otherwise, finishing both the { $clue } at { $at } and the { $other } at { $other-at } would { $fault }.
parity-even =
    The clues of the { $islands } islands around { $at } add up to { $total }, and each bridge among them counts twice. { $leaving ->
        [0] No other bridge leads out
       *[other] The other routes out hold { $leaving } in all
    }, so this route holds an even number.
parity-odd =
    The clues of the { $islands } islands around { $at } add up to { $total }, and each bridge among them counts twice. { $leaving ->
        [0] No other bridge leads out
       *[other] The other routes out hold { $leaving } in all
    }, so this route holds an odd number.

## Nurikabe

pool = The 2×2 block from { $at } to { $end-at } is all sea, and such a pool is not allowed.
joined-clues = Land joins the clues at { $at } and { $other-at }, but an island holds just one.
oversized = The { $clue } at { $at } has { $size } cells, which is too many.
walled-in-stray = The land at { $at } is walled in, with no clue of its own.
walled-in-island =
    { $size ->
        [one] The { $clue } at { $at } is walled in with only { $size } cell.
       *[other] The { $clue } at { $at } is walled in with only { $size } cells.
    }
island-of-one = The 1 at { $at } is a whole island already, and may not grow.
between-clues = Land there would join the clues at { $at } and { $other-at } in one island.
island-complete = The { $clue } at { $at } has all its cells, and may not grow.
between-islands = Land there would join two islands, whose clues are at { $at } and { $other-at }.
between-several = Land there would join the island of the clue at { $at } to another.
no-pool = Sea there would complete a 2×2 pool from { $at } to { $end-at }.
enclosed-cell = Land there would be walled in, with no clue of its own.
island-exit =
    { $need ->
        [one] The { $clue } at { $at } needs { $need } more cell, and has no other way to grow.
       *[other] The { $clue } at { $at } needs { $need } more cells, and has no other way to grow.
    }
island-exits = The { $clue } at { $at } is still too small, and at each cell it has only one way to grow.
stray-exit = The land at { $at } must join a clue, and has no other way out.
stray-exits = The land at { $at } must join a clue, and at each cell it has only one way on.
sea-exit = The sea at { $at } must join the rest of the sea, and has no other way out.
sea-exits = The sea at { $at } must join the rest of the sea, and at each cell it has only one way on.
split-sea = Land cuts the sea at { $at } off from the sea at { $other-at }, but all the sea must be connected.
lost-stray = No island can reach the land at { $at }, so it has no clue.
lost-block = No island can reach the 2×2 block from { $at } to { $end-at }, so it becomes a pool.
no-room =
    { $room ->
        [one] The { $clue } at { $at } has room for only { $room } cell, as it may not touch another island.
       *[other] The { $clue } at { $at } has room for only { $room } cells, as it may not touch another island.
    }
corner-choice = The last cell of the { $clue } at { $at } is { $one-at } or { $other-at }. Either way, land there would join on and make it too big.
too-big = Land there would join the { $clue } at { $at } to the land at { $other-at }, making { $size } cells, which is too many.
out-of-reach = No island can reach there without growing too big or touching another, so land there would have no clue.
exact-fit = The { $clue } at { $at } has room for exactly { $clue } cells, with none to spare.
sea-bottleneck = Land there would complete a wall that cuts the sea at { $at } off from the sea at { $other-at }.
sea-passage = The sea has to get through there: land in any one of these cells would cut it in two.
dry-pocket = Sea there would be cut off by land from the sea at { $at }.
island-bottleneck =
    { $room ->
        [one] Sea there would leave the { $clue } at { $at } room for only { $room } cell.
       *[other] Sea there would leave the { $clue } at { $at } room for only { $room } cells.
    }
island-passage = Without any one of these cells, the { $clue } at { $at } has too little room.
stray-bottleneck = The land at { $at } must join a clue, and every island that can reach it has to pass there.
sea-must-grow = The clues leave { $total } cells for the sea. The sea at { $at } has only { $sea }, and no other way to grow.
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
no-shape = The { $clue } at { $at } cannot grow to its size without joining land that makes it too big.
only-owner = The land at { $at } can belong only to the clue at { $owner-at }, so land there would join that to the clue at { $other-at }.
pool-rescue-cell = The 2×2 block from { $at } to { $end-at } needs land or it is a pool, and no island can reach its other cells.
pool-rescue-route = The 2×2 block from { $at } to { $end-at } needs land or it is a pool, and no island can get into it without passing there.
stretched-to-land = Only the { $clue } at { $at } can reach there. But it alone can reach the land at { $other-at }, and it is too small to do both.
stretched-to-block = Only the { $clue } at { $at } can reach there. But it alone can stop a 2×2 pool from { $other-at } to { $end-at }, and it is too small to do both.
overstretched = Only the { $clue } at { $at } can reach the land at { $one-at } and at { $other-at }, and it is too small to join both.
common-cells =
    { $shapes ->
        [1] The { $clue } at { $at } has only one shape left, which has land there.
       *[other] The { $clue } at { $at } has { $shapes } shapes left, and each has land there.
    }
common-border = However the { $clue } at { $at } is finished, it ends up right next to there, so land would make it too big.
no-shape-covers = Only the { $clue } at { $at } is near enough, and growing there would join it to land that makes it too big.
no-island-covers = Each island that is near enough would, by growing there, join land that makes it too big.
no-good-shape = Every shape of the { $clue } at { $at } would { $fault }.
shapes-inside = If the { $clue } at { $at } did not grow there, it would { $fault }.
shapes-beside = The { $clue } at { $at } must end up right next to there, as any other shape would { $fault }.
shapes-uncovered = Only the { $clue } at { $at } can reach there, and doing so would { $fault }.
sea-complete =
    { $total ->
        [one] The sea already has the { $total } cell that the clues leave for it.
       *[other] The sea already has the { $total } cells that the clues leave for it.
    }
land-complete =
    { $total ->
        [one] The land already has the { $total } cell that the clues add up to.
       *[other] The land already has the { $total } cells that the clues add up to.
    }
small-region = The sea needs { $total } connected cells, and the region there has only { $size }.
all-land = The clues add up to the whole board, which leaves nothing for the sea.

## Both games

either-way-cell = That follows whether { $at } is sea or land.
either-way-link = That follows however many bridges { $at }–{ $end-at } has.
either-way-island =
    { $ways ->
        [one] The { $clue } at { $at } has { $ways } shape left to follow, which leads to that or breaks a rule.
       *[other] The { $clue } at { $at } has { $ways } shapes left to follow, and each leads to that or breaks a rule.
    }
search-proves = No named rule shows it, but the solver has tried everything else, and found no solution.
search-refutes = No named rule shows it, but the solver has tried everything, and the board cannot be finished.

## What a supposition leads to

as-land =
    { $steps ->
        [1] As land it would { $fault }.
       *[other] As land it would, in { $steps } steps, { $fault }.
    }
as-sea =
    { $steps ->
        [1] As sea it would { $fault }.
       *[other] As sea it would, in { $steps } steps, { $fault }.
    }
with-no-bridge =
    { $steps ->
        [1] Leaving it empty would { $fault }.
       *[other] Leaving it empty would, in { $steps } steps, { $fault }.
    }
with-a-bridge =
    { $steps ->
        [1] A bridge there would { $fault }.
       *[other] A bridge there would, in { $steps } steps, { $fault }.
    }
with-one-bridge =
    { $steps ->
        [1] Only one bridge there would { $fault }.
       *[other] Only one bridge there would, in { $steps } steps, { $fault }.
    }
with-two-bridges =
    { $steps ->
        [1] Two bridges there would { $fault }.
       *[other] Two bridges there would, in { $steps } steps, { $fault }.
    }

## Cases

shape-holds = The { $clue } at { $at } could take { $places }.
shape-touches =
    { $more ->
        [0] The { $clue } at { $at } could take { $places }, and then { $other-at } is right beside it.
        [1] The { $clue } at { $at } could take { $places }, and then { $other-at } is right beside it. One more of its shapes touches it from the same side.
       *[other] The { $clue } at { $at } could take { $places }, and then { $other-at } is right beside it. { $more } more of its shapes touch it from the same side.
    }
shape-fails =
    { $more ->
        [0] If the { $clue } at { $at } took { $places }, that would { $fault }.
        [1] If the { $clue } at { $at } took { $places }, that would { $fault }. So would one more of its shapes.
       *[other] If the { $clue } at { $at } took { $places }, that would { $fault }. So would { $more } more of its shapes.
    }
placement-fails =
    { $more ->
        [0] Having { $layout } would { $fault }.
        [1] Having { $layout } would { $fault }. So would one more way.
       *[other] Having { $layout } would { $fault }. So would { $more } more ways.
    }
