language = 言語
own-name = 日本語
theme = テーマ
automatic = 自動
light = ライト
dark = ダーク
helps = プレイ中の補助
errors = ルール違反を表示する
dim = 満たされた数字を薄くする
tint = つながったグループに色を付ける
counts = 作りかけの島のマス数を表示する
possible = 架けられる橋を表示する
timer = タイマーを表示する

data = ゲーム・下書き・問題集
back-up = バックアップを保存
restore = バックアップを復元
backup-note = 記録はこのブラウザだけに保存されます。バックアップは 1 つのファイルで、復元しても今ある記録は上書きされません。
restored = { $count ->
    [0] バックアップの内容はすべてここにあります。
   *[other] 復元しました。{ $count } 件を追加しました。
    }
not-a-backup = Shima のバックアップではありません。何も変更していません。
damaged-backup = バックアップが壊れています（途中で切れたか、書き換えられています）。何も変更していません。
later-backup = 新しい版の Shima のバックアップです。再読み込みしてからお試しください。何も変更していません。
no-room = このブラウザには復元する空きがありません。何も変更していません。
