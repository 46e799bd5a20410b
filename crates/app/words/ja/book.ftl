title = 問題集
add = 問題集に追加
untitled = パズル集
empty = 問題集は空です。問題を追加すると、印刷したり PDF に保存したりできます。
added = { $count } 問を追加しました。
has-it = その問題はすでに入っています。
count = 全 { $count } 問

add-from = 追加
this-puzzle = この問題
drafts = 下書き
games = 解いた問題
new-ones = 新しい問題
none-to-add = 追加できるものはありません。
more = さらに表示

up = 上へ
down = 下へ
remove = 問題集から外す
place = 問題集での番号
level = レベル { $level }：{ $name }
several = 解が複数
none = 解なし
unsettled = 未判定

paper = 用紙
print = 印刷・PDF に保存
preparing = 準備中…
export = テキストファイルに保存
export-note = ファイルには問題ごとのリンクが入ります。「開く」で問題集として読み込めます。
books = 問題集の一覧
new-book = 新しい問題集
delete = この問題集を削除

solutions = 解答
scan = 問題のコードを読み取ると、その場で解いたりヒントを見たりできます。
one-of-several = 複数の解の一つ
