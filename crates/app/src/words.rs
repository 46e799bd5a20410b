//! The words of the page's frame, and those that several features use.

use shima_core::{Kind, Language, Message, Phrase, Puzzle};

/// A game's name.
pub fn game(kind: Kind) -> &'static Phrase {
    match kind {
        Kind::Hashi => &HASHI,
        Kind::Nurikabe => &NURIKABE,
    }
}

/// A puzzle's game and size.
pub fn board_name(puzzle: &Puzzle, language: Language) -> String {
    format!("{} {}×{}", game(puzzle.kind()).text(language), puzzle.width(), puzzle.height())
}

/// A cause or a warning from the core, as a sentence of its own.
pub fn sentence(cause: &Message, language: Language) -> String {
    as_sentence(&cause.text(language), language)
}

/// As [`sentence`], for a cause that is in words already.
pub fn as_sentence(cause: &str, language: Language) -> String {
    let mut text = SENTENCE.fill(language, &[&cause]);
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// A level's name. Level 5 needs the solver's search.
pub fn level(level: u8) -> &'static Phrase {
    &LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1]
}

static LEVELS: [Phrase; 5] = [
    Phrase::new("Easy", "简单", "初級"),
    Phrase::new("Medium", "中等", "中級"),
    Phrase::new("Hard", "困难", "上級"),
    Phrase::new("Expert", "专家", "最上級"),
    Phrase::new("Needs search", "需要搜索", "探索が必要"),
];
static SENTENCE: Phrase = Phrase::new("{0}.", "{0}。", "{0}。");
static HASHI: Phrase = Phrase::new("Hashi", "数桥", "橋をかけろ");
static NURIKABE: Phrase = Phrase::new("Nurikabe", "数墙", "ぬりかべ");

pub static GAME: Phrase = Phrase::new("Game", "谜题种类", "パズルの種類");
pub static NEW: Phrase = Phrase::new("New", "新题", "新規");
pub static OPEN: Phrase = Phrase::new("Open", "打开", "開く");
pub static SHARE: Phrase = Phrase::new("Share", "分享", "共有");
pub static SETTINGS: Phrase = Phrase::new("Settings", "设置", "設定");

pub static MODE: Phrase = Phrase::new("Mode", "模式", "モード");
pub static GUESSES: Phrase = Phrase::new("Guesses", "猜测", "推測");
pub static DEAD_ENDS: Phrase = Phrase::new("Dead ends", "死路", "行き止まり");
pub static TIME: Phrase = Phrase::new("Time", "用时", "時間");
pub static LEVEL: Phrase = Phrase::new("Level", "难度", "レベル");
pub static CELL: Phrase = Phrase::new("Row {0}, column {1}.", "第 {0} 行第 {1} 列。", "{0} 行 {1} 列。");
pub static COUNT: Phrase = Phrase::new("{0} of {1}", "{0} / {1}", "{0} / {1}");

pub static PLAY: Phrase = Phrase::new("Play", "游玩", "遊ぶ");
pub static WATCH: Phrase = Phrase::new("Watch", "观看", "見る");
pub static EDIT: Phrase = Phrase::new("Edit", "编辑", "作る");
pub static LARGER_PANEL: Phrase = Phrase::new("Larger panel", "展开面板", "パネルを広げる");

pub static HINT: Phrase = Phrase::new("Hint", "提示", "ヒント");
pub static STEP: Phrase = Phrase::new("Step", "单步", "一手");
pub static SOLVE: Phrase = Phrase::new("Solve", "求解", "解く");

pub static CANCEL: Phrase = Phrase::new("Cancel", "取消", "中止");
pub static CLOSE: Phrase = Phrase::new("Close", "关闭", "閉じる");
pub static DISMISS: Phrase = Phrase::new("Dismiss", "知道了", "メッセージを消す");
pub static UNDO: Phrase = Phrase::new("Undo", "撤销", "元に戻す");
pub static REDO: Phrase = Phrase::new("Redo", "重做", "やり直す");

pub static BOARD: Phrase = Phrase::new("{0} board", "{0} 盘面", "{0} の盤面");
pub static ZOOM_IN: Phrase = Phrase::new("Zoom in", "放大", "拡大");
pub static ZOOM_OUT: Phrase = Phrase::new("Zoom out", "缩小", "縮小");
pub static FIT: Phrase = Phrase::new("Fit to screen", "适合屏幕", "全体を表示");

pub static BAD_LINK: Phrase =
    Phrase::new("This link could not be opened: {0}.", "无法打开此链接：{0}。", "このリンクは開けませんでした：{0}。");
pub static OPENED_WITH_WARNING: Phrase =
    Phrase::new("Opened, with a warning: {0}.", "已打开，但请注意：{0}。", "開きましたが、注意があります：{0}。");
pub static STORAGE_FAILED: Phrase = Phrase::new(
    "This browser's storage is full or blocked, so nothing is being saved. You can play on, and Share keeps your marks in a link.",
    "浏览器的存储空间已满或被禁用，因此无法保存。你可以继续玩，也可以用“分享”把进度存进链接。",
    "ブラウザの保存領域がいっぱいか無効のため、保存できません。このまま遊べます。「共有」で途中経過をリンクに残せます。",
);
pub static WORKER_DIED: Phrase = Phrase::new(
    "The solver stopped, perhaps for lack of memory, and has been started again. Your game is safe.",
    "求解器意外停止（可能是内存不足），现已重新启动。你的进度不受影响。",
    "ソルバーが停止したため（メモリ不足の可能性があります）、再起動しました。盤面はそのままです。",
);
pub static WORKER_MISSING: Phrase = Phrase::new(
    "The solver could not be loaded. You can play on; check your connection before asking for help again.",
    "无法加载求解器。你可以继续玩；再次求助前请检查网络连接。",
    "ソルバーを読み込めませんでした。このまま遊べます。接続を確かめてから、もう一度お試しください。",
);
pub static WORKER_MISMATCH: Phrase = Phrase::new(
    "Shima has been updated. Reload the page to use the solver; your game is safe.",
    "Shima 已更新。请重新加载页面以使用求解器；你的进度不受影响。",
    "Shima が更新されました。ソルバーを使うにはページを再読み込みしてください。盤面はそのままです。",
);
