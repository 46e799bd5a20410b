no-cells = 盘面至少需要一行一列
too-large = 盘面为 { $width }×{ $height }，上限是 { $limit }×{ $limit }
clue-outside = 第 { $row } 行第 { $column } 列的数字在盘面之外
clue-range = 第 { $row } 行第 { $column } 列的数字是 { $clue }，而此谜题的数字范围是 1 到 { $max }
