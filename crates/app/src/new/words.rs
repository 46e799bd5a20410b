//! The New dialog's words.

use shima_core::Phrase;

pub use crate::words::LEVEL;

pub static TITLE: Phrase = Phrase::new("New puzzle", "新题", "新しい問題");
pub static DAILY: Phrase = Phrase::new("Today’s puzzle", "每日一题", "今日の一問");
pub static COURSE_NOTE: Phrase = Phrase::new("Short lessons", "逐个学习技巧", "手筋を順に学ぶ");

pub static SIZE: Phrase = Phrase::new("Size", "大小", "サイズ");
pub static SQUARE: Phrase = Phrase::new("Square sizes", "正方形边长", "正方形の一辺");
pub static WIDTH: Phrase = Phrase::new("Width", "宽", "幅");
pub static HEIGHT: Phrase = Phrase::new("Height", "高", "高さ");
/// What each level asks of a player.
pub static NEEDS: [Phrase; 4] = [
    Phrase::new(
        "Counting and local patterns are enough.",
        "只需计数和局部定式。",
        "数え上げと近くの形だけで解けます。",
    ),
    Phrase::new("Needs reasoning about what must connect.", "需要考虑连通性。", "つながり方を考える必要があります。"),
    Phrase::new(
        "Needs weighing every way to finish an island.",
        "需要比较岛的各种可能。",
        "島の完成形を比べる必要があります。",
    ),
    Phrase::new("Needs a what-if, followed to its end.", "需要假设并推演到底。", "仮定して先を読む必要があります。"),
];
pub static SYMMETRY: Phrase = Phrase::new("Symmetry", "对称", "対称性");
pub static FREE: Phrase = Phrase::new("None", "无", "なし");
pub static HALF_TURN: Phrase = Phrase::new("Half turn", "中心对称", "点対称");
pub static MIRRORED: Phrase = Phrase::new("Mirror", "左右对称", "左右対称");

pub static MAKE: Phrase = Phrase::new("Make a puzzle", "生成题目", "問題を生成");
pub static BLANK: Phrase = Phrase::new("Blank board", "空白盘面", "白紙から作る");
pub static MAKING: Phrase = Phrase::new("Making…", "正在生成…", "生成中…");
pub static NOT_A_SIZE: Phrase = Phrase::new(
    "The width and the height must be whole numbers.",
    "宽和高必须是正整数。",
    "幅と高さは整数で入力してください。",
);
pub static INTERRUPTED: Phrase = Phrase::new(
    "The generator stopped before it had finished. Please try again.",
    "生成意外中断，请重试。",
    "生成が途中で止まりました。もう一度お試しください。",
);

pub static SHEET: Phrase = Phrase::new("A sheet to print", "打印题纸", "印刷用の問題用紙");
pub static SHEET_NOTE: Phrase = Phrase::new(
    "Several new puzzles of this size and level, with their solutions on the last page.",
    "按所选大小和难度生成多道新题，答案在最后一页。",
    "選んだサイズとレベルの問題を複数作り、最後のページに解答を付けます。",
);
pub static COUNT: Phrase = Phrase::new("Number of puzzles", "题目数量", "問題数");
pub static PRINT: Phrase = Phrase::new("Print the sheet", "打印", "印刷する");
pub static HEADING: Phrase = Phrase::new("{0} · Level {1}: {2}", "{0} · 难度 {1}：{2}", "{0} · レベル {1}：{2}");
pub static SOLUTIONS: Phrase = Phrase::new("Solutions", "答案", "解答");
