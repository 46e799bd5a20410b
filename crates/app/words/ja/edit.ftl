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
open-routes = 描かれた橋はどの解にも共通です。未確定の経路（色付きの破線）：{ $count } 本。
open-cells = 描かれた黒マスと点はどの解にも共通です。未確定のマス（破線の内側）：{ $count } 個。
difference = 枠で囲んだ部分が、2つの解の違いです。
incomplete = 印のない部分は、確定かどうかまだ分かっていません。

none = 解がありません。
show-why = 理由を見る
one-clue = ほかの数字が何であっても、強調した数字は満たせません。
few-clues = ほかの数字が何であっても、強調した { $count } 個の数字は同時には満たせません。
many-clues = 矛盾には { $count } 個の数字が関わっています。盤面には矛盾が現れる場所を示しています。
bad-layout = この配置ではどんな数字でも成り立ちません。数字を追加・移動・削除してください。

make-unique = 唯一解にする
searching = 小さな修正を探しています…
proposed = この修正で解がちょうど1つになります。
not-found = 小さな修正は見つかりませんでした。数字をいくつか追加・移動してから、もう一度お試しください。
accept = 採用する
discard = 採用しない
add = { $cell }：{ $new } を追加
remove = { $cell }：{ $old } を削除
replace = { $cell }：{ $old } を { $new } に変更
more = ほか { $count } か所

cell = { $row } 行 { $column } 列：{ $content }。{ $remark }
empty = 数字なし
empty-sea = 数字なし、黒マス
empty-land = 数字なし、白マス
is-open = 未確定です。
is-cause = 矛盾に関わっています。
decided-at = { $step } 手目に確定します。
at-most = 数字は { $max } までです。

keypad = 数字キー
any = はてな、任意の数字
erase = 数字を消す
higher = 1 増やす
lower = 1 減らす

board = 盤面
resize = 大きさの変更

rotate = 回転
mirror = 左右反転
flip = 上下反転
clear = 全消去

drafts = ほかの下書き
saved-here = 下書きは編集のたびにこのブラウザに保存されます。白紙の盤面は「新規」から作れます。
delete-draft = この下書きを削除
restore = 削除した下書きを戻す

help = 編集のしかた
mouse = マスをクリックして数字を入力します（? は任意の数字）。もう一度クリックすると増え、右クリックで減ります。数字はドラッグで動かせます。
touch = マスをタップしてから数字キーを押します（? は任意の数字）。同じマスをもう一度タップすると増えます。数字はドラッグで動かせます。
keyboard = 矢印キーで移動し、N で次の数字へ進みます。数字か ? を入力し、Delete で消します。スペースで増え、Shift+スペースで減ります。Shift+矢印で数字を動かします。Ctrl+矢印でその側に行や列を追加し、Shift も押すと削除します。Ctrl+Z で元に戻します。

grow-top = 上に1行追加
shrink-top = 上の1行を削除
grow-left = 左に1列追加
shrink-left = 左の1列を削除
grow-right = 右に1列追加
shrink-right = 右の1列を削除
grow-bottom = 下に1行追加
shrink-bottom = 下の1行を削除
