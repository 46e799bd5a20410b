//! The words of the Logic view.

use shima_core::Phrase;

pub use crate::words::LEVEL;

pub const STEP: Phrase = Phrase::new("Step {0}: {1}. {2}", "第 {0} 步：{1}。{2}", "{0} 手目：{1}。{2}");
pub const IF: Phrase = Phrase::new("if", "假设", "仮");
pub const SUPPOSE: Phrase = Phrase::new("Suppose that {0}.", "假设{0}。", "「{0}」と仮定します。");
pub const SUPPOSE_SHAPE: Phrase = Phrase::new(
    "Way {0}: suppose that the island is finished like this.",
    "第 {0} 种：假设这座岛这样完成。",
    "{0} 通り目：島をこの形に仮定します。",
);
pub const SHAPE: Phrase = Phrase::new("Way {0} fits.", "第 {0} 种可行。", "{0} 通り目は可能です。");
pub const BAD_SHAPE: Phrase =
    Phrase::new("Way {0} is struck out: {1}.", "第 {0} 种被排除：{1}。", "{0} 通り目は除外します：{1}。");
pub const TAKE_BACK: Phrase = Phrase::new(
    "Note the result, and rub out the pencil.",
    "记下结果，擦去铅笔标记。",
    "結果を覚えて、鉛筆の印を消します。",
);
pub const TAKE_BACK_FAILED: Phrase = Phrase::new(
    "That cannot be, so rub out the pencil.",
    "这不可能，擦去铅笔标记。",
    "これはあり得ないので、鉛筆の印を消します。",
);
pub const THEREFORE: Phrase = Phrase::new("So {0}.", "所以{0}。", "よって、{0}です。");
pub const MARKS_FAIL: Phrase = Phrase::new(
    "This is a contradiction, so no solution has all of your marks.",
    "出现矛盾，因此没有一个解符合你的全部标记。",
    "矛盾したので、今の印をすべて満たす解はありません。",
);

pub const STEPS: Phrase = Phrase::new("Steps", "步骤", "手順");
pub const STRIPPED: Phrase = Phrase::new(
    "To save memory, steps 1 to {0} have lost their highlights and chains.",
    "为节省内存，第 1 至 {0} 步的高亮和推理链已被丢弃。",
    "メモリ節約のため、1〜{0} 手目の強調表示と仮置きの手順を破棄しました。",
);

pub const SUMMARY: Phrase = Phrase::new("Summary", "总结", "まとめ");
pub const SO_FAR: Phrase = Phrase::new("Summary so far", "目前的总结", "ここまでのまとめ");
pub const DECIDED: Phrase = Phrase::new("Decided", "已确定", "確定");
pub const HARDEST: Phrase = Phrase::new("Hardest", "最难的一步", "最難の手");
pub const SHARES: Phrase =
    Phrase::new("Share of the board decided by each tier", "各层级确定的盘面比例", "各段階で確定した盤面の割合");
pub const USED: Phrase = Phrase::new("Techniques used", "用到的技巧", "使った手筋");
pub const TIER: Phrase = Phrase::new("Tier {0}", "第 {0} 层", "段階 {0}");
pub const TIERS: [Phrase; 5] = [
    Phrase::new("Counting", "计数", "数え上げ"),
    Phrase::new("Connection", "连通", "つながり"),
    Phrase::new("Placements", "穷举摆法", "置き方の列挙"),
    Phrase::new("What if", "假设", "仮置き"),
    Phrase::new("Search", "搜索", "探索"),
];

pub const RULES: Phrase = Phrase::new("Switch rules off", "关闭规则", "手筋をオフにする");
pub const RULES_OFF: Phrase = Phrase::new("Rules switched off: {0}", "已关闭的规则：{0}", "オフの手筋：{0}");
pub const RULES_HELP: Phrase = Phrase::new(
    "See how far the other rules get. While Search is on, it fills every gap.",
    "看看其余规则能推进多远。只要“搜索”开着，它会补上所有缺口。",
    "残りの手筋でどこまで進むかを試せます。「探索」がオンの間は、足りない所をすべて補います。",
);
pub const ALL_ON: Phrase = Phrase::new("Switch all on", "全部开启", "すべてオンにする");
