//! The words of Play.

pub mod recent;
pub mod rules;
pub mod speech;

use shima_core::Phrase;

pub use crate::words::COUNT;

pub static BUILD_PROMPT: Phrase = Phrase::new(
    "Drag from an island to build a bridge, and again for a second.",
    "从岛上拖出即可架桥，再拖一次架第二座。",
    "島からドラッグすると橋が架かります。もう一度で 2 本になります。",
);
pub static CROSS_PROMPT: Phrase = Phrase::new(
    "Drag from an island to mark that no bridge goes that way.",
    "从岛上拖出，标记该方向不架桥。",
    "島からドラッグして、橋の架からない方向に印を付けます。",
);
pub static SHADE_PROMPT: Phrase = Phrase::new(
    "Click or drag to shade the sea. The right button dots a cell as land.",
    "点击或拖动即可涂黑。右键可在陆地格上加点。",
    "クリックかドラッグで海を塗ります。右クリックで島のマスに点を打てます。",
);
pub static SHADE_TOUCH_PROMPT: Phrase = Phrase::new(
    "Tap or drag to shade the sea. Switch to dots to mark land.",
    "轻点或拖动即可涂黑。切换到“加点”可标记陆地。",
    "タップかドラッグで海を塗ります。「点」に切り替えると島に印を付けられます。",
);
pub static DOT_PROMPT: Phrase = Phrase::new(
    "Dot the cells that you know are land.",
    "在确定是陆地的格子上加点。",
    "島だとわかったマスに点を打ちます。",
);

pub static PEN: Phrase = Phrase::new("What to mark", "标记方式", "書き込むもの");
pub static BRIDGE: Phrase = Phrase::new("Bridge", "架桥", "橋");
pub static CROSS: Phrase = Phrase::new("No bridge", "无桥", "橋なし");
pub static SHADE: Phrase = Phrase::new("Shade", "涂黑", "塗る");
pub static DOT: Phrase = Phrase::new("Dot", "加点", "点");
pub static TIME: Phrase = Phrase::new("Time", "用时", "経過時間");

pub static STILL_RIGHT: Phrase = Phrase::new("Am I still right?", "目前对吗？", "ここまで合ってる？");
pub static RESTART: Phrase = Phrase::new("Restart", "重来", "最初から");
pub static RESTARTED: Phrase = Phrase::new(
    "The board is clear. Undo brings your marks back.",
    "盘面已清空。“撤销”可以恢复你的标记。",
    "盤面を消しました。「元に戻す」で復元できます。",
);
pub static UNDONE: Phrase = Phrase::new("Undone.", "已撤销。", "元に戻しました。");
pub static REDONE: Phrase = Phrase::new("Redone.", "已重做。", "やり直しました。");

pub static TRY: Phrase = Phrase::new("Try in pencil", "用铅笔试填", "仮置きを始める");
pub static TRIAL: Phrase = Phrase::new("In pencil", "试填中", "仮置き中");
pub static NESTED_TRIAL: Phrase = Phrase::new("In pencil, {0} deep", "试填第 {0} 层", "仮置き {0} 段目");
pub static ACCEPT: Phrase = Phrase::new("Accept", "采用", "確定");
pub static DISCARD: Phrase = Phrase::new("Discard", "放弃", "破棄");

pub static FROZEN: Phrase = Phrase::new(
    "An island there is locked. Click it, or press L on it, to unlock it.",
    "那里有一座岛已锁定。点击它或在它上面按 L 即可解锁。",
    "ロックされた島があります。島をクリックするか L キーで解除できます。",
);
pub static NOT_FINISHED: Phrase = Phrase::new(
    "An island can be locked once it has all its bridges.",
    "岛的桥架满之后才能锁定。",
    "橋がそろった島だけをロックできます。",
);
pub static NO_ISLAND: Phrase =
    Phrase::new("There is no island that way.", "那个方向没有岛。", "その方向に島はありません。");
pub static WHICH_WAY: Phrase = Phrase::new(
    "Which way? Press an arrow key.",
    "哪个方向？请按方向键。",
    "どの方向ですか？矢印キーを押してください。",
);

pub static WON: Phrase = Phrase::new("Solved. Well done.", "完成了，做得好。", "完成です。お見事。");
pub static WON_IN: Phrase =
    Phrase::new("Solved in {0}. Well done.", "完成了，用时 {0}。做得好。", "完成です。タイムは {0}。お見事。");
pub static AGAIN: Phrase = Phrase::new("Play it again", "再玩一遍", "もう一度遊ぶ");
pub static ANOTHER: Phrase = Phrase::new("Another puzzle", "再来一题", "次の問題");

pub static SHARED: Phrase = Phrase::new(
    "These marks came with the puzzle. Play on from here, or restart.",
    "这些标记是随谜题一起打开的。可以接着玩，也可以重来。",
    "この書き込みはパズルに付いていたものです。続きから遊ぶことも、最初からやり直すこともできます。",
);
pub static SHARED_BESIDE_OWN: Phrase = Phrase::new(
    "These marks came with the puzzle. Your own game of it is safe, under Recent games.",
    "这些标记是随谜题一起打开的。你自己的进度仍保存在“最近的游戏”中。",
    "この書き込みはパズルに付いていたものです。あなたの途中経過は「最近のゲーム」に残っています。",
);
