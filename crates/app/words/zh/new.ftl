title = 新题
daily = 每日一题
course-note = 逐个学习技巧

size = 大小
square = 正方形边长
width = 宽
height = 高

symmetry = 对称
free = 无
half-turn = 中心对称
mirrored = 左右对称

make = 生成题目
blank = 空白盘面
making = 正在生成…
not-a-size = 宽和高必须是正整数。
interrupted = 生成意外中断，请重试。

sheet = 打印题纸
sheet-note = 按所选大小和难度生成多道新题，答案在最后一页。
count = 题目数量
print = 打印
heading = { $board } · 难度 { $level }：{ $name }
solutions = 答案

needs-counting = 只需计数和局部定式。
needs-connection = 需要考虑连通性。
needs-placements = 需要比较岛的各种可能。
needs-what-if = 需要假设并推演到底。
