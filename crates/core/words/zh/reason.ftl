## Both games

clash = 这里的标记提出了两个不能同时成立的要求。

## Hashi

crossing = 这两座桥交叉了。
overfull = 这个 { $clue } 连了 { $bridges } 座桥，太多了。
starved = 这个 { $clue } 还需要 { $need } 座桥，但邻岛只能再接受 { $room } 座。
starved-entirely = 这个 { $clue } 还需要 { $need } 座桥，但没有邻岛能接受。
island-full = 这个 { $clue } 的桥已经连满，不能再架桥了。
no-crossing = 桥不能交叉，所以这座桥挡住了 { $routes } 条路线。
only-neighbour = 这个 { $clue } 只有一个邻岛可连，所以它的 { $need } 座桥连向那里。
only-neighbour-more = 这个 { $clue } 还需要 { $need } 座桥，而只有一个邻岛能接受。
just-enough = 这个 { $clue } 可连的 { $neighbours } 个邻岛恰好能接受 { $need } 座桥，所以全都要架。
just-enough-more = 这个 { $clue } 还需要 { $need } 座桥，邻岛恰好还能接受 { $need } 座，所以全都要架。
one-each = 这个 { $clue } 的 { $neighbours } 个邻岛共能接受 { $room } 座桥，而它需要 { $need } 座，所以每个邻岛至少一座。
one-each-more = 这个 { $clue } 还需要 { $need } 座桥，而 { $neighbours } 个邻岛共能再接受 { $room } 座，所以每个至少一座。
leftover = 这个 { $clue } 还需要 { $need } 座桥，其他邻岛只能接受 { $others } 座，所以这里至少再架 { $least } 座。
leftover-each = 这个 { $clue } 还需要 { $need } 座桥，这几条路线少了任何一条就只能架 { $others } 座，所以每条至少再架 { $least } 座。
small-neighbour =
    { $bridges ->
        [0] 数字 1 只连一座桥，所以它的每条路线都不能架双桥。
       *[other] 这个 { $clue } 已有 { $bridges } 座桥，只差一座，所以不能再架双桥。
    }
cut-off =
    { $islands ->
        [1] 这座岛已经没有路线可走，与其余的岛隔绝了。
       *[other] 这 { $islands } 座岛通向外面的路线都断了，它们与其余的岛隔绝了。
    }
lonely-ones = 这两个 1 一旦相连就会与其他岛隔绝，所以它们之间没有桥。
lonely-twos = 这两个 2 之间若架双桥就会与其他岛隔绝，所以最多一座。
closed-by-one = 在这里架桥会让 { $islands } 座岛全部连满，与其余的岛隔绝，所以这里没有桥。
closed-by-double = 在这里架双桥会让 { $islands } 座岛全部连满，与其余的岛隔绝，所以最多一座。
closed-by-second = 在这里架第二座桥会让 { $islands } 座岛全部连满，与其余的岛隔绝，所以只有一座。
only-exit =
    { $islands ->
        [1] 这座岛只剩一条路线通向其他岛，所以那里必须有桥。
       *[other] 这 { $islands } 座岛只剩一条路线通向其他岛，所以那里必须有桥。
    }
bottleneck =
    { $islands ->
        [1] 这座岛只剩一条路线通向其他岛，所以那里必须有桥。
       *[other] 从这 { $islands } 座岛到盘面其余部分都要经过这条路线，所以这里必须有桥。
    }
odd-total = 所有数字之和是 { $total }，但每座桥在两端各算一次，总和必须是偶数。
odd-part = 这些数字之和是 { $total }，通向外面的桥有 { $leaving } 座，剩下的是奇数，而内部的桥每座都算两次。
too-few = 这些数字只允许 { $bridges } 座桥，而连接 { $islands } 座岛至少需要 { $needed } 座。
unbalanced = 每条路线都连接一座高亮的岛和一座其他的岛，两边的总和必须相等，却分别是 { $highlighted } 和 { $others }。
no-placement = 无论这个 { $clue } 怎样架桥，都会有一组岛被隔绝。
no-pair-placement = 没有办法在不违反规则的前提下同时连满这个 { $clue } 和这个 { $other }。
island-placements = 连满这个 { $clue } 有 { $ways } 种方式，其中 { $struck } 种会隔绝一组岛，其余 { $kept } 种都得出这个结论。
island-placements-one-left = 连满这个 { $clue } 有 { $ways } 种方式，只有这一种不会隔绝一组岛。
island-placements-none-struck = 连满这个 { $clue } 有 { $ways } 种方式，每一种都得出这个结论。
blocks-group =
    { $islands ->
        [1] 在这里架桥会挡住这座岛唯一的路线，所以这里没有桥。
       *[other] 在这里架桥会挡住这 { $islands } 座岛的所有出口，所以这里没有桥。
    }
