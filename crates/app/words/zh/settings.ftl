language = 语言
own-name = 简体中文
theme = 主题
automatic = 自动
light = 浅色
dark = 深色
helps = 游玩时的辅助
errors = 标出违反规则之处
dim = 淡化已满足的数字
tint = 为相连的部分着色
counts = 显示未完成的岛已有几格
possible = 显示指针处可架的桥
timer = 显示计时

data = 你的游戏、草稿和题集
back-up = 保存备份
restore = 恢复备份
backup-note = 所有内容只保存在此浏览器中。备份是一个文件，恢复时只添加，不覆盖。
restored = { $count ->
    [0] 备份里的内容这里都已经有了。
   *[other] 已恢复，添加了 { $count } 条记录。
    }
not-a-backup = 这个文件不是 Shima 的备份。没有做任何改动。
damaged-backup = 备份已损坏：不完整或被改动过。没有做任何改动。
later-backup = 这个备份来自更新版本的 Shima。请重新加载页面后再试。没有做任何改动。
no-room = 此浏览器的空间放不下这个备份。没有做任何改动。
