### The words of painting an answer in the editor.

paint = Paint the answer
draw = Draw the bridges
paint-prompt = Paint the sea. Whatever you leave is land.
draw-prompt = Draw bridges between the islands. To place more islands, go back to the clues.
sound = This answer keeps the rules.
pools = { $count ->
    [one] One pool, marked with a red dot.
   *[other] { $count } pools, marked with red dots.
    }
breaks = { $count ->
    [one] One part is cut off, and outlined.
   *[other] { $count } parts are cut off, and outlined.
    }
find = Find clues
mend = Mend it
mending = Mending…
mended = { $count ->
    [one] Mended with one change. Undo takes it back.
   *[other] Mended with { $count } changes. Undo takes them back.
    }
not-mended = It could not be mended. Move an island, or unlock a clue.
invert = Swap sea and land
tip = Small islands make the best puzzles. For a word, paint its letters, swap sea and land, and mend it.
back = Back to the clues
