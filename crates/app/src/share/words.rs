//! The words of the Share dialog.

use shima_core::Phrase;

pub static WHAT: Phrase = Phrase::new("What to send", "分享的内容", "共有する内容");
pub static PUZZLE: Phrase = Phrase::new("The puzzle", "仅谜题", "問題だけ");
pub static PROGRESS: Phrase = Phrase::new("My progress", "我的进度", "途中経過");
pub static MOMENT: Phrase = Phrase::new("This moment", "当前这一步", "この場面");
pub static DRAFT: Phrase = Phrase::new("As a draft", "作为草稿", "下書きとして");
pub static PUZZLE_NOTE: Phrase = Phrase::new(
    "The link holds the puzzle itself, with no marks.",
    "链接本身包含谜题，不含任何标记。",
    "リンクに問題そのものが入っています。書き込みは含みません。",
);
pub static PROGRESS_NOTE: Phrase = Phrase::new(
    "The link holds your marks too. It opens as a separate game, and overwrites nobody's own.",
    "链接还包含你的标记。它会作为另一局打开，不会覆盖对方自己的进度。",
    "リンクには書き込みも入ります。別のゲームとして開くので、相手の盤面は上書きされません。",
);
pub static STEP_NOTE: Phrase = Phrase::new(
    "The link opens the explanation at step {0}.",
    "链接将打开讲解的第 {0} 步。",
    "リンクは解説の {0} 手目で開きます。",
);
pub static EVENT_NOTE: Phrase = Phrase::new(
    "The link opens the search at event {0}.",
    "链接将打开搜索的第 {0} 个事件。",
    "リンクは探索の {0} 番目のイベントで開きます。",
);
pub static START_NOTE: Phrase = Phrase::new(
    "The link opens this view at its start.",
    "链接将从头打开此视图。",
    "リンクはこの表示の最初から開きます。",
);
pub static DRAFT_NOTE: Phrase = Phrase::new(
    "The link opens the puzzle in the editor.",
    "链接将在编辑器中打开此谜题。",
    "リンクはこの問題をエディターで開きます。",
);

pub static LINK: Phrase = Phrase::new("Link", "链接", "リンク");
pub static COPY_LINK: Phrase = Phrase::new("Copy link", "复制链接", "リンクをコピー");
pub static SEND: Phrase = Phrase::new("Send…", "发送…", "送る…");
pub static PUZZLINK: Phrase = Phrase::new("Open in puzz.link", "用 puzz.link 打开", "puzz.link で開く");
pub static QR: Phrase = Phrase::new("QR code of the link", "链接的二维码", "リンクの QR コード");
pub static QR_TOO_LONG: Phrase = Phrase::new(
    "This link is too long for a QR code.",
    "链接太长，无法生成二维码。",
    "リンクが長すぎて QR コードにできません。",
);
pub static COPIED: Phrase = Phrase::new("Copied", "已复制", "コピーしました");
pub static COPY_BY_HAND: Phrase = Phrase::new(
    "The browser did not allow copying. Copy this yourself:",
    "浏览器不允许复制，请手动复制以下内容：",
    "ブラウザがコピーを許可しませんでした。こちらを手動でコピーしてください：",
);

pub static SAVE_AS: Phrase = Phrase::new("Save as", "保存为", "ファイルに保存");
pub static COPY_AS: Phrase = Phrase::new("Copy as", "复制为", "形式を選んでコピー");
pub static TEXT: Phrase = Phrase::new("Text", "文本", "テキスト");
pub static GRID: Phrase = Phrase::new("Text grid", "文本网格", "テキストの盤面");
pub static PUZZLINK_ADDRESS: Phrase = Phrase::new("puzz.link address", "puzz.link 网址", "puzz.link のアドレス");
pub static TATHAM: Phrase = Phrase::new("Tatham id", "Tatham ID", "Tatham の ID");

pub static PAPER: Phrase = Phrase::new("On paper", "打印", "印刷");
pub static PRINT: Phrase = Phrase::new("Print", "打印", "印刷する");
pub static PRINT_WITH_SOLUTION: Phrase = Phrase::new("Print with solution", "连同答案打印", "解答つきで印刷");
pub static SEARCHING: Phrase = Phrase::new("Looking for the solution…", "正在求解…", "解答を探しています…");
pub static NO_SOLUTION: Phrase = Phrase::new(
    "This puzzle has no solution to print.",
    "此谜题无解，没有可打印的答案。",
    "この問題には解がないため、解答を印刷できません。",
);
pub static SOLUTION: Phrase = Phrase::new("{0}: solution", "{0}：答案", "{0}：解答");
