//! The editor's words.

use shima_core::Phrase;

pub static BLANK: Phrase = Phrase::new(
    "Choose a cell and give it a number.",
    "选择一个格子，填入数字。",
    "マスを選んで数字を入れてください。",
);
pub static CHECKING: Phrase = Phrase::new("Checking…", "正在检查…", "確認中…");
pub static UNSETTLED: Phrase = Phrase::new(
    "Not settled: the search stopped before it could tell.",
    "尚无结论：搜索在得出结果前停止了。",
    "未判定です。結論が出る前に探索を止めました。",
);
pub static KEEP_CHECKING: Phrase = Phrase::new("Check with no time limit", "不限时检查", "時間制限なしで確認");

pub static UNIQUE: Phrase = Phrase::new("One solution.", "解唯一。", "解は1つです。");
pub static GRADED: Phrase =
    Phrase::new("One solution. Level {0}: {1}.", "解唯一。难度 {0}：{1}。", "解は1つです。レベル {0}：{1}。");
pub static SHOW: Phrase = Phrase::new("Show on the board", "盘面显示", "盤面の表示");
pub static SOLUTION: Phrase = Phrase::new("Solution", "答案", "解答");
pub static ORDER: Phrase = Phrase::new("Heat map", "解题顺序", "解く順序");
pub static CLUES: Phrase = Phrase::new("Clues", "仅题面", "問題のみ");
pub static FIRST: Phrase = Phrase::new("Decided at step 1", "第 1 步确定", "1 手目に確定");
pub static LAST: Phrase = Phrase::new("step {0}", "第 {0} 步", "{0} 手目");
pub static TECHNIQUES: Phrase =
    Phrase::new("Techniques needed, hardest first", "所需技巧（由难到易）", "必要な手筋（難しい順）");

pub static SEVERAL: Phrase = Phrase::new("Several solutions.", "有多个解。", "解が複数あります。");
pub static FORCED: Phrase = Phrase::new("Forced", "已确定", "確定部分");
pub static FIRST_SOLUTION: Phrase = Phrase::new("Solution A", "解 A", "解 A");
pub static SECOND_SOLUTION: Phrase = Phrase::new("Solution B", "解 B", "解 B");
pub static OPEN_ROUTES: Phrase = Phrase::new(
    "The bridges drawn are in every solution. Routes still open, tinted and dashed: {0}.",
    "画出的桥在每个解中都有。尚未确定的路线（底色加虚线）：{0} 条。",
    "描かれた橋はどの解にも共通です。未確定の経路（色付きの破線）：{0} 本。",
);
pub static OPEN_CELLS: Phrase = Phrase::new(
    "The sea and dots drawn are in every solution. Cells still open, inside the dashed line: {0}.",
    "画出的黑格和圆点在每个解中都相同。尚未确定的格子（虚线内）：{0} 个。",
    "描かれた黒マスと点はどの解にも共通です。未確定のマス（破線の内側）：{0} 個。",
);
pub static DIFFERENCE: Phrase = Phrase::new(
    "The outline marks where these two solutions differ.",
    "框线标出了这两个解的不同之处。",
    "枠で囲んだ部分が、2つの解の違いです。",
);
pub static INCOMPLETE: Phrase = Phrase::new(
    "What is unmarked is not yet known to be forced or open.",
    "未标记的部分尚不清楚是否已确定。",
    "印のない部分は、確定かどうかまだ分かっていません。",
);

