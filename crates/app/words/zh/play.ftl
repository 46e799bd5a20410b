pen = 标记方式
time = 用时

still-right = 目前对吗？
restart = 重来
restarted = 盘面已清空。“撤销”可以恢复你的标记。

try = 用铅笔试填
trial = 试填中
nested-trial = 试填第 { $depth } 层
accept = 采用
discard = 放弃

won = 完成。
won-in = 完成，用时 { $time }。

shared = 这些标记是随谜题一起打开的。可以接着玩，也可以重来。
shared-beside-own = 这些标记是随谜题一起打开的。你自己的进度仍保存在“最近的游戏”中。
resumed = 你以前打开过这些标记，并接着玩了。用“撤销”可以回到最初的标记。
pan = 拖动以移动盘面
pan-prompt = 拖动会移动盘面，轻点仍可标记。再按一次手形按钮即可恢复拖动标记。
fill-in = 补上显然的标记
