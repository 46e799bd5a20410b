rules = 规则
bridges = 用一座或两座横竖的桥连接两岛。桥不能交叉。
numbers = 岛上的数字就是与它相连的桥数。
connected = 所有的岛必须连成一体。
islands = 每个数字所在的岛恰好有那么多格。每座岛只有一个数字。
sea = 其余的格子涂黑成海，海必须连成一片。斜角不算相连。
pools = 海中不能出现 2×2 的黑块。

controls = 操作
hashi-pointer = 从岛上拖动、轻扫，或点击两岛之间，可在一座桥、两座桥和无桥之间切换。右键或盘面下方的开关用来标记“无桥”。点击已架满的岛可将其锁定。
nurikabe-pointer = 点击或拖动即可涂黑，再来一次则擦除。右键或盘面下方的开关用来加点。点只是笔记，不加也能完成。
pinch = 双指可缩放和平移。
wheel = 滚轮可缩放。按住 Shift 或中键拖动可平移。

move = 移动
shift-bridge = 加方向键：架桥
space-bridge = 再按方向键：架桥
x-cross = 再按方向键：无桥
lock = 锁定或解锁
shade = 涂黑
dot = 加点
shift-copy = 加方向键：延续标记
clear = 擦除
undo-redo = 撤销、重做
zoom = 放大、缩小、适合屏幕
