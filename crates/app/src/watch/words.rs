//! The words that both views of Watch share.

use shima_core::{Bounds, Cell, Fact, Language, Phrase, Place, Puzzle};

pub use crate::words::COUNT as PLACE;

pub const LOGIC: Phrase = Phrase::new("Logic", "推理", "手筋");
pub const SEARCH: Phrase = Phrase::new("Search", "搜索", "探索");
pub const VIEW: Phrase = Phrase::new("What to watch", "观看内容", "見るもの");
pub const FROM_MARKS: Phrase = Phrase::new("Start from my marks", "从我的标记开始", "自分の印から始める");
pub const STARTING: Phrase = Phrase::new(
    "Press Step to see the first deduction, or pick any spot on the board to see what decides it.",
    "按“单步”查看第一步推理，或点击盘面上任意一处，看它是如何确定的。",
    "「一手」で最初の推理を表示します。盤面の好きな場所を選ぶと、そこが決まる理由がわかります。",
);
pub const BEGINNING: Phrase = Phrase::new("The start", "开始", "開始");
pub const INSTRUCTIONS: Phrase = Phrase::new(
    "Left and Right go through the steps, and Space plays or pauses.",
    "左右方向键逐步查看，空格键播放或暂停。",
    "左右の矢印キーで1手ずつ移動し、スペースキーで再生・一時停止します。",
);
pub const THINKING: Phrase = Phrase::new("Working out what comes next…", "正在推算下一步…", "次の手を考えています…");
pub const INTERRUPTED: Phrase =
    Phrase::new("The solver stopped before the end.", "求解器在结束前停止了。", "ソルバーが途中で止まりました。");
pub const RETRY: Phrase = Phrase::new("Try again", "重试", "やり直す");

pub const CONTROLS: Phrase = Phrase::new("Playback", "播放控制", "再生操作");
pub const TO_START: Phrase = Phrase::new("To the start", "回到开头", "最初へ");
pub const BACK: Phrase = Phrase::new("Back", "后退", "戻る");
pub const PLAY: Phrase = Phrase::new("Play", "连续播放", "再生");
pub const PAUSE: Phrase = Phrase::new("Pause", "暂停", "一時停止");
pub const FORWARD: Phrase = Phrase::new("Forward", "前进", "進む");
pub const TO_END: Phrase = Phrase::new("To the end", "跳到结尾", "最後へ");
pub const TIMELINE: Phrase = Phrase::new("Timeline", "进度", "再生位置");
pub const SPEED: Phrase = Phrase::new("Speed", "速度", "速さ");
pub const PER_SECOND: Phrase = Phrase::new("{0} a second", "每秒 {0} 步", "毎秒 {0} 手");
pub const READING: Phrase = Phrase::new("Slowly", "慢速", "ゆっくり");
pub const FLAT_OUT: Phrase = Phrase::new("Flat out", "全速", "最高速");

pub const SHORTCUTS: Phrase = Phrase::new("Keyboard shortcuts", "键盘快捷键", "キーボード操作");
pub const KEYS: [(&str, Phrase); 6] = [
    ("Space", Phrase::new("Play or pause", "播放或暂停", "再生・一時停止")),
    ("← →", Phrase::new("One step back or forward", "后退或前进一步", "1手戻る・進む")),
    (
        "[ ]",
        Phrase::new(
            "Previous or next hard step, or node of the tree",
            "上一个或下一个难点、树节点",
            "前後の難所、または木の節点へ",
        ),
    ),
    (", .", Phrase::new("Back or forward within a what-if", "在假设推理中后退或前进", "仮置きの中で戻る・進む")),
    ("Home End", Phrase::new("To the start or the end", "到开头或结尾", "最初・最後へ")),
    ("< >", Phrase::new("Slower or faster", "减速或加速", "遅く・速く")),
];

const CELL: Phrase = Phrase::new("R{0}C{1}", "{0}行{1}列", "{0}行{1}列");
const SEA: Phrase = Phrase::new("{0} is sea", "{0}是海", "{0}は海");
const LAND: Phrase = Phrase::new("{0} is land", "{0}是陆地", "{0}は陸");
const NO_BRIDGE: Phrase = Phrase::new("no bridge joins {0} and {1}", "{0}与{1}之间没有桥", "{0}と{1}の間に橋はなし");
const ONE_BRIDGE: Phrase =
    Phrase::new("just one bridge joins {0} and {1}", "{0}与{1}之间恰有一座桥", "{0}と{1}の間の橋はちょうど1本");
const TWO_BRIDGES: Phrase =
    Phrase::new("two bridges join {0} and {1}", "{0}与{1}之间有两座桥", "{0}と{1}の間の橋は2本");
const AT_LEAST_ONE: Phrase =
    Phrase::new("at least one bridge joins {0} and {1}", "{0}与{1}之间至少有一座桥", "{0}と{1}の間の橋は1本以上");
const AT_MOST_ONE: Phrase =
    Phrase::new("at most one bridge joins {0} and {1}", "{0}与{1}之间最多一座桥", "{0}と{1}の間の橋は1本以下");

/// A cell by its row and column, counted from 1.
pub fn cell(cell: Cell, language: Language) -> String {
    CELL.fill(language, &[&(cell.row + 1), &(cell.col + 1)])
}

/// A fact as a clause, such as "R2C3 is sea".
pub fn claim(puzzle: &Puzzle, fact: Fact, language: Language) -> String {
    match puzzle.place(fact.site) {
        Some(Place::Cell(own)) => {
            if fact.bounds == Bounds::SEA { SEA } else { LAND }.fill(language, &[&cell(own, language)])
        }
        Some(Place::Link(from, to)) => {
            let phrase = match (fact.bounds.min, fact.bounds.max) {
                (_, 0) => NO_BRIDGE,
                (2, _) => TWO_BRIDGES,
                (1, 1) => ONE_BRIDGE,
                (1, _) => AT_LEAST_ONE,
                _ => AT_MOST_ONE,
            };
            phrase.fill(language, &[&cell(from, language), &cell(to, language)])
        }
        None => String::new(),
    }
}

/// Two sentences in a row. The second may be empty.
pub fn sentences(first: &str, second: &str, language: Language) -> String {
    [first, second].join(if language == Language::English && !second.is_empty() { " " } else { "" })
}

/// A number with commas between its thousands, as all three languages write it.
pub fn count(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", count(number / 1000), number % 1000) }
}
