rules = 规则

controls = 操作
pinch = 双指可缩放和平移。放大后，按盘面下方的手形按钮即可单指平移。
wheel = 滚轮可缩放。按住 Shift 或中键拖动可平移。

clear = 擦除
undo-redo = 撤销、重做
zoom = 放大、缩小、适合屏幕
