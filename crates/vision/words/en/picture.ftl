### Why a picture is refused, and what to check in one that was read.

no-puzzle = No Hashi or Nurikabe was found in this picture.
too-large = This picture has more than { $megapixels } megapixels. Use a smaller one.
damaged = This picture is damaged, or is not a PNG, JPEG or WebP file.
doubts = Check these cells against the picture: { $cells }.
several-boards = The picture seems to hold several boards. The largest was read.
no-solution = As read, the puzzle has no solution. Check its size and its clues against the picture.
several-solutions = As read, the puzzle has several solutions. Check its size and its clues against the picture.
unchecked = The puzzle is too hard to check quickly. Check its size and its clues against the picture.
