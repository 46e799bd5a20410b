## Both games

clash = ルールに従うと、{ $at } に2通りの印が必要になります。

## Hashi

crossing = { $at }–{ $end-at } と { $other-at }–{ $other-end-at } の橋が交差し、ルールに反します。
overfull = { $at } の { $clue } に橋が { $bridges } 本あり、多すぎます。
starved =
    { $at } の { $clue } にはあと { $need } 本必要ですが、{ $room ->
        [0] 受けられる島がありません
       *[other] 隣の島は { $room } 本しか受けられません
    }。
island-full = { $at } の { $clue } はもう橋がそろっています。
no-crossing = そこに橋をかけると、{ $at }–{ $end-at } の橋と交差します。
only-neighbour = { $at } の { $clue } には、ほかにつなげる島がありません。
only-neighbour-more = { $at } の { $clue } にはあと { $need } 本必要で、ほかの島は受けられません。
just-enough = { $at } の { $clue } の経路にかけられる橋はちょうど { $clue } 本で、余りがありません。
just-enough-more = { $at } の { $clue } にはあと { $need } 本必要で、かけられる橋もちょうどあと { $need } 本です。
leftover = { $at } の { $clue } にはあと { $need } 本必要で、ほかの経路には { $others } 本しかかけられません。
leftover-each = { $at } の { $clue } にはあと { $need } 本必要で、どの経路を欠いても { $others } 本しかかけられません。
small-neighbour =
    { $bridges ->
        [0] { $at } の { $clue } にかかる橋は全部で1本だけです。
       *[other] { $at } の { $clue } にはもう { $bridges } 本あり、残りは1本だけです。
    }
cut-off =
    { $islands ->
        [1] { $at } の島には経路が残っておらず、ほかの島から孤立しています。
       *[other] { $at } 付近の { $islands } 個の島は外への経路がすべてふさがり、孤立しています。
    }
lonely-ones = 橋をかけると2つの 1 だけで完結し、ほかの島から孤立します。
lonely-twos = 2本かけると2つの 2 だけで完結し、ほかの島から孤立します。
closed-by-one = そこに橋をかけると { $islands } 個の島だけで完結し、ほかの島から孤立します。
closed-by-double = そこに2本かけると { $islands } 個の島だけで完結し、ほかの島から孤立します。
closed-by-second = そこに2本目をかけると { $islands } 個の島だけで完結し、ほかの島から孤立します。
only-exit =
    { $islands ->
        [1] そうしないと、{ $at } の島が孤立します。
       *[other] { $at } 付近の { $islands } 個の島から外へ出る経路はこれだけで、橋がないと孤立します。
    }
odd-total = 数字の合計は { $total } ですが、橋は両端で数えるので、合計は偶数のはずです。
odd-part = { $at } 付近の { $islands } 個の島の数字の合計は { $total } です。外へ出る { $leaving } 本を引くと奇数になりますが、内側の橋は2回ずつ数えるはずです。
too-few = 数字からは橋が { $bridges } 本しかかけられませんが、{ $islands } 個の島をつなぐには { $needed } 本以上必要です。
unbalanced = どの経路も強調した島とそれ以外の島を結ぶので、合計は等しいはずですが、{ $highlighted } と { $others } です。
no-placement = { $at } の { $clue } にどう橋をかけても、{ $fault }ことになります。
no-pair-placement = { $at } の { $clue } と { $other-at } の { $other } にどう橋をかけても、{ $fault }ことになります。
island-placements = そうでなければ、{ $at } の { $clue } の橋をそろえると、{ $fault }ことになります。
blocks-group =
    { $islands ->
        [1] そこに橋をかけると、{ $at } の島のただ1つの経路がふさがり、孤立します。
       *[other] そこに橋をかけると、{ $at } 付近の { $islands } 個の島から出る経路がすべてふさがり、孤立します。
    }
blocks-island =
    { $at } の { $clue } にはあと { $need } 本必要ですが、そこに橋をかけると経路が1つふさがり、{ $room ->
        [0] 1本もかけられません
       *[other] あと { $room } 本しかかけられません
    }。
pair-placements = そうでなければ、{ $at } の { $clue } と { $other-at } の { $other } の橋をそろえると、{ $fault }ことになります。
parity-even = { $at } 付近の { $islands } 個の島の数字の合計は { $total } で、内側の橋は2回ずつ数えます。ほかに外へ出る橋は { $leaving } 本なので、この経路の本数は偶数です。
parity-odd = { $at } 付近の { $islands } 個の島の数字の合計は { $total } で、内側の橋は2回ずつ数えます。ほかに外へ出る橋は { $leaving } 本なので、この経路の本数は奇数です。

