cell = 第 { $row } 行第 { $column } 列。
count = { $part } / { $whole }

undone = 已撤销。
redone = 已重做。
which-way = 哪个方向？请按方向键。

highlighted = 已高亮。
in-pencil = 试填。

move = 移动
