## Both games

clash = ここの印は、両立しない2つのことを求めています。

## Hashi

crossing = この2つの橋が交差しています。
overfull = この { $clue } には橋が { $bridges } 本あり、多すぎます。
starved = この { $clue } にはあと { $need } 本必要ですが、隣の島は { $room } 本しか受けられません。
starved-entirely = この { $clue } にはあと { $need } 本必要ですが、受けられる島がありません。
island-full = この { $clue } は橋がそろったので、これ以上はかかりません。
no-crossing = 橋は交差できないので、この橋で 経路が { $routes } 本ふさがります。
only-neighbour = この { $clue } がつなげる相手は1つだけなので、そこに { $need } 本かかります。
only-neighbour-more = この { $clue } にはあと { $need } 本必要で、受けられる島は1つだけです。
just-enough = この { $clue } がつなげる { $neighbours } つの島はちょうど { $need } 本受けられるので、すべてかかります。
just-enough-more = この { $clue } にはあと { $need } 本必要で、隣の島の空きもちょうど { $need } 本なので、すべてかかります。
one-each = この { $clue } は、隣の { $neighbours } つの島が受けられる { $room } 本のうち { $need } 本を使うので、どの島にも少なくとも1本かかります。
one-each-more = この { $clue } にはあと { $need } 本必要で、{ $neighbours } つの島の空きは合計 { $room } 本なので、どの島にも少なくとも1本かかります。
leftover = この { $clue } にはあと { $need } 本必要で、ほかの島は { $others } 本しか受けられないので、ここに少なくとも { $least } 本かかります。
leftover-each = この { $clue } にはあと { $need } 本必要で、これらの経路のどれが欠けても { $others } 本しかかからないので、それぞれに少なくとも { $least } 本かかります。
small-neighbour =
    { $bridges ->
        [0] 1 の島の橋は1本だけなので、どの経路にも2本はかかりません。
       *[other] この { $clue } には橋が { $bridges } 本あり、残りは1本なので、新しく2本はかけられません。
    }
cut-off =
    { $islands ->
        [1] この島には経路が残っておらず、ほかの島から切り離されています。
       *[other] この { $islands } 個の島から外へ出る経路がなく、ほかの島から切り離されています。
    }
lonely-ones = この 1 どうしをつなぐとほかの島から孤立するので、橋はかかりません。
lonely-twos = この 2 どうしを2本でつなぐとほかの島から孤立するので、多くても1本です。
closed-by-one = ここに橋をかけると { $islands } 個の島だけで完結してしまうので、橋はかかりません。
closed-by-double = ここに2本かけると { $islands } 個の島だけで完結してしまうので、多くても1本です。
closed-by-second = ここに2本目をかけると { $islands } 個の島だけで完結してしまうので、1本のままです。
only-exit =
    { $islands ->
        [1] この島からほかの島への経路は1つだけなので、そこに橋がかかります。
       *[other] この { $islands } 個の島から外へ出る経路は1つだけなので、そこに橋がかかります。
    }
bottleneck =
    { $islands ->
        [1] この島からほかの島への経路は1つだけなので、そこに橋がかかります。
       *[other] この { $islands } 個の島からほかの島へは必ずこの経路を通るので、橋がかかります。
    }
odd-total = 数字の合計は { $total } ですが、橋は両端で数えるので、合計は偶数でなければなりません。
odd-part = これらの数字の合計 { $total } から外へ出る橋 { $leaving } 本を引くと奇数ですが、内側の橋は2回ずつ数えるので合いません。
too-few = 数字から橋は全部で { $bridges } 本ですが、{ $islands } 個の島をつなぐには少なくとも { $needed } 本必要です。
unbalanced = どの経路も強調した島とそれ以外の島を結ぶので合計は等しいはずですが、{ $highlighted } と { $others } です。
no-placement = この { $clue } にどう橋をかけても、孤立するグループができます。
no-pair-placement = この { $clue } と { $other } を、ルールを守って両方完成させる方法はありません。
island-placements = この { $clue } のかけ方 { $ways } 通りのうち { $struck } 通りは孤立するグループを作り、残る { $kept } 通りではどれもこうなります。
island-placements-one-left = この { $clue } のかけ方 { $ways } 通りのうち、孤立するグループを作らないのはこれだけです。
island-placements-none-struck = この { $clue } のかけ方は { $ways } 通りで、どの場合もこうなります。
blocks-group =
    { $islands ->
        [1] ここに橋をかけると、この島の唯一の経路がふさがるので、橋はかかりません。
       *[other] ここに橋をかけると、この { $islands } 個の島の出口がすべてふさがるので、橋はかかりません。
    }
