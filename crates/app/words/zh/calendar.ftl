title = 每日一题
month-of = { $year }年{ $month }
earlier = 上个月
later = 下个月
weekdays = 一 二 三 四 五 六 日
begun = 已开始
is-begun = { $day }，{ $game }已开始
is-done = { $day }，{ $game }已完成
streak = { $count ->
    [0] 目前没有连续记录。
   *[other] 已连续 { $count } 天。
    }
about = 周一最简单，周日最难。当天的两道题完成任意一道就算，补做也算。
