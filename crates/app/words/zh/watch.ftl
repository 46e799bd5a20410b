logic = 推理
search = 搜索
view = 观看内容
from-marks = 从我的标记开始
starting = 按“单步”查看第一步推理，或点击盘面上任意一处，看它是如何确定的。
beginning = 开始
instructions = 左右方向键逐步查看，空格键播放或暂停。
thinking = 正在推算下一步…
interrupted = 求解器在结束前停止了。
retry = 重试

controls = 播放控制
to-start = 回到开头
back = 后退
play = 连续播放
pause = 暂停
forward = 前进
to-end = 跳到结尾
timeline = 进度
speed = 速度
per-second = 每秒 { $count } 步
reading = 慢速
flat-out = 全速

shortcuts = 键盘快捷键

key-play = 播放或暂停
key-step = 后退或前进一步
key-jump = 上一个或下一个难点、树节点
key-what-if = 在假设推理中后退或前进
key-ends = 到开头或结尾
key-speed = 减速或加速
from-link = 这是链接当时显示的盘面。Shima 现在的推理顺序有所不同，因此从这里继续。
earlier = 更早的…
later = 更晚的…
wrong-start = 起始的标记中有错误，因此推理会以矛盾告终。
from-clues = 从题面开始
stop-asking = 结束提问
key-stop-asking = 结束“为什么？”

animation = 保存为动画
first-moment = 从
last-moment = 到
save-gif = 保存 GIF
about-animation = 数字即时间轴上的编号。动画按所选速度播放，最快每秒 5 步。
bad-stretch = 请按顺序输入 { $first } 到 { $last } 之间的两个数，相差不超过 { $most }。
recording = 正在录制…
