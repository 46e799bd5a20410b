step = { $number } 手目：{ $rule }。{ $reason }
marks-fail = 矛盾したので、今の印をすべて満たす解はありません。

steps = 手順
stripped = メモリ節約のため、1〜{ $last } 手目の強調表示と仮置きの手順を破棄しました。

summary = まとめ
so-far = ここまでのまとめ
decided = 確定
hardest = 最難の手
shares = 各段階で確定した盤面の割合
used = 使った手筋
tier = 段階 { $tier }

rules = 手筋をオフにする
rules-off = オフの手筋：{ $count }
rules-help = 残りの手筋でどこまで進むかを試せます。「探索」がオンの間は、足りない所をすべて補います。
all-on = すべてオンにする

tier-counting = 数え上げ
tier-connection = つながり
tier-placements = 置き方の列挙
tier-what-if = 仮置き
tier-search = 探索
