### Why some clues are not a puzzle.

no-cells = a board needs at least one row and one column
too-large = the board is { $width }×{ $height }, and the limit is { $limit }×{ $limit }
clue-outside = the clue in row { $row }, column { $column } is outside the board
clue-range = the clue in row { $row }, column { $column } is { $clue }, and clues in this game run from 1 to { $max }
