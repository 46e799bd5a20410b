highlighted = 已高亮。
in-pencil = 试填。

clue = 数字 { $clue }。
sea = 已涂黑。
dot = 已加点。
empty = 空白。
cells = 共 { $clue } 格，已有 { $size } 格。
finished = 已完成。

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
