## At a place

clash = { $at } に2通りの印が必要になる
crossing = { $at }–{ $end-at } と { $other-at }–{ $other-end-at } の橋が交差する
overfull = { $at } の { $clue } の橋が多すぎる
starved = { $at } の { $clue } の橋が足りなくなる
cut-off =
    { $islands ->
        [1] { $at } の島が孤立する
       *[other] { $at } 付近の { $islands } 個の島が孤立する
    }
odd-part = { $at } 付近の島で橋の端が奇数個余る
no-placement = { $at } の { $clue } の橋をルールどおりにそろえられなくなる
pool = { $at } から { $end-at } までが 2×2 の海になる
joined-clues = { $at } と { $other-at } の数字が1つの島になる
oversized = { $at } の { $clue } が大きくなりすぎる
no-room = { $at } の { $clue } の場所が足りなくなる
no-shape = { $at } の { $clue } がちょうどの大きさにできなくなる
overstretched = { $at } の { $clue } のマスが足りなくなる
no-good-shape = { $at } の { $clue } がルールどおりの形にできなくなる
lost-stray = { $at } の陸が数字につながらなくなる
split-sea = { $at } の海がほかの海から切り離される

## Anywhere

any-crossing = 橋が交差する
any-overfull = 島の橋が多すぎる
any-cut-off = 一部の島が孤立する
any-pool = 2×2 の海ができる
any-lost-stray = 数字のない陸が残る
any-split-sea = 海が分断される
wrong-total = 数字の合計と合わなくなる
