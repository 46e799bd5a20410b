//! The words of the Search view.

use shima_core::Phrase;

pub use crate::words::{DEAD_ENDS, GUESSES, TIME};

pub const STARTING: Phrase = Phrase::new(
    "Press Step or play to follow the solver. Facts are in ink, and whatever rests on a guess is in pencil.",
    "按“单步”或播放来跟随求解器。确定的事实用墨水画，依赖猜测的用铅笔画。",
    "「一手」か再生でソルバーを追えます。確定した印はインク、推測に基づく印は鉛筆で描きます。",
);
pub const GUESS: Phrase = Phrase::new("Guess {0}: {1}.", "第 {0} 层猜测：{1}。", "推測 {0}：{1}。");
pub const FACT: Phrase = Phrase::new("Fact: {0}.", "确定：{0}。", "確定：{0}。");
pub const FORCED: Phrase = Phrase::new("Forced: {0}.", "由此推出：{0}。", "連鎖：{0}。");
pub const OWNS: Phrase = Phrase::new("{0} belongs to the island at {1}", "{0}属于{1}的岛", "{0}は{1}の島の一部");
pub const DISOWNS: Phrase = Phrase::new("{0} is not part of the island at {1}", "{0}不属于{1}的岛", "{0}は{1}の島の外");
pub const ASIDE: Phrase = Phrase::new(
    "a choice inside the solver, with no mark on the board",
    "求解器内部的选择，盘面上没有标记",
    "ソルバー内部の選択（盤面に印はつきません）",
);
pub const CANDIDATES: Phrase = Phrase::new(
    "Nothing is forced, so branch where the options are fewest: {0}, which has {1}.",
    "没有可确定的了，于是在选择最少的地方分支：{0}，有 {1} 种选择。",
    "確定する所がないので、選択肢が最も少ない所で分岐します：{0}（{1} 通り）。",
);
pub const FEWEST: Phrase =
    Phrase::new("Fewest options: {0} has {1}.", "选择最少：{0}有 {1} 种。", "選択肢が最少：{0}は {1} 通り。");
pub const RUNNER_UP: Phrase =
    Phrase::new("The next best, {0}, has {1}.", "其次是{0}，有 {1} 种。", "次点の{0}は {1} 通りです。");
pub const DEAD_END: Phrase = Phrase::new(
    "Dead end: these marks cannot all hold.",
    "死路：这些标记不能同时成立。",
    "行き止まり：これらの印は両立しません。",
);
pub const LAST_DEAD_END: Phrase = Phrase::new(
    "Dead end, with no guess left to take back.",
    "死路，而且已没有可撤回的猜测。",
    "行き止まりです。取り消せる推測はもうありません。",
);
pub const LEARN_ONE: Phrase = Phrase::new(
    "Learnt: one of these marks is wrong whatever is guessed.",
    "学到：无论怎么猜，其中一个标记都是错的。",
    "学習：この中の印の1つは、どう推測しても誤りです。",
);
pub const LEARN: Phrase = Phrase::new(
    "Learnt: a combination of {0} choices never to try again.",
    "学到：一个由 {0} 项选择构成的组合，以后不再尝试。",
    "学習：{0} 個の選択の組み合わせを、二度と試さないよう覚えます。",
);
pub const BACKJUMP: Phrase = Phrase::new(
    "Undo everything after guess {0}.",
    "撤回第 {0} 层猜测之后的一切。",
    "推測 {0} より後をすべて取り消します。",
);
pub const UNDO_ALL: Phrase = Phrase::new("Undo every guess.", "撤回所有猜测。", "推測をすべて取り消します。");
pub const RESTART: Phrase = Phrase::new(
    "Restart: drop every guess, and keep what was learnt.",
    "重启：放弃所有猜测，保留学到的内容。",
    "リスタート：推測をすべて捨て、学習した内容は残します。",
);
pub const FIRST_SOLUTION: Phrase = Phrase::new(
    "A solution. What is left is to see whether there is another.",
    "找到一个解。接下来看是否还有别的解。",
    "解が見つかりました。あとは別の解があるかを調べます。",
);
pub const SECOND_SOLUTION: Phrase = Phrase::new("A second solution.", "找到第二个解。", "2つ目の解です。");
pub const UNIQUE: Phrase = Phrase::new(
    "The search is over: this is the only solution.",
    "搜索结束：这是唯一的解。",
    "探索終了：これが唯一の解です。",
);
pub const MULTIPLE: Phrase = Phrase::new(
    "The search is over: there are several solutions.",
    "搜索结束：有多个解。",
    "探索終了：解は複数あります。",
);
pub const NONE: Phrase =
    Phrase::new("The search is over: there is no solution.", "搜索结束：无解。", "探索終了：解はありません。");
