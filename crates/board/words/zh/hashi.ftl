name = 数桥

bridges = 用一座或两座横竖的桥连接两岛。桥不能交叉。
numbers = 岛上的数字就是与它相连的桥数。
connected = 所有的岛必须连成一体。
pointing = 从岛上拖动、轻扫，或点击两岛之间，可在一座桥、两座桥和无桥之间切换。右键或盘面下方的开关用来标记“无桥”。点击已架满的岛可将其锁定。
shift-bridge = 加方向键：架桥
space-bridge = 再按方向键：架桥
x-cross = 再按方向键：无桥
lock = 锁定或解锁

bridge = 架桥
cross = 无桥
build-prompt = 从岛上拖出即可架桥，再拖一次架第二座。
cross-prompt = 从岛上拖出，标记该方向不架桥。
frozen = 那里有一座岛已锁定。点击它或在它上面按 L 即可解锁。
not-finished = 岛的桥架满之后才能锁定。
no-island = 那个方向没有岛。

island = 岛 { $clue }，已有 { $bridges } 座桥。
locked = 已锁定。
link = { $direction }方的 { $clue }：{ $state }。
up = 上
right = 右
down = 下
left = 左
no-bridge = 未架桥
one-bridge = 一座桥
two-bridges = 两座桥
crossed-out = 已标记无桥
blocked = 被桥挡住
