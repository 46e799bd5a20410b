sentence = { $cause }。

game = 谜题种类
new = 新题
open = 打开
share = 分享
settings = 设置

mode = 模式
guesses = 猜测
dead-ends = 死路
time = 用时
level = 难度

play = 游玩
watch = 观看
edit = 编辑
larger-panel = 展开面板

hint = 提示
step = 单步
solve = 求解

cancel = 取消
close = 关闭
dismiss = 知道了
undo = 撤销
redo = 重做

board = { $name } 盘面
by = 作者：{ $author }
zoom-in = 放大
zoom-out = 缩小
fit = 适合屏幕

bad-link = 无法打开此链接：{ $cause }。
not-a-link = “puzzle” 必须是形如 hashi/3/1/1g1 的链接。Shima 的“分享”可以为任何谜题生成这样的链接
opened-with-warning = 已打开，但请注意：{ $warning }。
storage-failed = 浏览器的存储空间已满或被禁用，因此无法保存。你可以继续玩，也可以用“分享”把进度存进链接。
worker-died = 求解器意外停止（可能是内存不足），现已重新启动。你的进度不受影响。
worker-missing = 无法加载求解器。你可以继续玩；再次求助前请检查网络连接。
worker-mismatch = Shima 已更新。请重新加载页面以使用求解器；你的进度不受影响。

easy = 简单
medium = 中等
hard = 困难
expert = 专家
needs-search = 需要搜索

html-lang = zh-Hans
thousands = { $thousands },{ $units }
decimal = { $whole }.{ $fraction }
sentences = { $first }{ $second }
kept-as-copy = 本标签页无法保存期间，另一个标签页继续了操作。本标签页的版本已另存为副本，见“最近的游戏”或“其他草稿”。

rest-missing = Shima 的一部分未能加载。你可以继续解题，网络恢复后会自动加载。
date = { $year }年{ $month }{ $day }日
month = { $number }月

about = 玩数桥和数墙，提示会讲解下一步的道理。
today = 今日
calendar = 日历
daily = 每日{ $game }，{ $date }
about-rule = 了解“{ $rule }”
install = 此浏览器会清除一周未使用的网站数据。把 Shima 添加到主屏幕或程序坞即可避免；已有的记录可用“设置”里的备份带过去。
