cell = { $row } 行 { $column } 列。
count = { $part } / { $whole }

undone = 元に戻しました。
redone = やり直しました。
which-way = どの方向ですか？矢印キーを押してください。

highlighted = 注目する場所。
in-pencil = 仮置き。

move = 移動