blocks-island = この { $clue } にはあと { $need } 本必要ですが、ここに橋をかけると { $room } 本しかかけられないので、橋はかかりません。
pair-placements = この { $clue } と { $other } のかけ方 { $ways } 通りのうち { $struck } 通りはルールに反し、残る { $kept } 通りではどれもこうなります。
pair-placements-one-left = この { $clue } と { $other } のかけ方 { $ways } 通りのうち、ルールに反しないのはこれだけです。
pair-placements-none-struck = この { $clue } と { $other } のかけ方は { $ways } 通りで、どの場合もこうなります。
parity-even =
    { $leaving ->
        [0] これらの数字の合計は { $total } で、内側の橋は2回ずつ数えるので、外へ出る唯一の経路の本数は偶数です。
       *[other] これらの数字の合計は { $total } で、内側の橋は2回ずつ数え、ほかに { $leaving } 本が外へ出るので、この経路の本数は偶数です。
    }
parity-odd =
    { $leaving ->
        [0] これらの数字の合計は { $total } で、内側の橋は2回ずつ数えるので、外へ出る唯一の経路はちょうど1本です。
       *[other] これらの数字の合計は { $total } で、内側の橋は2回ずつ数え、ほかに { $leaving } 本が外へ出るので、この経路はちょうど1本です。
    }

## Nurikabe

pool = この4マスの海は 2×2 のかたまりになり、ルールに反します。
joined-clues = この陸は2つの数字をつないでいますが、1つの島に数字は1つだけです。
oversized = この島は { $size } マスありますが、数字は { $clue } です。
walled-in-stray = この陸は数字のないまま閉じ込められています。
walled-in-island = この { $clue } は { $size } マスのまま閉じ込められています。
island-of-one = この 1 はすでに完成した島なので、まわりは海です。
between-clues = ここが陸だと2つの数字がつながってしまうので、海です。
island-complete = この島は { $size } マスそろったので、まわりは海です。
between-islands = ここが陸だと2つの島がつながってしまうので、海です。
no-pool = ここが海だと 2×2 の海ができるので、このマスは陸です。
enclosed-cell = ここが陸だとどの数字にもつながらないので、このマスは海です。
island-exit = この { $clue } はあと { $need } マス必要で、出口は1つだけなので、そのマスは陸です。
stray-exit = この陸は数字につながる必要があり、出口は1つだけなので、そのマスは陸です。
sea-exit = この海はほかの海とつながる必要があり、出口は1つだけなので、そのマスは海です。
split-sea = この部分の海は、陸によってほかの海から切り離されています。
lost-stray = どの島もこの陸に届かないので、数字のない島になってしまいます。
no-room = この { $clue } には { $room } マス分の広さしかありません。
corner-choice = この { $clue } の最後のマスは2つのどちらかで、どちらの場合も両方に接する角は海です。
too-big = ここが陸だとこの { $clue } の島が { $size } マスになってしまうので、海です。
out-of-reach =
    { $cells ->
        [1] どの島もこのマスに届かないので、海です。
       *[other] どの島もこの { $cells } マスに届かないので、すべて海です。
    }
exact-fit = この { $clue } にはちょうど { $room } マスの広さしかないので、すべて陸です。
sea-bottleneck = この2つの海はこのマスを通らないとつながらないので、海です。
dry-pocket =
    { $cells ->
        [1] 陸にさえぎられて海がこのマスに届かないので、ここも陸です。
       *[other] 陸にさえぎられて海がこの { $cells } マスに届かないので、ここも陸です。
    }
