### Nurikabe's rules, controls and speech.

name = Nurikabe

islands = Each island holds one number, and has that many cells.
sea = Shade the rest as sea, all in one piece. Corners do not connect.
pools = The sea never fills a 2×2 block.
pointing = Click or drag to shade, and again to erase. The right button, or the switch under the board, makes dots. Dots are only notes: you can finish without them.
key-shade = Shade
key-dot = Dot
shift-copy = With an arrow: carry the mark on

shade = Shade
dot = Dot
shade-prompt = Click or drag to shade the sea. The right button dots a cell as land.
shade-touch-prompt = Tap or drag to shade the sea. Switch to dots to mark land.
dot-prompt = Dot the cells that you know are land.

clue = Clue { $clue }.
is-sea = Shaded.
is-dot = Dot.
is-empty = Empty.
cells = { $size } of { $clue } cells.
finished = Finished.
