title = 新题
daily = 每日一题
course-note = 逐个学习技巧

size = 大小
square = 正方形边长
width = 宽
height = 高

make = 生成题目
blank = 空白盘面
making = 正在生成…
not-a-size = 宽和高必须是正整数。
interrupted = 生成意外中断，请重试。

count = 题目数量

needs-counting = 只需计数和局部定式。
needs-connection = 需要考虑连通性。
needs-placements = 需要比较岛的各种可能。
needs-what-if = 需要假设并推演到底。

not-a-count = 题目数量须在 1 到 { $most } 之间。
many = 为题集生成多道
many-note = 按所选大小和难度生成多道新题，可连同答案一起打印。
make-many = 生成并加入题集