blocks-island = 这个 { $clue } 还需要 { $need } 座桥，在这里架桥后它只能再架 { $room } 座，所以这里没有桥。
pair-placements = 同时连满这个 { $clue } 和这个 { $other } 有 { $ways } 种方式，其中 { $struck } 种违反规则，其余 { $kept } 种都得出这个结论。
pair-placements-one-left = 同时连满这个 { $clue } 和这个 { $other } 有 { $ways } 种方式，只有这一种不违反规则。
pair-placements-none-struck = 同时连满这个 { $clue } 和这个 { $other } 有 { $ways } 种方式，每一种都得出这个结论。
parity-even =
    { $leaving ->
        [0] 这些数字之和是 { $total }，内部的桥各算两次，所以唯一通向外面的路线上桥数是偶数。
       *[other] 这些数字之和是 { $total }，内部的桥各算两次，另有 { $leaving } 座桥通向外面，所以这条路线的桥数是偶数。
    }
parity-odd =
    { $leaving ->
        [0] 这些数字之和是 { $total }，内部的桥各算两次，所以唯一通向外面的路线上恰好有一座桥。
       *[other] 这些数字之和是 { $total }，内部的桥各算两次，另有 { $leaving } 座桥通向外面，所以这条路线恰好有一座桥。
    }

## Nurikabe

pool = 这四格海组成了 2×2 的方块，这是不允许的。
joined-clues = 这片陆地连接了两个数字，但一座岛只能有一个。
oversized = 这座岛有 { $size } 格，但它的数字是 { $clue }。
walled-in-stray = 这片陆地被封住了，却没有数字。
walled-in-island = 这个 { $clue } 只有 { $size } 格就被封住了。
island-of-one = 这个 1 已是完整的岛，所以四周都是海。
between-clues = 这里若是陆地就会连接这两个数字，所以是海。
island-complete = 这座岛已有 { $size } 格，所以四周都是海。
between-islands = 这里若是陆地就会连接这两座岛，所以是海。
no-pool = 这里若是海就会形成 2×2 的海，所以这一格是陆地。
enclosed-cell = 这里若是陆地就连不到任何数字，所以这一格是海。
island-exit = 这个 { $clue } 还差 { $need } 格，且只有一条出路，所以那一格是陆地。
stray-exit = 这片陆地必须连到数字，且只有一条出路，所以那一格是陆地。
sea-exit = 这片海必须与其余的海相连，且只有一条出路，所以那一格是海。
split-sea = 陆地把这部分海与其余的海隔开了。
lost-stray = 没有岛能延伸到这片陆地，它将没有数字。
no-room = 这个 { $clue } 只有 { $room } 格的空间。
corner-choice = 这个 { $clue } 的最后一格是两格之一，无论哪一格，与两者相邻的拐角都是海。
too-big = 这里若是陆地，这个 { $clue } 的岛就会有 { $size } 格，所以是海。
out-of-reach =
    { $cells ->
        [1] 没有岛能延伸到这一格，所以它是海。
       *[other] 没有岛能延伸到这 { $cells } 格，所以它们都是海。
    }
exact-fit = 这个 { $clue } 恰好只有 { $room } 格的空间，所以全部是陆地。
sea-bottleneck = 这两片海只能经由这一格相连，所以它是海。
dry-pocket =
    { $cells ->
        [1] 陆地挡住了通往这一格的海，所以它也是陆地。
       *[other] 陆地挡住了通往这 { $cells } 格的海，所以它们也是陆地。
    }
