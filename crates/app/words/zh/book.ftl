title = 题集
add = 加入题集
untitled = 谜题集
empty = 题集还是空的。加入题目后即可打印或存为 PDF。
added = 已加入 { $count } 题。
has-it = 这道题已经在题集里了。
count = 共 { $count } 题

add-from = 添加
this-puzzle = 当前题目
drafts = 草稿
games = 玩过的题
new-ones = 新题
none-to-add = 没有可加入的题目。
more = 更多

up = 上移
down = 下移
remove = 移出题集
place = 在题集中的序号
level = 难度 { $level }：{ $name }
several = 有多个解
none = 无解
unsettled = 尚无结论

paper = 纸张
print = 打印或存为 PDF
preparing = 正在准备…
export = 存为文本文件
export-note = 文件里每道题一个链接。用“打开”可以读回题集。
books = 你的题集
new-book = 新建题集
delete = 删除此题集

solutions = 答案
scan = 扫描题目旁的二维码，即可在线解题或获取提示。
one-of-several = 多解之一
