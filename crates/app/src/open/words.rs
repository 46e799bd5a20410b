//! The words of the Open dialog.

use shima_core::Phrase;

pub static TITLE: Phrase = Phrase::new("Open a puzzle", "打开谜题", "パズルを開く");
pub static PROMPT: Phrase = Phrase::new(
    "Paste a link, a game id or a grid of clues",
    "粘贴链接、游戏 ID 或数字网格",
    "リンク、ゲーム ID、数字の盤面を貼り付け",
);
pub static FORMATS: Phrase = Phrase::new(
    "Shima reads its own links, puzz.link, Penpa+, Kanpen, Tatham's Bridges, and grids typed as text or copied from a spreadsheet.",
    "Shima 可以读取自己的链接、puzz.link、Penpa+、Kanpen、Tatham 的 Bridges，以及手动输入或从电子表格复制的网格。",
    "Shima のリンクのほか、puzz.link、Penpa+、カンペン、Tatham の Bridges、テキストや表計算ソフトの盤面を読み込めます。",
);
pub static ANYWHERE: Phrase = Phrase::new(
    "You can also paste, or drop a file, anywhere on the page.",
    "也可以在页面的任意位置粘贴，或拖入文件。",
    "ページのどこにでも、貼り付けやファイルのドロップができます。",
);
pub static CHOOSE_FILE: Phrase = Phrase::new("Choose a file", "选择文件", "ファイルを選ぶ");
pub static WHICH_GAME: Phrase = Phrase::new("Which game is this?", "这是哪种谜题？", "どちらのパズルですか？");
pub static NOT_GAME: Phrase = Phrase::new("It cannot be {0}", "不可能是{0}", "{0}としては読めません");
pub static WITH_PROGRESS: Phrase = Phrase::new(
    "With progress. It opens as a separate game, so your own is kept.",
    "含有进度。它将作为另一局打开，你自己的进度会保留。",
    "途中経過つきです。別のゲームとして開くので、自分の盤面は残ります。",
);
pub static OPENED: Phrase = Phrase::new("Opened {0}.", "已打开{0}。", "{0} を開きました。");
pub static EMPTY: Phrase = Phrase::new(
    "Paste a puzzle or choose a file first.",
    "请先粘贴谜题或选择文件。",
    "パズルを貼り付けるか、ファイルを選んでください。",
);
pub static FAILED: Phrase = Phrase::new("This could not be opened: {0}.", "无法打开：{0}。", "開けませんでした：{0}。");
pub static UNREADABLE: Phrase = Phrase::new(
    "The file could not be read. It may be a folder, or have been moved.",
    "无法读取该文件。它可能是文件夹，或已被移动。",
    "ファイルを読み込めませんでした。フォルダーであるか、移動された可能性があります。",
);
