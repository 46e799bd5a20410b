make-unique = 改成唯一解
number = 为图案填数
easier = 更简单
harder = 更难
any-level = 不限

searching = 正在搜索…
for-change = 正在寻找小改动…
for-numbers = 正在为这些位置寻找数字…
for-clues = 正在寻找能得出这个答案的数字…

proposed = 这样改动后恰好有一个解。
at-level = 这样改动后解唯一，难度 { $level }：{ $name }。
numbered = 填入这些数字后，图案的解唯一。
clued = 这些数字的唯一解就是你画的答案。
one-more = 没有找到只用这些位置的填法。在 { $cell } 加一个数字就可以。
repainted = 没有找到正好得出你的答案的数字。这组数字的解只在框出的地方不同。
offers = 方案
accept = 采用
discard = 放弃
add = { $cell }：添加 { $new }
remove = { $cell }：删除 { $old }
replace = { $cell }：{ $old } 改为 { $new }
more = 另有 { $count } 处

not-found = 没有找到能保留构思的小改动。请解锁或移动几个数字后再试。
no-numbers = 没有找到适合这些位置的数字。
no-clues = 没有找到只得出这个答案的数字。
clue-would-help = 虚线部分始终无法确定。在 { $cell } 附近加一个数字最有帮助。
answer-is-loose = 虚线部分还有别的解法。请修改 { $cell } 附近：原因通常是岛太大。
other-level = 换一个难度也许更容易找到。
longer = 再多搜索一会儿
back = 返回草稿
