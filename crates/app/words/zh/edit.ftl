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
in-every = 画出的标记在每个解中都相同。
open-routes = 尚未确定的路线（底色加虚线）：{ $count } 条。
open-cells = 尚未确定的格子（虚线内）：{ $count } 个。
difference = 框线标出了这两个解的不同之处。
incomplete = 未标记的部分尚不清楚是否已确定。

none = 无解。
show-why = 查看原因
one-clue = 无论其他数字是多少，高亮的这个数字都无法满足。
few-clues = 无论其他数字是多少，高亮的这 { $count } 个数字都无法同时满足。
many-clues = 矛盾涉及 { $count } 个数字。盘面标出了矛盾显现的位置。
bad-layout = 这样的位置填任何数字都不成立：请添加、移动或删除数字。

empty-sea = 无数字，黑格
empty-land = 无数字，白格
is-open = 尚未确定。
is-cause = 与矛盾有关。
decided-at = 在第 { $step } 步确定。

board = 盘面

drafts = 其他草稿
saved-here = 草稿会随编辑自动保存在此浏览器中。需要空白盘面请点“新题”。
delete-draft = 删除此草稿
restore = 恢复已删除的草稿

help = 编辑方法

name = 草稿名称
locked = { $content }，已锁定
idea = 保留我的构思
symmetry-note = 每个数字都有对称的另一个，随它一起移动和删除。
locks = Shima 不可改动的数字
lock = 锁定此数字 (L)
unlock = 解锁此数字 (L)
lock-all = 全部锁定
unlock-all = 全部解锁
numbers = Shima 可用的数字
numbers-example = 不限，或如 2 6、1-4
bad-numbers = “{ $word }”不是 1 到 { $max } 的数字或范围。

mirrored = 左右对称
