solving = 解いています…
checking = 解が 1 つ見つかりました。ほかにもあるか調べています…
cancelled = 解が見つかる前に中止しました。

unique = このパズルの解はただ 1 つです（{ $time }）。
multiple = このパズルには解が複数あります。2 つの解の違いを枠で示します（{ $time }）。
none = このパズルには解がありません（{ $time }）。
unsettled = 解の 1 つです。ほかに解がないかは確かめていません（{ $time }で中止）。
unique-from-marks = あなたの書き込みに合う解はただ 1 つです（{ $time }）。
multiple-from-marks = あなたの書き込みに合う解は複数あります。2 つの解の違いを枠で示します（{ $time }）。
none-from-marks = あなたの書き込みに合う解はありません（{ $time }）。

instant = 1 ミリ秒未満
milliseconds = { $count } ミリ秒
seconds = { $count } 秒

back = 自分の盤面に戻る
why = 理由を見る
from-marks = 自分の書き込みから解く
kept = どちらの場合も、書き込みはそのまま残ります。
solution = 解 { $number }

propagations = 確定した値

shaded = 黒マス：
bridges = 橋：
link = { $from-row } 行 { $from-column } 列から { $to-row } 行 { $to-column } 列へ { $bridges } 本。
