## Both games

clash = 规则要求 { $at } 同时有两种不同的标记。

## Hashi

crossing = { $at }–{ $end-at } 与 { $other-at }–{ $other-end-at } 的桥交叉了，这是不允许的。
overfull = { $at } 的 { $clue } 已有 { $bridges } 座桥，太多了。
starved =
    { $at } 的 { $clue } 还需要 { $need } 座桥，但{ $room ->
        [0] 没有邻岛能再接桥
       *[other] 邻岛只能再接 { $room } 座
    }。
island-full = { $at } 的 { $clue } 已经连满了。
no-crossing = 在那里架桥会与 { $at }–{ $end-at } 的桥交叉。
only-neighbour = { $at } 的 { $clue } 没有别的邻岛可以连接。
only-neighbour-more = { $at } 的 { $clue } 还需要 { $need } 座桥，而别的邻岛都不能再接。
just-enough = { $at } 的 { $clue } 的各条路线合起来正好能架 { $clue } 座桥，一座也不能少。
just-enough-more = { $at } 的 { $clue } 还需要 { $need } 座桥，各条路线合起来正好还能架 { $need } 座，一座也不能少。
leftover = { $at } 的 { $clue } 还需要 { $need } 座桥，而其他路线只能再架 { $others } 座。
leftover-each = { $at } 的 { $clue } 还需要 { $need } 座桥，少了其中任何一条路线，就只能再架 { $others } 座。
small-neighbour =
    { $bridges ->
        [0] { $at } 的 { $clue } 总共只能有一座桥。
       *[other] { $at } 的 { $clue } 已有 { $bridges } 座桥，只差一座。
    }
cut-off =
    { $islands ->
        [1] { $at } 的岛已没有可用的路线，与其余的岛隔绝了。
       *[other] { $at } 一带的 { $islands } 座岛通往外面的路线都已封闭，与其余的岛隔绝了。
    }
lonely-ones = 架一座桥就会让两个 1 都连满，与其余的岛隔绝。
lonely-twos = 架两座桥就会让两个 2 都连满，与其余的岛隔绝。
closed-by-one = 在那里架桥会让 { $islands } 座岛全部连满，与其余的岛隔绝。
closed-by-double = 在那里架两座桥会让 { $islands } 座岛全部连满，与其余的岛隔绝。
closed-by-second = 在那里架第二座桥会让 { $islands } 座岛全部连满，与其余的岛隔绝。
only-exit =
    { $islands ->
        [1] 否则 { $at } 的岛就会与其余的岛隔绝。
       *[other] 这是 { $at } 一带的 { $islands } 座岛通往外面的唯一路线，没有桥它们就会被隔绝。
    }
odd-total = 数字之和是 { $total }，但每座桥在两端各算一次，总和必须是偶数。
odd-part = { $at } 一带的 { $islands } 座岛的数字之和是 { $total }，减去通往外面的 { $leaving } 座桥后是奇数，但内部的桥每座都算两次。
too-few = 数字只允许 { $bridges } 座桥，但连通 { $islands } 座岛至少需要 { $needed } 座。
unbalanced = 每条路线都连接一座高亮的岛和一座其他的岛，两边的数字之和必须相等，但它们是 { $highlighted } 和 { $others }。
no-placement = 无论怎样连满 { $at } 的 { $clue } 都行不通：{ $fault }。
no-pair-placement = 无论怎样连满 { $at } 的 { $clue } 和 { $other-at } 的 { $other } 都行不通：{ $fault }。
island-placements = 否则连满 { $at } 的 { $clue } 就会出现矛盾：{ $fault }。
blocks-group =
    { $islands ->
        [1] 在那里架桥会挡住 { $at } 的岛唯一的路线，使它被隔绝。
       *[other] 在那里架桥会挡住 { $at } 一带的 { $islands } 座岛通往外面的所有路线，使它们被隔绝。
    }
blocks-island =
    { $at } 的 { $clue } 还需要 { $need } 座桥，在那里架桥会挡住它的一条路线，使它{ $room ->
        [0] 无处架桥
       *[other] 只能再架 { $room } 座
    }。
pair-placements = 否则同时连满 { $at } 的 { $clue } 和 { $other-at } 的 { $other } 就会出现矛盾：{ $fault }。
parity-even = { $at } 一带的 { $islands } 座岛的数字之和是 { $total }，内部的桥每座算两次。其他通往外面的桥共 { $leaving } 座，所以这条路线的桥数是偶数。
parity-odd = { $at } 一带的 { $islands } 座岛的数字之和是 { $total }，内部的桥每座算两次。其他通往外面的桥共 { $leaving } 座，所以这条路线的桥数是奇数。

