### The rules and the controls, in words.

rules = Rules
bridges = Join islands with one or two straight bridges. Bridges never cross.
numbers = An island’s number counts its bridges.
connected = All the islands join up into one network.
islands = Each island holds one number, and has that many cells.
sea = Shade the rest as sea, all in one piece. Corners do not connect.
pools = The sea never fills a 2×2 block.

controls = Controls
hashi-pointer = Drag or flick from an island, or click the gap, for one bridge, two, then none. The right button, or the switch under the board, marks “no bridge”. Click a finished island to lock it.
nurikabe-pointer = Click or drag to shade, and again to erase. The right button, or the switch under the board, makes dots. Dots are only notes: you can finish without them.
pinch = Two fingers zoom and pan.
wheel = The wheel zooms. Drag with Shift or the middle button to pan.

move = Move
shift-bridge = With an arrow: bridge
space-bridge = Then an arrow: bridge
x-cross = Then an arrow: no bridge
lock = Lock or unlock
shade = Shade
dot = Dot
shift-copy = With an arrow: carry the mark on
clear = Erase
undo-redo = Undo, redo
zoom = Zoom in, zoom out, fit