pub const MARKS_FAIL: Phrase = Phrase::new(
    "The search is over: no solution has all of your marks.",
    "搜索结束：没有哪个解符合你的全部标记。",
    "探索終了：今の印をすべて満たす解はありません。",
);
pub const FROM_MARKS: Phrase =
    Phrase::new("It took your marks as given.", "搜索以你的标记为前提。", "今の印を前提とした結果です。");
pub const NO_GUESS: Phrase = Phrase::new("It needed no guess.", "不需要任何猜测。", "推測は不要でした。");

pub const STRATEGY: Phrase = Phrase::new("Strategy", "策略", "戦略");
pub const LEARNING: Phrase = Phrase::new("Learning", "子句学习", "節学習");
pub const CLASSIC: Phrase = Phrase::new("Classic", "经典回溯", "古典的");

pub const TREE: Phrase = Phrase::new(
    "Search tree. Guesses: {0}. Dead ends: {1}. Present depth: {2}.",
    "搜索树。猜测：{0}。死路：{1}。当前深度：{2}。",
    "探索木。推測：{0}。行き止まり：{1}。現在の深さ：{2}。",
);
pub const KEY_GUESS: Phrase = Phrase::new("guess", "猜测", "推測");
pub const KEY_DEAD_END: Phrase = Phrase::new("dead end", "死路", "行き止まり");
pub const KEY_SOLUTION: Phrase = Phrase::new("solution", "解", "解");
pub const PREVIOUS_NODE: Phrase = Phrase::new("Previous node", "上一个节点", "前の節点");
pub const NEXT_NODE: Phrase = Phrase::new("Next node", "下一个节点", "次の節点");
pub const ZOOM_IN: Phrase = Phrase::new("Zoom the tree in", "放大搜索树", "木を拡大");
pub const ZOOM_OUT: Phrase = Phrase::new("Zoom the tree out", "缩小搜索树", "木を縮小");
pub const WHOLE: Phrase = Phrase::new("Whole tree", "整棵树", "木の全体");
pub const FOLLOW: Phrase = Phrase::new("Follow", "跟随", "追従");

pub const FORCED_COUNT: Phrase = Phrase::new("Forced", "推出", "連鎖");
pub const DEPTH: Phrase = Phrase::new("Depth", "深度", "深さ");
pub const LEARNT: Phrase = Phrase::new("Learnt", "学到", "学習");
pub const RESTARTS: Phrase = Phrase::new("Restarts", "重启", "リスタート");
pub const EVENTS: Phrase = Phrase::new("Events", "事件", "イベント");
pub const DROPPED: Phrase = Phrase::new(
    "To save memory, the first {0} events have been dropped.",
    "为节省内存，最早的 {0} 个事件已被丢弃。",
    "メモリ節約のため、最初の {0} 件のイベントを破棄しました。",
);
pub const FULL: Phrase = Phrase::new(
    "Memory is full, so the search waits for you. It goes on as you do, dropping its oldest events.",
    "内存已满，搜索暂停等待。继续往后看时，它会丢弃最早的事件并继续。",
    "メモリが上限に達したので、探索は待機中です。先へ進むと、古いイベントを捨てながら続けます。",
);

pub const COMPARE: Phrase = Phrase::new("Compare strategies", "比较两种策略", "戦略を比べる");
pub const MILLISECONDS: Phrase = Phrase::new("{0} ms", "{0} 毫秒", "{0} ミリ秒");
pub const RESULT: Phrase = Phrase::new("Result", "结果", "結果");
pub const RUNNING: Phrase = Phrase::new("Running…", "运行中…", "実行中…");
pub const FINISHED: Phrase = Phrase::new("Finished", "已完成", "完了");
pub const GAVE_UP: Phrase = Phrase::new("Out of time", "超时", "時間切れ");