## Nurikabe

pool = 从 { $at } 到 { $end-at } 的 2×2 方块全是海，这是不允许的。
joined-clues = 陆地把 { $at } 和 { $other-at } 的数字连在了一起，但一座岛只能有一个数字。
oversized = { $at } 的 { $clue } 已有 { $size } 格，太多了。
walled-in-stray = { $at } 的陆地被围住了，却没有自己的数字。
walled-in-island = { $at } 的 { $clue } 被围住了，却只有 { $size } 格。
island-of-one = { $at } 的 1 本身就是完整的岛，不能再扩大。
between-clues = 那里若是陆地，{ $at } 和 { $other-at } 的数字就会连成一座岛。
island-complete = { $at } 的 { $clue } 格数已满，不能再扩大。
between-islands = 那里若是陆地，{ $at } 和 { $other-at } 的数字所在的两座岛就会连在一起。
between-several = 那里若是陆地，{ $at } 的数字所在的岛就会连上别的岛。
no-pool = 那里若是海，从 { $at } 到 { $end-at } 就会形成 2×2 的海。
enclosed-cell = 那里若是陆地，就会被围住，连不到任何数字。
island-exit = { $at } 的 { $clue } 还需要 { $need } 格，而且没有别的出路。
island-exits = { $at } 的 { $clue } 还不够大，而且每一步都只有一条出路。
stray-exit = { $at } 的陆地必须连到数字，而且没有别的出路。
stray-exits = { $at } 的陆地必须连到数字，而且每一步都只有一条出路。
sea-exit = { $at } 的海必须与其余的海相连，而且没有别的出路。
sea-exits = { $at } 的海必须与其余的海相连，而且每一步都只有一条出路。
split-sea = 陆地把 { $at } 的海与 { $other-at } 的海隔开了，但所有的海必须相连。
lost-stray = 没有岛能到达 { $at } 的陆地，它连不到任何数字。
lost-block = 没有岛能到达从 { $at } 到 { $end-at } 的 2×2 方块，它会全是海。
no-room = { $at } 的 { $clue } 不能碰到别的岛，只剩 { $room } 格的空间。
corner-choice = { $at } 的 { $clue } 的最后一格是 { $one-at } 或 { $other-at }，无论哪一格，那里若是陆地都会让岛过大。
too-big = 那里若是陆地，{ $at } 的 { $clue } 就会连上 { $other-at } 的陆地，变成 { $size } 格，太多了。
out-of-reach = 任何岛要到达那里，都会过大或碰到别的岛，所以那里的陆地连不到数字。
exact-fit = { $at } 的 { $clue } 正好只有 { $clue } 格的空间，一格也不能少。
sea-bottleneck = 那里若是陆地，就会连成一道墙，把 { $at } 的海与 { $other-at } 的海隔开。
sea-passage = 海必须从那里穿过：其中任何一格若是陆地，海都会被分成两部分。
dry-pocket = 那里若是海，就会被陆地围住，连不到 { $at } 的海。
island-bottleneck = 那里若是海，{ $at } 的 { $clue } 就只剩 { $room } 格的空间。
island-passage = 少了其中任何一格，{ $at } 的 { $clue } 空间都不够。
stray-bottleneck = { $at } 的陆地必须连到数字，而能到达它的岛都必须经过那里。
sea-must-grow = 数字给海留下了 { $total } 格。{ $at } 的海只有 { $sea } 格，而且没有别的出路。
clues-exceed-board = 数字之和是 { $total }，但盘面只有 { $area } 格。
too-much-land = 数字之和是 { $total }，但陆地已有 { $land } 格。
too-much-sea = 数字给海留下了 { $total } 格，但海已有 { $sea } 格。
pool-is-certain = 数字最多碰到 4 个 2×2 方块，岛每多一格最多再碰到 2 个，所以 { $blocks } 个方块中陆地最多碰到 { $reached } 个，必然出现全是海的方块。
no-shape = { $at } 的 { $clue } 无论怎样凑足格数，都会连上别的陆地而过大。
only-owner = { $at } 的陆地只能属于 { $owner-at } 的数字，那里若是陆地，就会把它与 { $other-at } 的数字连在一起。
pool-rescue-cell = 从 { $at } 到 { $end-at } 的 2×2 方块不能全是海，而没有岛能到达其中别的格子。
pool-rescue-route = 从 { $at } 到 { $end-at } 的 2×2 方块不能全是海，而能到达它的岛都必须经过那里。
stretched-to-land = 只有 { $at } 的 { $clue } 能到达那里。但 { $other-at } 的陆地也只有它能到达，它的格数不够兼顾两处。
stretched-to-block = 只有 { $at } 的 { $clue } 能到达那里。但从 { $other-at } 到 { $end-at } 的 2×2 方块也只能靠它才不全是海，它的格数不够兼顾两处。
overstretched = 只有 { $at } 的 { $clue } 能到达 { $one-at } 和 { $other-at } 的陆地，但它的格数不够连上两处。
common-cells =
    { $shapes ->
        [1] { $at } 的 { $clue } 只剩一种形状，它经过那里。
       *[other] { $at } 的 { $clue } 还剩 { $shapes } 种形状，每一种都经过那里。
    }
