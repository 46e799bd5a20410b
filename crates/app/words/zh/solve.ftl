solving = 求解中…
checking = 已找到一个解，正在寻找是否还有别的…
cancelled = 已取消，尚未找到解。

unique = 这道题有唯一解。用时{ $time }。
multiple = 这道题有多个解。这里给出两个，不同之处已框出。用时{ $time }。
none = 这道题无解。用时{ $time }。
unsettled = 这是一个解。在{ $time }后取消，尚未证明它是唯一的。
unique-from-marks = 恰有一个解与你的标记相符。用时{ $time }。
multiple-from-marks = 有多个解与你的标记相符。这里给出两个，不同之处已框出。用时{ $time }。
none-from-marks = 没有解与你的标记相符。用时{ $time }。

instant = 不到 1 毫秒
milliseconds = {" "}{ $count } 毫秒
seconds = {" "}{ $count } 秒

back = 回到我的盘面
why = 看看为什么
from-marks = 从我的标记开始
kept = 无论如何，你的标记都会保留。
solution = 解 { $number }

propagations = 推出的值

shaded = 涂黑的格子：
bridges = 桥：
link = 第 { $from-row } 行第 { $from-column } 列到第 { $to-row } 行第 { $to-column } 列，{ $bridges } 座。
