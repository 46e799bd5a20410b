### The rules and the controls, in words.

rules = Rules

controls = Controls
pinch = Two fingers zoom and pan. Once zoomed in, the hand under the board lets one finger pan.
wheel = The wheel zooms. Drag with Shift or the middle button to pan.

clear = Erase
undo-redo = Undo, redo
zoom = Zoom in, zoom out, fit
