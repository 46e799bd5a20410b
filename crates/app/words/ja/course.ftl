title = 入門コース
about = 小さな問題ごとに手筋をひとつずつ学びます。行き詰まったらヒントを見てください。
done = クリア
lesson = レッスン { $number }／{ $total }
next = 次のレッスン
all = レッスン一覧
