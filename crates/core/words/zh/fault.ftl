## At a place

clash = 位于 { $at } 的标记自相矛盾
crossing = 路线 { $at }–{ $end-at } 与 { $other-at }–{ $other-end-at } 的桥交叉
overfull = 位于 { $at } 的 { $clue } 桥太多
starved = 位于 { $at } 的 { $clue } 桥不够
cut-off =
    { $islands ->
        [1] 位于 { $at } 的岛被隔绝
       *[other] 位于 { $at } 一带的 { $islands } 座岛被隔绝
    }
odd-part = 位于 { $at } 一带的岛剩下奇数个桥头，无法配对
no-placement = 位于 { $at } 的 { $clue } 无法按规则连满
pool = 从 { $at } 到 { $end-at } 形成 2×2 的海
joined-clues = 位于 { $at } 和 { $other-at } 的数字连成一座岛
oversized = 位于 { $at } 的 { $clue } 过大
no-room = 位于 { $at } 的 { $clue } 空间不够
no-shape = 位于 { $at } 的 { $clue } 无法正好凑足格数
overstretched = 位于 { $at } 的 { $clue } 格数不够用
no-good-shape = 位于 { $at } 的 { $clue } 没有符合规则的形状
lost-stray = 位于 { $at } 的陆地连不到数字
split-sea = 位于 { $at } 的海与其余的海隔开

## Anywhere

any-crossing = 两座桥交叉
any-overfull = 某座岛的桥太多
any-cut-off = 一些岛被隔绝
any-pool = 形成 2×2 的海
any-lost-stray = 有陆地连不到数字
any-split-sea = 海被分成两部分
wrong-total = 与数字之和不符
