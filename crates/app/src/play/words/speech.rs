//! What a screen reader says of the board.

use shima_core::Phrase;

pub use crate::words::CELL as PLACE;

pub static HIGHLIGHTED: Phrase = Phrase::new("Highlighted.", "已高亮。", "注目する場所。");
pub static IN_PENCIL: Phrase = Phrase::new("In pencil.", "试填。", "仮置き。");

pub static CLUE: Phrase = Phrase::new("Clue {0}.", "数字 {0}。", "数字 {0}。");
pub static SEA: Phrase = Phrase::new("Shaded.", "已涂黑。", "黒マス。");
pub static DOT: Phrase = Phrase::new("Dot.", "已加点。", "点。");
pub static EMPTY: Phrase = Phrase::new("Empty.", "空白。", "空白。");
pub static CELLS: Phrase = Phrase::new("{0} of {1} cells.", "共 {1} 格，已有 {0} 格。", "{1} マス中 {0} マス。");
pub static FINISHED: Phrase = Phrase::new("Finished.", "已完成。", "完成。");

pub static ISLAND: Phrase = Phrase::new("Island {0}, has {1}.", "岛 {0}，已有 {1} 座桥。", "{0} の島、橋は {1} 本。");
pub static LOCKED: Phrase = Phrase::new("Locked.", "已锁定。", "ロック中。");
/// A direction, the clue of the island there, and the state of the link.
pub static LINK: Phrase = Phrase::new("{0} to {1}: {2}.", "{0}方的 {1}：{2}。", "{0}の {1}：{2}。");
pub static UP: Phrase = Phrase::new("Up", "上", "上");
pub static RIGHT: Phrase = Phrase::new("Right", "右", "右");
pub static DOWN: Phrase = Phrase::new("Down", "下", "下");
pub static LEFT: Phrase = Phrase::new("Left", "左", "左");
pub static NO_BRIDGE: Phrase = Phrase::new("open", "未架桥", "橋はまだなし");
pub static ONE_BRIDGE: Phrase = Phrase::new("one bridge", "一座桥", "橋 1 本");
pub static TWO_BRIDGES: Phrase = Phrase::new("two bridges", "两座桥", "橋 2 本");
pub static CROSSED_OUT: Phrase = Phrase::new("crossed out", "已标记无桥", "橋なしの印");
pub static BLOCKED: Phrase = Phrase::new("blocked", "被桥挡住", "ほかの橋で通れない");
