build-prompt = 从岛上拖出即可架桥，再拖一次架第二座。
cross-prompt = 从岛上拖出，标记该方向不架桥。
shade-prompt = 点击或拖动即可涂黑。右键可在陆地格上加点。
shade-touch-prompt = 轻点或拖动即可涂黑。切换到“加点”可标记陆地。
dot-prompt = 在确定是陆地的格子上加点。

pen = 标记方式
bridge = 架桥
cross = 无桥
shade = 涂黑
dot = 加点
time = 用时

still-right = 目前对吗？
restart = 重来
restarted = 盘面已清空。“撤销”可以恢复你的标记。
undone = 已撤销。
redone = 已重做。

try = 用铅笔试填
trial = 试填中
nested-trial = 试填第 { $depth } 层
accept = 采用
discard = 放弃

frozen = 那里有一座岛已锁定。点击它或在它上面按 L 即可解锁。
not-finished = 岛的桥架满之后才能锁定。
no-island = 那个方向没有岛。
which-way = 哪个方向？请按方向键。

won = 完成了，做得好。
won-in = 完成了，用时 { $time }。做得好。
again = 再玩一遍
another = 再来一题

shared = 这些标记是随谜题一起打开的。可以接着玩，也可以重来。
shared-beside-own = 这些标记是随谜题一起打开的。你自己的进度仍保存在“最近的游戏”中。
