make-unique = 唯一解にする
number = 配置に数字を入れる
easier = やさしく
harder = 難しく
any-level = 指定なし

searching = 探索中…
for-change = 小さな修正を探しています…
for-numbers = この配置に合う数字を探しています…
for-clues = この答えになる数字を探しています…

proposed = この修正で解がちょうど1つになります。
at-level = この修正で解は1つ、レベル { $level }：{ $name } になります。
numbered = この数字なら、配置はそのままで解が1つになります。
clued = この数字なら、描いた答えがただ1つの解になります。
one-more = この配置のままでは見つかりませんでした。{ $cell } に数字を足すと成り立ちます。
repainted = 描いた答えそのままの数字は見つかりませんでした。この数字の解は、枠の部分だけが違います。
offers = 候補
accept = 採用する
discard = 採用しない
add = { $cell }：{ $new } を追加
remove = { $cell }：{ $old } を削除
replace = { $cell }：{ $old } を { $new } に変更
more = ほか { $count } か所

not-found = アイデアを保てる小さな修正は見つかりませんでした。ロックを外すか数字を動かして、もう一度お試しください。
no-numbers = この配置に合う数字は見つかりませんでした。
no-clues = この答えだけになる数字は見つかりませんでした。
clue-would-help = 破線の部分が決まりませんでした。{ $cell } のあたりに数字を足すのが最も効果的です。
answer-is-loose = 破線の部分には別の解き方があります。{ $cell } のあたりを変えてください。多くは大きすぎる島が原因です。
other-level = 別のレベルなら見つかるかもしれません。
longer = もっと長く探す
back = 下書きに戻る