pub static NONE: Phrase = Phrase::new("No solution.", "无解。", "解がありません。");
pub static SHOW_WHY: Phrase = Phrase::new("Show why", "查看原因", "理由を見る");
pub static ONE_CLUE: Phrase = Phrase::new(
    "The highlighted clue cannot be met, whatever numbers the others have.",
    "无论其他数字是多少，高亮的这个数字都无法满足。",
    "ほかの数字が何であっても、強調した数字は満たせません。",
);
pub static FEW_CLUES: Phrase = Phrase::new(
    "The {0} highlighted clues cannot all be met, whatever numbers the others have.",
    "无论其他数字是多少，高亮的这 {0} 个数字都无法同时满足。",
    "ほかの数字が何であっても、強調した {0} 個の数字は同時には満たせません。",
);
pub static MANY_CLUES: Phrase = Phrase::new(
    "The clash involves {0} clues. The board shows where it comes to light.",
    "矛盾涉及 {0} 个数字。盘面标出了矛盾显现的位置。",
    "矛盾には {0} 個の数字が関わっています。盤面には矛盾が現れる場所を示しています。",
);
pub static BAD_LAYOUT: Phrase = Phrase::new(
    "No numbers would work in these places: add, move or delete a clue.",
    "这样的位置填任何数字都不成立：请添加、移动或删除数字。",
    "この配置ではどんな数字でも成り立ちません。数字を追加・移動・削除してください。",
);

pub static MAKE_UNIQUE: Phrase = Phrase::new("Make it unique", "改成唯一解", "唯一解にする");
pub static SEARCHING: Phrase =
    Phrase::new("Looking for a small change…", "正在寻找小改动…", "小さな修正を探しています…");
pub static PROPOSED: Phrase = Phrase::new(
    "This change leaves exactly one solution.",
    "这样改动后恰好有一个解。",
    "この修正で解がちょうど1つになります。",
);
pub static NOT_FOUND: Phrase = Phrase::new(
    "No small change was found. Add or move a few clues, and ask again.",
    "没有找到合适的小改动。请添加或移动几个数字后再试。",
    "小さな修正は見つかりませんでした。数字をいくつか追加・移動してから、もう一度お試しください。",
);
pub static ACCEPT: Phrase = Phrase::new("Accept", "采用", "採用する");
pub static DISCARD: Phrase = Phrase::new("Discard", "放弃", "採用しない");
pub static ADD: Phrase =
    Phrase::new("Row {0}, column {1}: add {2}", "第 {0} 行第 {1} 列：添加 {2}", "{0} 行 {1} 列：{2} を追加");
pub static REMOVE: Phrase =
    Phrase::new("Row {0}, column {1}: delete the {2}", "第 {0} 行第 {1} 列：删除 {2}", "{0} 行 {1} 列：{2} を削除");
pub static REPLACE: Phrase = Phrase::new(
    "Row {0}, column {1}: {2} becomes {3}",
    "第 {0} 行第 {1} 列：{2} 改为 {3}",
    "{0} 行 {1} 列：{2} を {3} に変更",
);
pub static MORE: Phrase = Phrase::new("and {0} more", "另有 {0} 处", "ほか {0} か所");

pub static CELL: Phrase =
    Phrase::new("Row {0}, column {1}: {2}.{3}", "第 {0} 行第 {1} 列：{2}。{3}", "{0} 行 {1} 列：{2}。{3}");
pub static EMPTY: Phrase = Phrase::new("no clue", "无数字", "数字なし");
pub static EMPTY_SEA: Phrase = Phrase::new("no clue, sea", "无数字，黑格", "数字なし、黒マス");
pub static EMPTY_LAND: Phrase = Phrase::new("no clue, land", "无数字，白格", "数字なし、白マス");
pub static IS_OPEN: Phrase = Phrase::new(" Still open.", "尚未确定。", "未確定です。");
pub static IS_CAUSE: Phrase = Phrase::new(" Part of the clash.", "与矛盾有关。", "矛盾に関わっています。");
pub static DECIDED_AT: Phrase = Phrase::new(" Decided at step {0}.", "在第 {0} 步确定。", "{0} 手目に確定します。");
pub static AT_MOST: Phrase = Phrase::new("Clues go up to {0}.", "数字最大为 {0}。", "数字は {0} までです。");

pub static KEYPAD: Phrase = Phrase::new("Keypad", "数字键盘", "数字キー");
pub static ANY: Phrase = Phrase::new("question mark, any number", "问号，任意数字", "はてな、任意の数字");
pub static ERASE: Phrase = Phrase::new("Delete the clue", "删除数字", "数字を消す");
pub static HIGHER: Phrase = Phrase::new("One higher", "加一", "1 増やす");
pub static LOWER: Phrase = Phrase::new("One lower", "减一", "1 減らす");

