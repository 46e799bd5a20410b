blank = 选择一个格子，填入数字。
checking = 正在检查…
unsettled = 尚无结论：搜索在得出结果前停止了。
keep-checking = 不限时检查

unique = 解唯一。
graded = 解唯一。难度 { $level }：{ $name }。
show = 盘面显示
solution = 答案
order = 解题顺序
clues = 仅题面
first = 第 1 步确定
last = 第 { $step } 步
techniques = 所需技巧（由难到易）

several = 有多个解。
forced = 已确定
first-solution = 解 A
second-solution = 解 B
open-routes = 画出的桥在每个解中都有。尚未确定的路线（底色加虚线）：{ $count } 条。
open-cells = 画出的黑格和圆点在每个解中都相同。尚未确定的格子（虚线内）：{ $count } 个。
difference = 框线标出了这两个解的不同之处。
incomplete = 未标记的部分尚不清楚是否已确定。

none = 无解。
show-why = 查看原因
one-clue = 无论其他数字是多少，高亮的这个数字都无法满足。
few-clues = 无论其他数字是多少，高亮的这 { $count } 个数字都无法同时满足。
many-clues = 矛盾涉及 { $count } 个数字。盘面标出了矛盾显现的位置。
bad-layout = 这样的位置填任何数字都不成立：请添加、移动或删除数字。

make-unique = 改成唯一解
searching = 正在寻找小改动…
proposed = 这样改动后恰好有一个解。
not-found = 没有找到合适的小改动。请添加或移动几个数字后再试。
accept = 采用
discard = 放弃
add = { $cell }：添加 { $new }
remove = { $cell }：删除 { $old }
replace = { $cell }：{ $old } 改为 { $new }
more = 另有 { $count } 处

cell = 第 { $row } 行第 { $column } 列：{ $content }。{ $remark }
empty = 无数字
empty-sea = 无数字，黑格
empty-land = 无数字，白格
is-open = 尚未确定。
is-cause = 与矛盾有关。
decided-at = 在第 { $step } 步确定。
at-most = 数字最大为 { $max }。

keypad = 数字键盘
any = 问号，任意数字
erase = 删除数字
higher = 加一
lower = 减一

board = 盘面
resize = 调整大小

rotate = 旋转
mirror = 左右翻转
flip = 上下翻转
clear = 清空

drafts = 其他草稿
saved-here = 草稿会随编辑自动保存在此浏览器中。需要空白盘面请点“新题”。
delete-draft = 删除此草稿
restore = 恢复已删除的草稿

help = 编辑方法
mouse = 点击格子后输入数字，? 表示任意数字。再次点击加一，右键减一。拖动数字可以移动它。
touch = 点选格子，再点键盘上的数字，? 表示任意数字。再次点该格加一。拖动数字可以移动它。
keyboard = 方向键移动光标，N 跳到下一个数字。直接输入数字或 ?，Delete 删除。空格加一，Shift+空格减一。Shift+方向键移动数字。Ctrl+方向键在该侧添加一行或一列，同时按 Shift 则删除。Ctrl+Z 撤销。

grow-top = 在上方加一行
shrink-top = 删除最上一行
grow-left = 在左侧加一列
shrink-left = 删除最左一列
grow-right = 在右侧加一列
shrink-right = 删除最右一列
grow-bottom = 在下方加一行
shrink-bottom = 删除最下一行