## Nurikabe

pool = { $at } から { $end-at } までの 2×2 がすべて海になり、ルールに反します。
joined-clues = { $at } と { $other-at } の数字が陸でつながっていますが、島の数字は1つだけです。
oversized = { $at } の { $clue } の島が { $size } マスあり、多すぎます。
walled-in-stray = { $at } の陸は、数字がないまま囲まれています。
walled-in-island = { $at } の { $clue } は、{ $size } マスのまま囲まれています。
island-of-one = { $at } の 1 はそれだけで完成した島で、もう広がれません。
between-clues = そこが陸だと、{ $at } と { $other-at } の数字が1つの島になってしまいます。
island-complete = { $at } の { $clue } はマスがそろっていて、もう広がれません。
between-islands = そこが陸だと、{ $at } と { $other-at } の数字の島がつながってしまいます。
between-several = そこが陸だと、{ $at } の数字の島が別の島とつながってしまいます。
no-pool = そこが海だと、{ $at } から { $end-at } までが 2×2 の海になります。
enclosed-cell = そこが陸だと、数字がないまま囲まれてしまいます。
island-exit = { $at } の { $clue } にはあと { $need } マス必要で、ほかに出口がありません。
island-exits = { $at } の { $clue } はまだマスが足りず、伸びる先は毎回1つしかありません。
stray-exit = { $at } の陸は数字につながる必要があり、ほかに出口がありません。
stray-exits = { $at } の陸は数字につながる必要があり、伸びる先は毎回1つしかありません。
sea-exit = { $at } の海はほかの海につながる必要があり、ほかに出口がありません。
sea-exits = { $at } の海はほかの海につながる必要があり、伸びる先は毎回1つしかありません。
split-sea = { $at } の海と { $other-at } の海が陸で分断されていますが、海はひとつながりのはずです。
lost-stray = { $at } の陸にはどの島も届かず、数字につながりません。
lost-block = { $at } から { $end-at } までの 2×2 にはどの島も届かず、すべて海になってしまいます。
no-room = { $at } の { $clue } はほかの島に接することができず、{ $room } マス分の場所しかありません。
corner-choice = { $at } の { $clue } の最後のマスは { $one-at } か { $other-at } で、どちらでも、そこが陸だと島が大きくなりすぎます。
too-big = そこが陸だと、{ $at } の { $clue } が { $other-at } の陸とつながって { $size } マスになり、多すぎます。
out-of-reach = どの島も、そこまで伸びると大きくなりすぎるか別の島に接するので、そこの陸は数字につながりません。
exact-fit = { $at } の { $clue } にはちょうど { $clue } マス分の場所しかなく、余りがありません。
sea-bottleneck = そこが陸だと、陸の壁がつながって { $at } の海と { $other-at } の海が分断されます。
sea-passage = 海はそこを通り抜ける必要があり、どのマスが陸でも海が分断されます。
dry-pocket = そこが海だと、陸に囲まれて { $at } の海につながりません。
island-bottleneck = そこが海だと、{ $at } の { $clue } には { $room } マス分の場所しか残りません。
island-passage = どのマスを欠いても、{ $at } の { $clue } の場所が足りません。
stray-bottleneck = { $at } の陸は数字につながる必要があり、届く島はどれもそこを通ります。
sea-must-grow = 数字から、海は { $total } マスです。{ $at } の海はまだ { $sea } マスで、ほかに出口がありません。
clues-exceed-board = 数字の合計は { $total } ですが、盤面は { $area } マスしかありません。
too-much-land = 数字の合計は { $total } ですが、陸が { $land } マスあります。
too-much-sea = 数字から、海は { $total } マスのはずですが、{ $sea } マスあります。
pool-is-certain = 数字が触れる 2×2 は4つまでで、島が1マス伸びるごとに2つまでしか増えません。陸は { $blocks } 個のうち { $reached } 個までしか届かず、必ず 2×2 の海ができます。
no-shape = { $at } の { $clue } は、どう伸ばしてもほかの陸とつながって大きくなりすぎます。
only-owner = { $at } の陸は { $owner-at } の数字の島にしかなれないので、そこが陸だと { $other-at } の数字とつながってしまいます。
pool-rescue-cell = { $at } から { $end-at } までの 2×2 には陸が必要で、ほかのマスにはどの島も届きません。
pool-rescue-route = { $at } から { $end-at } までの 2×2 には陸が必要で、届く島はどれもそこを通ります。
stretched-to-land = そこに届くのは { $at } の { $clue } だけです。しかし { $other-at } の陸に届くのもこの島だけで、両方にはマスが足りません。
stretched-to-block = そこに届くのは { $at } の { $clue } だけです。しかし { $other-at } から { $end-at } までの 2×2 の海を防げるのもこの島だけで、両方にはマスが足りません。
overstretched = { $one-at } と { $other-at } の陸に届くのは { $at } の { $clue } だけですが、両方につながるにはマスが足りません。
common-cells =
    { $shapes ->
        [1] { $at } の { $clue } の形は1通りだけで、そこを通ります。
       *[other] { $at } の { $clue } の形は { $shapes } 通りで、どれもそこを通ります。
    }
