title = 日替わり問題
month-of = { $year }年{ $month }
earlier = 前の月
later = 次の月
weekdays = 月 火 水 木 金 土 日
begun = 途中
is-begun = { $day }、{ $game }は途中
is-done = { $day }、{ $game }は完成
streak = { $count ->
    [0] 連続記録はまだありません。
   *[other] { $count } 日連続です。
    }
about = 月曜がいちばんやさしく、日曜がいちばん難しくなります。どちらか一問を解けばその日は達成です。あとから解いても数えます。
