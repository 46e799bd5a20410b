title = 新しい問題
daily = 今日の一問
course-note = 手筋を順に学ぶ

size = サイズ
square = 正方形の一辺
width = 幅
height = 高さ

make = 問題を生成
blank = 白紙から作る
making = 生成中…
not-a-size = 幅と高さは整数で入力してください。
interrupted = 生成が途中で止まりました。もう一度お試しください。

count = 問題数

needs-counting = 数え上げと近くの形だけで解けます。
needs-connection = つながり方を考える必要があります。
needs-placements = 島の完成形を比べる必要があります。
needs-what-if = 仮定して先を読む必要があります。

not-a-count = 問題数は 1 から { $most } までです。
many = 問題集用にまとめて作る
many-note = 選んだサイズとレベルの問題をまとめて作ります。解答つきで印刷できます。
make-many = 作って問題集に追加