common-border = { $at } の { $clue } はどの形でもそのすぐ隣を通るので、そこが陸だと大きくなりすぎます。
no-shape-covers = 届くのは { $at } の { $clue } だけですが、そこまで伸びるとほかの陸とつながって大きくなりすぎます。
no-island-covers = 届く島はどれも、そこまで伸びるとほかの陸とつながって大きくなりすぎます。
no-good-shape = { $at } の { $clue } をどの形にしても、{ $fault }ことになります。
shapes-inside = { $at } の { $clue } がそこを通らないと、{ $fault }ことになります。
shapes-beside = { $at } の { $clue } はそのすぐ隣を通ります。ほかの形では、{ $fault }ことになります。
shapes-uncovered = そこに届くのは { $at } の { $clue } だけですが、そこまで伸びると、{ $fault }ことになります。
sea-complete = 数字から決まる海の { $total } マスは、もうそろっています。
land-complete = 陸はもう、数字の合計の { $total } マスあります。
small-region = 海はひとつながりの { $total } マスですが、その領域は { $size } マスしかありません。
all-land = 数字の合計が盤面全体と同じで、海の分が残りません。

## Both games

either-way-cell = { $at } が海でも陸でも、そうなります。
either-way-link = { $at }–{ $end-at } の橋が何本でも、そうなります。
either-way-island = { $at } の { $clue } で試す形は { $ways } 通りで、どれもそうなるか、ルールに反します。
search-proves = どの手筋でも示せませんが、ソルバーがほかの可能性をすべて試し、解がないことを確かめました。
search-refutes = どの手筋でも示せませんが、ソルバーがすべての可能性を試し、完成できないことを確かめました。

## What a supposition leads to

as-land =
    { $steps ->
        [1] 陸だとすると、{ $fault }ことになります。
       *[other] 陸だとすると、{ $steps } 手で { $fault }ことになります。
    }
as-sea =
    { $steps ->
        [1] 海だとすると、{ $fault }ことになります。
       *[other] 海だとすると、{ $steps } 手で { $fault }ことになります。
    }
with-no-bridge =
    { $steps ->
        [1] 橋がないとすると、{ $fault }ことになります。
       *[other] 橋がないとすると、{ $steps } 手で { $fault }ことになります。
    }
with-a-bridge =
    { $steps ->
        [1] 橋があるとすると、{ $fault }ことになります。
       *[other] 橋があるとすると、{ $steps } 手で { $fault }ことになります。
    }
with-one-bridge =
    { $steps ->
        [1] 1本だけだとすると、{ $fault }ことになります。
       *[other] 1本だけだとすると、{ $steps } 手で { $fault }ことになります。
    }
with-two-bridges =
    { $steps ->
        [1] 2本だとすると、{ $fault }ことになります。
       *[other] 2本だとすると、{ $steps } 手で { $fault }ことになります。
    }

## Cases

shape-holds = { $at } の { $clue } は { $places } に伸びる形にできます。
shape-touches =
    { $more ->
        [0] { $at } の { $clue } が { $places } に伸びると、{ $other-at } はそのすぐ隣です。
       *[other] { $at } の { $clue } が { $places } に伸びると、{ $other-at } はそのすぐ隣です。ほかの { $more } 通りの形も同じ側から接します。
    }
shape-fails =
    { $more ->
        [0] { $at } の { $clue } が { $places } に伸びると、{ $fault }ことになります。
       *[other] { $at } の { $clue } が { $places } に伸びると、{ $fault }ことになります。ほかの { $more } 通りの形も同じです。
    }
placement-fails =
    { $more ->
        [0] { $layout }かけると、{ $fault }ことになります。
       *[other] { $layout }かけると、{ $fault }ことになります。ほかの { $more } 通りのかけ方も同じです。
    }
