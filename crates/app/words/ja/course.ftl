title = 入門コース
about = レッスンでは手筋の例を見てから、それを使う小さな問題を解きます。練習では局面が次々に出ます。
done = クリア
lesson = レッスン { $number }／{ $total }
next = 次のレッスン
all = レッスン一覧

named = レッスン { $number }：{ $rule }
suggested = おすすめ
practise = 練習
practise-rule = 「{ $rule }」を練習
techniques = レッスンと手筋
