input-too-large = 入力が { $limit } MiB を超えています
size-missing = 盤面の幅または高さがありません
size-not-number = 盤面の大きさは整数のはずですが、「{ $text }」になっています
other-game = これは「{ $game }」のパズルです。Shima が扱えるのは橋をかけろとぬりかべだけです
game-missing = 先頭にパズル名がありません
not-a-game = パズル名があるはずの位置に「{ $text }」があります
variant-ignored = 作者が追加ルールを指定していますが、Shima は通常のルールで扱います

short-link = このアドレスにはパズルが含まれていません。短縮リンクなら、開いてから完全なアドレスをコピーしてください
link-without-puzzle = このアドレスにはパズルが含まれていません。開いてからパズル自体のアドレスをコピーしてください
extra-field = リンクの数字部分のあとに余分な「{ $text }」があります
body-character = リンクの数字部分の { $place } 文字目「{ $character }」は、数字でも空きマスの記号でもありません
body-number-cut = リンクの数字部分の { $place } 文字目「{ $character }」のあとには16進数が { $digits } 桁必要です。リンクが途中で切れているかもしれません
body-overflow = リンクの数字部分の { $place } 文字目は、{ $width }×{ $height } の盤面の最後のマスを越えています
body-short = リンクには { $area } マス中 { $covered } マス分しかありません。途中で切れていれば、数字が欠けているかもしれません
body-long = リンクは { $covered } マス分ありますが、盤面は { $area } マスです。大きさが違うか、数字が欠けているかもしれません

share-version = このリンクの形式は「{ $version }」で、新しい Shima が必要です
share-clues-cut = リンクは { $covered } マス分ですが、盤面は { $area } マスです。途中で切れたか、書き換えられています
share-marks-lost = リンク内の途中経過が壊れているか切れているため、問題だけを開きました
share-view-lost = リンク末尾の表示指定が壊れているか不明なため、無視しました

which-game = 橋をかけろか、ぬりかべか、テキストに書かれていません
not-utf8 = UTF-8 のテキストではありません。パズルを UTF-8 のテキストか CSV で保存してください
xml = XML ファイルは読み込めません。PencilBox ではテキスト形式で保存してください

state-header = リンク内のファイルが「pzprv3」で始まっていません
lines-missing = データが { $line } 行目で終わっており、{ $rows } 行中 { $found } 行しかありません
extra-line = { $line } 行目の「{ $text }」は盤面の終わりよりあとにあります
field-count = { $line } 行目の項目が { $found } 個です。{ $columns } 個のはずです
unknown-field = { $line } 行目の { $field } 番目：「{ $text }」は解釈できません
pieces-dropped = 途中で切れた橋や交差する橋を除きました。最初の箇所は { $row } 行 { $column } 列です

tatham-save = これは Tatham のパズル集のセーブファイルです。そちらで開き、Game > Specific の ID をコピーしてください
tatham-seed = これは乱数シードか設定だけで、Tatham の生成器でしかパズルにできません。コロンを含む ID（Game > Specific、または「game ID」リンク）をコピーしてください
tatham-params = 「{ $text }」は Bridges のゲーム ID の先頭部分（例：7x7m2）ではありません
bridges-variant = これは島の間に橋を { $most } 本までかけられる変種です
tatham-no-loops = これはループを禁止する変種です
tatham-character = コロンのあとの { $place } 文字目「{ $character }」は、島でも空きマスの記号でもありません
tatham-length = ゲーム ID は { $covered } マス分ですが、盤面は { $area } マスです。途中で切れたか、書き換えられています
no-id-game = Tatham のパズル集に橋をかけろはありますが、ぬりかべはありません
no-id-small = Tatham の Bridges には、3×3 以上の盤面と2つ以上の島が必要です
no-id-any = Tatham の Bridges には「?」の島がありません
no-id-touching = Tatham の Bridges では、島を隣り合うマスに置けません

penpa-data = この Penpa+ リンクのデータは壊れています。途中で切れているかもしれません
penpa-too-large = この Penpa+ リンクは、展開すると { $limit } MiB を超えます
penpa-line = この Penpa+ リンクのデータの { $line } 行目が、欠けているか壊れています
penpa-grid = この Penpa+ のパズルは「{ $grid }」の盤面です。Shima が扱えるのは正方形のマスだけです
penpa-shape = この Penpa+ のパズルは、盤面が長方形になっていません
penpa-outside = この Penpa+ のパズルはマスの外に「{ $text }」があり、変種かもしれません
penpa-text = この Penpa+ のパズルの { $row } 行 { $column } 列にある「{ $text }」は通常の数字ではなく、変種かもしれません
penpa-drawing = この Penpa+ のパズルには、Shima が読み取らない塗りや文字、図形があります。ルールの一部かもしれません

no-grid = このテキストにはリンクも数字の盤面もありません
too-many-rows = 盤面が { $limit } 行を超えています
unknown-cell = { $line } 行目の { $cell } マス目：「{ $text }」は整数でも「?」でも空きマス（. - _ 0）でもありません
ragged = { $line } 行目は { $cells } マスですが、ほかの行は { $usual } マスです
header-misfit = { $line } 行目は、その下の { $width }×{ $height } の盤面の行としても、大きさと数字の個数を示す見出しとしても合いません
rows-padded = 短い行（最初は { $line } 行目）を幅 { $width } まで空きマスで埋めました。盤面の大きさを確かめてください
rows-joined = { $line } 行目の上下の行を1つの盤面として読みました。盤面の大きさを確かめてください
number-left-out = { $line } 行目の数は盤面の行でも大きさでもないため、無視しました
labels-left-out = 盤面の端にある行や列の番号を除きました。盤面の大きさを確かめてください
blank-heading = 表の最初の行が空で、見出しにすぎないかもしれません。盤面の大きさを確かめてください
last-column-blank = どの行も区切り文字で終わっているため、空の列がもう1つあるものとして読みました。盤面の幅を確かめてください
letter-clue = 英字を数字として読みました。{ $line } 行目の「{ $letter }」は { $clue } です
mixed-marks = { $line } 行目の「{ $mark }」を空きマスとして読みましたが、この盤面には空きマスの記号がほかにもあります
clue-list = 2つの座標と数字を並べた一覧のようです。Shima はこの形式を読めないので、盤面の形に書き直してください
maybe-clue-list = 幅3の盤面として読みましたが、座標と数字の一覧かもしれません
list-cut = { $line } 行目で終わるリストに閉じ括弧がありません。途中で切れているかもしれません
size-misfit = データには大きさが { $width }×{ $height } とありますが、行の内容と合いません

several = テキストには複数のパズルがあり、これはその1つ目です
too-many-puzzles = テキストには続きがありますが、Shima が1つのテキストから読むパズルは { $limit } 問までです
edge-rows-blank = 数字の上や下にある空の行を、盤面の行として読みました。盤面の高さを確かめてください
title-or-row = { $line } 行目は見出しとして読み飛ばしました。盤面の行であれば、数字でないマスを直してください
