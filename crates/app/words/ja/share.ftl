what = 共有する内容
puzzle = 問題だけ
progress = 途中経過
moment = この場面
draft = 下書きとして
puzzle-note = リンクに問題そのものが入っています。書き込みは含みません。
progress-note = リンクには書き込みも入ります。別のゲームとして開くので、相手の盤面は上書きされません。
step-note = リンクは解説の { $step } 手目で開きます。
event-note = リンクは探索の { $event } 番目のイベントで開きます。
start-note = リンクはこの表示の最初から開きます。
draft-note = リンクはこの問題をエディターで開きます。

link = リンク
copy-link = リンクをコピー
send = 送る…
puzzlink = puzz.link で開く
qr = リンクの QR コード
qr-too-long = リンクが長すぎて QR コードにできません。
copied = コピーしました
copy-by-hand = ブラウザがコピーを許可しませんでした。こちらを手動でコピーしてください：

save-as = ファイルに保存
copy-as = 形式を選んでコピー
text = テキスト
grid = テキストの盤面
puzzlink-address = puzz.link のアドレス
tatham = Tatham の ID

paper = 印刷
print = 印刷する
print-with-solution = 解答つきで印刷
searching = 解答を探しています…
no-solution = この問題には解がないため、解答を印刷できません。
solution = { $board }：解答
answer = 解答
answer-note = ファイルと印刷には解答が入ります。リンクに入るのは問題だけです。
no-pencil = pzprv3 と puzz.link には仮置きがないため、確定した書き込みだけが入ります。
