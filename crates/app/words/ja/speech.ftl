highlighted = 注目する場所。
in-pencil = 仮置き。

clue = 数字 { $clue }。
sea = 黒マス。
dot = 点。
empty = 空白。
cells = { $clue } マス中 { $size } マス。
finished = 完成。

island = { $clue } の島、橋は { $bridges } 本。
locked = ロック中。
link = { $direction }の { $clue }：{ $state }。
up = 上
right = 右
down = 下
left = 左
no-bridge = 橋はまだなし
one-bridge = 橋 1 本
two-bridges = 橋 2 本
crossed-out = 橋なしの印
blocked = ほかの橋で通れない
