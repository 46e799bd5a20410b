blank = マスを選んで数字を入れてください。
checking = 確認中…
unsettled = 未判定です。結論が出る前に探索を止めました。
keep-checking = 時間制限なしで確認

unique = 解は1つです。
graded = 解は1つです。レベル { $level }：{ $name }。
show = 盤面の表示
solution = 解答
order = 解く順序
clues = 問題のみ
first = 1 手目に確定
last = { $step } 手目
techniques = 必要な手筋（難しい順）

several = 解が複数あります。
forced = 確定部分
first-solution = 解 A
second-solution = 解 B
in-every = 描かれている印は、どの解にも共通です。
open-routes = 未確定の経路（色付きの破線）：{ $count } 本。
open-cells = 未確定のマス（破線の内側）：{ $count } 個。
difference = 枠で囲んだ部分が、2つの解の違いです。
incomplete = 印のない部分は、確定かどうかまだ分かっていません。

none = 解がありません。
show-why = 理由を見る
one-clue = ほかの数字が何であっても、強調した数字は満たせません。
few-clues = ほかの数字が何であっても、強調した { $count } 個の数字は同時には満たせません。
many-clues = 矛盾には { $count } 個の数字が関わっています。盤面には矛盾が現れる場所を示しています。
bad-layout = この配置ではどんな数字でも成り立ちません。数字を追加・移動・削除してください。

empty-sea = 数字なし、黒マス
empty-land = 数字なし、白マス
is-open = 未確定です。
is-cause = 矛盾に関わっています。
decided-at = { $step } 手目に確定します。

board = 盤面

drafts = ほかの下書き
saved-here = 下書きは編集のたびにこのブラウザに保存されます。白紙の盤面は「新規」から作れます。
delete-draft = この下書きを削除
restore = 削除した下書きを戻す

help = 編集のしかた

name = 下書きの名前
locked = { $content }、ロック中
idea = アイデアを保つ
symmetry-note = 数字には対になる数字がつき、いっしょに移動・削除されます。
locks = Shima に変えさせない数字
lock = この数字をロック (L)
unlock = ロックを外す (L)
lock-all = すべてロック
unlock-all = すべて外す
numbers = Shima が使える数字
numbers-example = 指定なし。例：2 6、1-4
bad-numbers = 「{ $word }」は 1 から { $max } までの数や範囲ではありません。

mirrored = 左右対称
