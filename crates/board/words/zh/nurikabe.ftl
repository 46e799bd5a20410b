name = 数墙

islands = 每个数字所在的岛恰好有那么多格。每座岛只有一个数字。
sea = 其余的格子涂黑成海，海必须连成一片。斜角不算相连。
pools = 海中不能出现 2×2 的黑块。
pointing = 点击或拖动即可涂黑，再来一次则擦除。右键或盘面下方的开关用来加点。点只是笔记，不加也能完成。
key-shade = 涂黑
key-dot = 加点
shift-copy = 加方向键：延续标记

shade = 涂黑
dot = 加点
shade-prompt = 点击或拖动即可涂黑。右键可在陆地格上加点。
shade-touch-prompt = 轻点或拖动即可涂黑。切换到“加点”可标记陆地。
dot-prompt = 在确定是陆地的格子上加点。

clue = 数字 { $clue }。
is-sea = 已涂黑。
is-dot = 已加点。
is-empty = 空白。
cells = 共 { $clue } 格，已有 { $size } 格。
finished = 已完成。