common-border = { $at } 的 { $clue } 无论是什么形状都紧挨着那里，那里若是陆地，岛就会过大。
no-shape-covers = 只有 { $at } 的 { $clue } 离得够近，但它伸到那里就会连上别的陆地而过大。
no-island-covers = 离得够近的岛只要伸到那里，就会连上别的陆地而过大。
no-good-shape = { $at } 的 { $clue } 的每种形状都行不通：{ $fault }。
shapes-inside = { $at } 的 { $clue } 若不经过那里，就会出现矛盾：{ $fault }。
shapes-beside = { $at } 的 { $clue } 必定紧挨着那里，别的形状都行不通：{ $fault }。
shapes-uncovered = 只有 { $at } 的 { $clue } 能到达那里，但那样会出现矛盾：{ $fault }。
sea-complete = 数字给海留下的 { $total } 格已经用完。
land-complete = 陆地已达到数字之和，即 { $total } 格。
small-region = 海需要相连的 { $total } 格，而那片区域只有 { $size } 格。
all-land = 数字之和等于整个盘面，没有格子留给海。

## Both games

either-way-cell = 无论 { $at } 是海还是陆地，都会推出这一点。
either-way-link = 无论 { $at }–{ $end-at } 有几座桥，都会推出这一点。
either-way-island = { $at } 的 { $clue } 还有 { $ways } 种形状要试，每一种不是推出这一点，就是违反规则。
search-proves = 现有的技巧都说明不了，但求解器试遍了其他可能，都没有解。
search-refutes = 现有的技巧都说明不了，但求解器试遍了所有可能，盘面无法完成。

## What a supposition leads to

as-land =
    { $steps ->
        [1] 假如它是陆地，就会出现矛盾：{ $fault }。
       *[other] 假如它是陆地，{ $steps } 步之后就会出现矛盾：{ $fault }。
    }
as-sea =
    { $steps ->
        [1] 假如它是海，就会出现矛盾：{ $fault }。
       *[other] 假如它是海，{ $steps } 步之后就会出现矛盾：{ $fault }。
    }
with-no-bridge =
    { $steps ->
        [1] 假如那里没有桥，就会出现矛盾：{ $fault }。
       *[other] 假如那里没有桥，{ $steps } 步之后就会出现矛盾：{ $fault }。
    }
with-a-bridge =
    { $steps ->
        [1] 假如那里有桥，就会出现矛盾：{ $fault }。
       *[other] 假如那里有桥，{ $steps } 步之后就会出现矛盾：{ $fault }。
    }
with-one-bridge =
    { $steps ->
        [1] 假如那里只有一座桥，就会出现矛盾：{ $fault }。
       *[other] 假如那里只有一座桥，{ $steps } 步之后就会出现矛盾：{ $fault }。
    }
with-two-bridges =
    { $steps ->
        [1] 假如那里有两座桥，就会出现矛盾：{ $fault }。
       *[other] 假如那里有两座桥，{ $steps } 步之后就会出现矛盾：{ $fault }。
    }

## Cases

shape-holds = { $at } 的 { $clue } 可以占据 { $places }。
shape-touches =
    { $more ->
        [0] 若 { $at } 的 { $clue } 占据 { $places }，{ $other-at } 就紧挨着它。
       *[other] 若 { $at } 的 { $clue } 占据 { $places }，{ $other-at } 就紧挨着它。另外 { $more } 种形状也从同一侧挨着它。
    }
shape-fails =
    { $more ->
        [0] 若 { $at } 的 { $clue } 占据 { $places }，则{ $fault }。
       *[other] 若 { $at } 的 { $clue } 占据 { $places }，则{ $fault }。它的另外 { $more } 种形状也是如此。
    }
placement-fails =
    { $more ->
        [0] 若在 { $layout }，则{ $fault }。
       *[other] 若在 { $layout }，则{ $fault }。另外 { $more } 种架法也是如此。
    }
