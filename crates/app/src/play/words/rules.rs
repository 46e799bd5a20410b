//! The rules and the controls, in words.

use shima_core::Phrase;

pub static RULES: Phrase = Phrase::new("Rules", "规则", "ルール");
pub static BRIDGES: Phrase = Phrase::new(
    "Join islands with one or two straight bridges. Bridges never cross.",
    "用一座或两座横竖的桥连接两岛。桥不能交叉。",
    "島と島を縦か横の橋で結びます。橋は 2 本までで、交差はできません。",
);
pub static NUMBERS: Phrase = Phrase::new(
    "An island’s number counts its bridges.",
    "岛上的数字就是与它相连的桥数。",
    "島の数字は、その島に架かる橋の本数です。",
);
pub static CONNECTED: Phrase = Phrase::new(
    "All the islands join up into one network.",
    "所有的岛必须连成一体。",
    "すべての島をひとつながりにします。",
);
pub static ISLANDS: Phrase = Phrase::new(
    "Each island holds one number, and has that many cells.",
    "每个数字所在的岛恰好有那么多格。每座岛只有一个数字。",
    "数字は、その島のマスの数です。どの島にも数字は 1 つだけ入ります。",
);
pub static SEA: Phrase = Phrase::new(
    "Shade the rest as sea, all in one piece. Corners do not connect.",
    "其余的格子涂黑成海，海必须连成一片。斜角不算相连。",
    "残りのマスは黒く塗って海にします。海は縦横にひとつながりです。",
);
pub static POOLS: Phrase = Phrase::new(
    "The sea never fills a 2×2 block.",
    "海中不能出现 2×2 的黑块。",
    "海が 2×2 のかたまりになってはいけません。",
);

pub static CONTROLS: Phrase = Phrase::new("Controls", "操作", "操作方法");
pub static HASHI_POINTER: Phrase = Phrase::new(
    "Drag or flick from an island, or click the gap, for one bridge, two, then none. The right button, or the switch under the board, marks “no bridge”. Click a finished island to lock it.",
    "从岛上拖动、轻扫，或点击两岛之间，可在一座桥、两座桥和无桥之间切换。右键或盘面下方的开关用来标记“无桥”。点击已架满的岛可将其锁定。",
    "島からドラッグやフリックをするか、島の間をクリックすると、橋が 1 本、2 本、なしと変わります。右クリックか盤面の下のスイッチで「橋なし」の印を付けます。橋がそろった島はクリックでロックできます。",
);
pub static NURIKABE_POINTER: Phrase = Phrase::new(
    "Click or drag to shade, and again to erase. The right button, or the switch under the board, makes dots. Dots are only notes: you can finish without them.",
    "点击或拖动即可涂黑，再来一次则擦除。右键或盘面下方的开关用来加点。点只是笔记，不加也能完成。",
    "クリックかドラッグで塗り、もう一度で消します。右クリックか盤面の下のスイッチで点を打ちます。点はメモなので、打たなくても完成します。",
);
pub static PINCH: Phrase =
    Phrase::new("Two fingers zoom and pan.", "双指可缩放和平移。", "2 本の指で拡大・縮小と移動ができます。");
pub static WHEEL: Phrase = Phrase::new(
    "The wheel zooms. Drag with Shift or the middle button to pan.",
    "滚轮可缩放。按住 Shift 或中键拖动可平移。",
    "ホイールで拡大・縮小します。Shift か中ボタンを押しながらドラッグすると移動します。",
);

pub static MOVE: Phrase = Phrase::new("Move", "移动", "移動");
pub static SHIFT_BRIDGE: Phrase = Phrase::new("With an arrow: bridge", "加方向键：架桥", "矢印キーと同時に：橋");
pub static SPACE_BRIDGE: Phrase = Phrase::new("Then an arrow: bridge", "再按方向键：架桥", "続けて矢印キー：橋");
pub static X_CROSS: Phrase = Phrase::new("Then an arrow: no bridge", "再按方向键：无桥", "続けて矢印キー：橋なし");
pub static LOCK: Phrase = Phrase::new("Lock or unlock", "锁定或解锁", "ロックと解除");
pub static SHADE: Phrase = Phrase::new("Shade", "涂黑", "塗る");
pub static DOT: Phrase = Phrase::new("Dot", "加点", "点を打つ");
pub static SHIFT_COPY: Phrase =
    Phrase::new("With an arrow: carry the mark on", "加方向键：延续标记", "矢印キーと同時に：続けて書き込む");
pub static CLEAR: Phrase = Phrase::new("Erase", "擦除", "消す");
pub static UNDO_REDO: Phrase = Phrase::new("Undo, redo", "撤销、重做", "元に戻す、やり直す");
pub static ZOOM: Phrase = Phrase::new("Zoom in, zoom out, fit", "放大、缩小、适合屏幕", "拡大、縮小、全体表示");
