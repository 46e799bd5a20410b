sentence = { $cause }。

game = パズルの種類
new = 新規
open = 開く
share = 共有
settings = 設定

mode = モード
guesses = 推測
dead-ends = 行き止まり
time = 時間
level = レベル

play = 遊ぶ
watch = 見る
edit = 作る
larger-panel = パネルを広げる

hint = ヒント
step = 一手
solve = 解く

cancel = 中止
close = 閉じる
dismiss = メッセージを消す
undo = 元に戻す
redo = やり直す

board = { $name } の盤面
by = 作者：{ $author }
zoom-in = 拡大
zoom-out = 縮小
fit = 全体を表示

bad-link = このリンクは開けませんでした：{ $cause }。
not-a-link = 「puzzle」には hashi/3/1/1g1 のようなリンクを指定してください。Shima の「共有」でどのパズルのリンクも作れます
opened-with-warning = 開きましたが、注意があります：{ $warning }。
storage-failed = ブラウザの保存領域がいっぱいか無効のため、保存できません。このまま遊べます。「共有」で途中経過をリンクに残せます。
worker-died = ソルバーが停止したため（メモリ不足の可能性があります）、再起動しました。盤面はそのままです。
worker-missing = ソルバーを読み込めませんでした。このまま遊べます。接続を確かめてから、もう一度お試しください。
worker-mismatch = Shima が更新されました。ソルバーを使うにはページを再読み込みしてください。盤面はそのままです。

easy = 初級
medium = 中級
hard = 上級
expert = 最上級
needs-search = 探索が必要

html-lang = ja
thousands = { $thousands },{ $units }
decimal = { $whole }.{ $fraction }
sentences = { $first }{ $second }
kept-as-copy = このタブが保存できない間に、別のタブで続きが進みました。このタブの内容は、「最近のゲーム」または「ほかの下書き」にコピーとして残してあります。

rest-missing = Shima の一部を読み込めませんでした。このまま解き続けられます。接続が戻ると自動で読み込みます。
date = { $year }年{ $month }{ $day }日
month = { $number }月

about = 橋をかけろ・ぬりかべを、次の一手を説明するヒントつきで。
today = 今日
calendar = カレンダー
daily = { $date }の{ $game }
about-rule = 「{ $rule }」について
install = このブラウザは、1 週間使われなかったサイトのデータを消します。Shima をホーム画面や Dock に追加すれば防げます。記録は「設定」のバックアップで移せます。
