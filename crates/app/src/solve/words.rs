//! The words of Solve.

use shima_core::Phrase;

pub use crate::words::{CELL, DEAD_ENDS as CONFLICTS, GUESSES as DECISIONS, TIME};

pub static SOLVING: Phrase = Phrase::new("Solving…", "求解中…", "解いています…");
pub static CHECKING: Phrase = Phrase::new(
    "Here is one solution. Looking for another…",
    "已找到一个解，正在寻找是否还有别的…",
    "解が 1 つ見つかりました。ほかにもあるか調べています…",
);
pub static CANCELLED: Phrase =
    Phrase::new("Cancelled before a solution was found.", "已取消，尚未找到解。", "解が見つかる前に中止しました。");

pub static UNIQUE: Phrase = Phrase::new(
    "This puzzle has a unique solution, proved in {0}.",
    "这道题有唯一解。用时{0}。",
    "このパズルの解はただ 1 つです（{0}）。",
);
pub static MULTIPLE: Phrase = Phrase::new(
    "This puzzle has multiple solutions. Here are two, with their differences outlined. Found in {0}.",
    "这道题有多个解。这里给出两个，不同之处已框出。用时{0}。",
    "このパズルには解が複数あります。2 つの解の違いを枠で示します（{0}）。",
);
pub static NONE: Phrase = Phrase::new(
    "This puzzle has no solution, proved in {0}.",
    "这道题无解。用时{0}。",
    "このパズルには解がありません（{0}）。",
);
pub static UNSETTLED: Phrase = Phrase::new(
    "Here is a solution. Cancelled after {0}, before it was proved to be the only one.",
    "这是一个解。在{0}后取消，尚未证明它是唯一的。",
    "解の 1 つです。ほかに解がないかは確かめていません（{0}で中止）。",
);
pub static UNIQUE_FROM_MARKS: Phrase = Phrase::new(
    "Exactly one solution agrees with your marks. Proved in {0}.",
    "恰有一个解与你的标记相符。用时{0}。",
    "あなたの書き込みに合う解はただ 1 つです（{0}）。",
);
pub static MULTIPLE_FROM_MARKS: Phrase = Phrase::new(
    "Multiple solutions agree with your marks. Here are two, with their differences outlined. Found in {0}.",
    "有多个解与你的标记相符。这里给出两个，不同之处已框出。用时{0}。",
    "あなたの書き込みに合う解は複数あります。2 つの解の違いを枠で示します（{0}）。",
);
pub static NONE_FROM_MARKS: Phrase = Phrase::new(
    "No solution agrees with your marks. Proved in {0}.",
    "没有解与你的标记相符。用时{0}。",
    "あなたの書き込みに合う解はありません（{0}）。",
);

pub static INSTANT: Phrase = Phrase::new("under 1\u{a0}ms", "不到 1 毫秒", "1 ミリ秒未満");
pub static MILLISECONDS: Phrase = Phrase::new("{0}\u{a0}ms", " {0} 毫秒", "{0} ミリ秒");
pub static SECONDS: Phrase = Phrase::new("{0}\u{a0}s", " {0} 秒", "{0} 秒");

pub static BACK: Phrase = Phrase::new("Back to my game", "回到我的盘面", "自分の盤面に戻る");
pub static WHY: Phrase = Phrase::new("See why", "看看为什么", "理由を見る");
pub static FROM_MARKS: Phrase = Phrase::new("Start from my marks", "从我的标记开始", "自分の書き込みから解く");
pub static KEPT: Phrase = Phrase::new(
    "Your own marks are kept either way.",
    "无论如何，你的标记都会保留。",
    "どちらの場合も、書き込みはそのまま残ります。",
);
pub static SOLUTION: Phrase = Phrase::new("Solution {0}", "解 {0}", "解 {0}");

pub static PROPAGATIONS: Phrase = Phrase::new("Forced values", "推出的值", "確定した値");

pub static SHADED: Phrase = Phrase::new("Shaded cells:", "涂黑的格子：", "黒マス：");
pub static BRIDGES: Phrase = Phrase::new("Bridges:", "桥：", "橋：");
pub static LINK: Phrase = Phrase::new(
    "{4} from row {0}, column {1} to row {2}, column {3}.",
    "第 {0} 行第 {1} 列到第 {2} 行第 {3} 列，{4} 座。",
    "{0} 行 {1} 列から {2} 行 {3} 列へ {4} 本。",
);
