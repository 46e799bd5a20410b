what = 分享的内容
puzzle = 仅谜题
progress = 我的进度
moment = 当前这一步
draft = 作为草稿
puzzle-note = 链接本身包含谜题，不含任何标记。
progress-note = 链接还包含你的标记。它会作为另一局打开，不会覆盖对方自己的进度。
step-note = 链接将打开讲解的第 { $step } 步。
event-note = 链接将打开搜索的第 { $event } 个事件。
start-note = 链接将从头打开此视图。
draft-note = 链接将在编辑器中打开此谜题。

link = 链接
copy-link = 复制链接
send = 发送…
puzzlink = 用 puzz.link 打开
qr = 链接的二维码
qr-too-long = 链接太长，无法生成二维码。
copied = 已复制
copy-by-hand = 浏览器不允许复制，请手动复制以下内容：

save-as = 保存为
copy-as = 复制为
text = 文本
grid = 文本网格
puzzlink-address = puzz.link 网址
tatham = Tatham ID

paper = 打印
print = 打印
print-with-solution = 连同答案打印
searching = 正在求解…
no-solution = 此谜题无解，没有可打印的答案。
solution = { $board }：答案
answer = 答案
answer-note = 文件和打印包含答案。链接只包含谜题。
no-pencil = pzprv3 和 puzz.link 不支持试填，因此只包含已确定的标记。