island-bottleneck = このマスがないと { $clue } には { $room } マス分の広さしかないので、陸です。
stray-bottleneck = この陸を取り込める島へのどの道も同じマスを通るので、そのマスは陸です。
sea-must-grow = 数字から海は { $total } マスですが、まだ { $sea } マスなので、ただ1つの出口は海です。
clues-exceed-board = 数字の合計は { $total } ですが、盤面は { $area } マスしかありません。
too-much-land = 数字の合計は { $total } ですが、陸がすでに { $land } マスあります。
too-much-sea = 数字から海は { $total } マスのはずですが、すでに { $sea } マスあります。
pool-is-certain = 数字が触れる 2×2 は4つまでで、島が1マス伸びるごとに2つまでしか増えません。陸は { $blocks } 個のうち { $reached } 個までしか届かず、必ず 2×2 の海ができます。
no-shape = この島をちょうど { $clue } マスにする方法がありません。
only-owner = この陸に届く島は1つだけなので、別の島との間のマスは海です。
pool-rescue-cell = この 2×2 には陸が必要で、島が届くのは1マスだけなので、そのマスは陸です。
pool-rescue-route = この 2×2 には陸が必要で、そこへのどの道も同じマスを通るので、そのマスは陸です。
common-cells =
    { $shapes ->
        [1] この { $clue } の形は1通りしかないので、その形に決まります。
       *[other] この { $clue } の形は { $shapes } 通りあり、どの形でもここは陸です。
    }
common-border =
    { $shapes ->
        [1] この { $clue } の形は1通りしかなく、その形ではここは海です。
       *[other] この { $clue } の形は { $shapes } 通りあり、どの形でもここは海です。
    }
no-shape-covers = 届きそうなのはこの { $clue } だけですが、どの形もこのマスを含まないので、海です。
no-island-covers = これらの島は届きそうですが、どの形もこのマスを含まないので、海です。
no-good-shape = この { $clue } はどの形にしても、2×2 の海、海の分断、数字のない陸のどれかができてしまいます。
bad-shapes-inside = この { $clue } の { $shapes } 通りの形のうち { $struck } 通りはルールに反し、残りではここは陸です。
bad-shapes-beside = この { $clue } の { $shapes } 通りの形のうち { $struck } 通りはルールに反し、残りではここは海です。
bad-shapes-uncovered = ここに届くのはこの { $clue } だけですが、{ $shapes } 通りの形のうち { $struck } 通りはルールに反し、残りはここを通らないので、海です。
no-room-for-both = この { $clue } とこの { $other } は、どう完成させても接してしまいます。
island-pair-inside = この { $clue } が近くの { $other } に場所を残せる形では、どれもここが陸になります。
island-pair-beside = この { $clue } が近くの { $other } に場所を残せる形では、どれもここが海になります。
island-pair-uncovered = ここに届くのはこの { $clue } だけですが、そうすると近くの { $other } が入らないので、海です。
sea-complete = 海は必要な { $total } マスがそろったので、残りは陸です。
land-complete = 陸は数字の合計の { $total } マスがそろったので、残りは海です。
small-region = 海はひとつながりで { $total } マス必要ですが、この区画は { $size } マスしかないので、陸です。
all-land = 数字の合計が盤面全体と同じなので、すべて陸です。

## Both games

what-if-land = このマスを陸と仮定すると { $steps } 手で矛盾するので、海です。
what-if-sea = このマスを海と仮定すると { $steps } 手で矛盾するので、陸です。
what-if-no-bridge = ここに橋がないと仮定すると { $steps } 手で矛盾するので、橋がかかります。
what-if-one-bridge = ここの橋が1本だけと仮定すると { $steps } 手で矛盾するので、2本かかります。
what-if-any-bridge = ここに橋があると仮定すると { $steps } 手で矛盾するので、橋はかかりません。
what-if-two-bridges = ここの橋が2本と仮定すると { $steps } 手で矛盾するので、多くても1本です。
either-way-cell = 強調したマスが海でも陸でも、同じ印が導かれます。
either-way-link = 強調した島の間の橋が何本でも、同じ印が導かれます。
either-way-island = この島の完成のしかたは { $ways } 通りで、どれも矛盾するか、同じ印にたどり着きます。
search-proves = 使える手筋はありませんが、どの解にもこの印があることをソルバーの探索が証明しました。
search-refutes = 使える手筋はありませんが、この盤面を完成できないことをソルバーの探索が証明しました。
case-fails = この場合はルールに反します。
case-holds = この場合は可能です。
