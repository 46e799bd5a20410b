no-cells = 盤面には少なくとも1行1列が必要です
too-large = 盤面が { $width }×{ $height } です。上限は { $limit }×{ $limit } です
clue-outside = { $row } 行 { $column } 列の数字は盤面の外にあります
clue-range = { $row } 行 { $column } 列の数字が { $clue } です。このパズルの数字は 1 から { $max } までです