pub static BOARD: Phrase = Phrase::new("Board", "盘面", "盤面");
pub static RESIZE: Phrase = Phrase::new("Resize", "调整大小", "大きさの変更");
/// Growing and shrinking, in the order of [`Edge`](super::clues::Edge).
pub static EDGES: [[Phrase; 2]; 4] = [
    [
        Phrase::new("Add a row at the top", "在上方加一行", "上に1行追加"),
        Phrase::new("Remove the top row", "删除最上一行", "上の1行を削除"),
    ],
    [
        Phrase::new("Add a column on the left", "在左侧加一列", "左に1列追加"),
        Phrase::new("Remove the left column", "删除最左一列", "左の1列を削除"),
    ],
    [
        Phrase::new("Add a column on the right", "在右侧加一列", "右に1列追加"),
        Phrase::new("Remove the right column", "删除最右一列", "右の1列を削除"),
    ],
    [
        Phrase::new("Add a row at the bottom", "在下方加一行", "下に1行追加"),
        Phrase::new("Remove the bottom row", "删除最下一行", "下の1行を削除"),
    ],
];
pub static ROTATE: Phrase = Phrase::new("Rotate", "旋转", "回転");
pub static MIRROR: Phrase = Phrase::new("Mirror", "左右翻转", "左右反転");
pub static FLIP: Phrase = Phrase::new("Flip", "上下翻转", "上下反転");
pub static CLEAR: Phrase = Phrase::new("Clear", "清空", "全消去");

pub static DRAFTS: Phrase = Phrase::new("Other drafts", "其他草稿", "ほかの下書き");
pub static SAVED_HERE: Phrase = Phrase::new(
    "Drafts are saved in this browser as you edit. For an empty board, use New.",
    "草稿会随编辑自动保存在此浏览器中。需要空白盘面请点“新题”。",
    "下書きは編集のたびにこのブラウザに保存されます。白紙の盤面は「新規」から作れます。",
);
pub static DELETE_DRAFT: Phrase = Phrase::new("Delete this draft", "删除此草稿", "この下書きを削除");
pub static RESTORE: Phrase = Phrase::new("Restore the deleted draft", "恢复已删除的草稿", "削除した下書きを戻す");

pub static HELP: Phrase = Phrase::new("How to edit", "编辑方法", "編集のしかた");
pub static MOUSE: Phrase = Phrase::new(
    "Click a cell and type a number, or ? for any number. Click again to count up, and right-click to count down. Drag a clue to move it.",
    "点击格子后输入数字，? 表示任意数字。再次点击加一，右键减一。拖动数字可以移动它。",
    "マスをクリックして数字を入力します（? は任意の数字）。もう一度クリックすると増え、右クリックで減ります。数字はドラッグで動かせます。",
);
pub static TOUCH: Phrase = Phrase::new(
    "Tap a cell, then a number on the keypad, or ? for any number. Tap the cell again to count up. Drag a clue to move it.",
    "点选格子，再点键盘上的数字，? 表示任意数字。再次点该格加一。拖动数字可以移动它。",
    "マスをタップしてから数字キーを押します（? は任意の数字）。同じマスをもう一度タップすると増えます。数字はドラッグで動かせます。",
);
pub static KEYBOARD: Phrase = Phrase::new(
    "Arrow keys move about, and N goes to the next clue. Type a number or ?, and Delete erases. Space counts up, and Shift+Space down. Shift+arrow moves a clue. Ctrl+arrow adds a row or column on that side, and with Shift removes one. Ctrl+Z undoes.",
    "方向键移动光标，N 跳到下一个数字。直接输入数字或 ?，Delete 删除。空格加一，Shift+空格减一。Shift+方向键移动数字。Ctrl+方向键在该侧添加一行或一列，同时按 Shift 则删除。Ctrl+Z 撤销。",
    "矢印キーで移動し、N で次の数字へ進みます。数字か ? を入力し、Delete で消します。スペースで増え、Shift+スペースで減ります。Shift+矢印で数字を動かします。Ctrl+矢印でその側に行や列を追加し、Shift も押すと削除します。Ctrl+Z で元に戻します。",
);