island-bottleneck = 少了这一格，这个 { $clue } 就只有 { $room } 格的空间，所以它是陆地。
stray-bottleneck = 这片陆地通往可容纳它的岛的每条路都经过同一格，所以那一格是陆地。
sea-must-grow = 按数字计算海应有 { $total } 格，现在只有 { $sea } 格，所以它唯一的出路是海。
clues-exceed-board = 数字之和是 { $total }，但盘面只有 { $area } 格。
too-much-land = 数字之和是 { $total }，但陆地已有 { $land } 格。
too-much-sea = 按数字计算海应有 { $total } 格，但已有 { $sea } 格。
pool-is-certain = 数字最多碰到 4 个 2×2 方块，岛每多一格最多再碰到 2 个，所以 { $blocks } 个方块中陆地最多碰到 { $reached } 个，必然出现全是海的方块。
no-shape = 这座岛无法恰好凑成 { $clue } 格。
only-owner = 只有一座岛能到达这片陆地，所以它与另一座岛之间的格子是海。
pool-rescue-cell = 这个 2×2 方块需要陆地，而其中只有一格能被岛到达，所以那一格是陆地。
pool-rescue-route = 这个 2×2 方块需要陆地，而进入它的每条路都经过同一格，所以那一格是陆地。
common-cells =
    { $shapes ->
        [1] 这个 { $clue } 只有一种可能的形状，所以就是这个形状。
       *[other] 这个 { $clue } 有 { $shapes } 种可能的形状，每一种在这里都是陆地。
    }
common-border =
    { $shapes ->
        [1] 这个 { $clue } 只有一种可能的形状，它要求这里是海。
       *[other] 这个 { $clue } 有 { $shapes } 种可能的形状，每一种都要求这里是海。
    }
no-shape-covers = 只有这个 { $clue } 离得够近，但它没有一种形状包含这一格，所以是海。
no-island-covers = 这些岛离得够近，但都没有包含这一格的形状，所以是海。
no-good-shape = 这个 { $clue } 的每种形状都会造成 2×2 的海、隔断海或留下无主的陆地。
bad-shapes-inside = 这个 { $clue } 的 { $shapes } 种形状中有 { $struck } 种违反规则，其余的在这里都是陆地。
bad-shapes-beside = 这个 { $clue } 的 { $shapes } 种形状中有 { $struck } 种违反规则，其余的都要求这里是海。
bad-shapes-uncovered = 只有这个 { $clue } 能到这里，而它的 { $shapes } 种形状中有 { $struck } 种违反规则，其余的都不经过这里，所以是海。
no-room-for-both = 这个 { $clue } 和这个 { $other } 无论怎样完成都会相邻。
island-pair-inside = 这个 { $clue } 给旁边的 { $other } 留出空间的每种形状，在这里都是陆地。
island-pair-beside = 这个 { $clue } 给旁边的 { $other } 留出空间的每种形状，都要求这里是海。
island-pair-uncovered = 只有这个 { $clue } 能到这里，但那样旁边的 { $other } 就放不下了，所以是海。
sea-complete = 海已有应有的 { $total } 格，所以其余都是陆地。
land-complete = 陆地已达到数字之和 { $total } 格，所以其余都是海。
small-region = 海需要 { $total } 个相连的格子，而这片区域只有 { $size } 格，所以是陆地。
all-land = 数字之和等于整个盘面，所以全部是陆地。

## Both games

what-if-land = 假如这一格是陆地，{ $steps } 步之后就会出现矛盾，所以它是海。
what-if-sea = 假如这一格是海，{ $steps } 步之后就会出现矛盾，所以它是陆地。
what-if-no-bridge = 假如这里没有桥，{ $steps } 步之后就会出现矛盾，所以这里必须有桥。
what-if-one-bridge = 假如这里只有一座桥，{ $steps } 步之后就会出现矛盾，所以这里有两座桥。
what-if-any-bridge = 假如这里有桥，{ $steps } 步之后就会出现矛盾，所以这里没有桥。
what-if-two-bridges = 假如这里有两座桥，{ $steps } 步之后就会出现矛盾，所以这里最多一座桥。
either-way-cell = 无论高亮的格子是海还是陆地，都会推出同一个标记。
either-way-link = 无论高亮的两岛之间有几座桥，都会推出同一个标记。
either-way-island = 这座岛有 { $ways } 种完成方式，每一种要么矛盾，要么推出同一个标记。
search-proves = 此时没有规则可用，但求解器的搜索证明每个解都有这个标记。
search-refutes = 此时没有规则可用，但求解器的搜索证明这个盘面无法完成。
case-fails = 这种情况违反规则。
case-holds = 这种情况可行。
