### How a rule of the game is broken. In English each follows "would"; see `reason.ftl`. Each is a variant of `Fault`.

## At a place

clash = demand two different marks at { $at }
crossing = make the bridges on { $at }–{ $end-at } and { $other-at }–{ $other-end-at } cross
overfull = give the { $clue } at { $at } too many bridges
starved = leave the { $clue } at { $at } short of bridges
cut-off =
    { $islands ->
        [1] cut the island at { $at } off from the rest
       *[other] cut the { $islands } islands around { $at } off from the rest
    }
odd-part = leave the islands around { $at } an odd number of bridge ends to pair up
no-placement = leave the { $clue } at { $at } no way to get its bridges that keeps the rules
pool = make a 2×2 pool from { $at } to { $end-at }
joined-clues = join the clues at { $at } and { $other-at } in one island
oversized = make the { $clue } at { $at } too big
no-room = leave the { $clue } at { $at } too little room
no-shape = leave the { $clue } at { $at } no shape of the right size
overstretched = leave the { $clue } at { $at } too far to stretch
no-good-shape = leave the { $clue } at { $at } no shape that keeps the rules
lost-stray = leave the land at { $at } with no clue
split-sea = cut the sea at { $at } off from the rest

## Anywhere

any-crossing = cross two bridges
any-overfull = give an island too many bridges
any-cut-off = cut some islands off
any-pool = make a 2×2 pool
any-lost-stray = leave land with no clue
any-split-sea = cut the sea in two
wrong-total = go against the total of the clues
