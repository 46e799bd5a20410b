//! What the readers and writers say. Lines, rows and columns count from 1.

use crate::Phrase;

pub const INPUT_TOO_LARGE: Phrase =
    Phrase::new("the input is larger than {0} MiB", "输入内容超过了 {0} MiB", "入力が {0} MiB を超えています");
pub const SIZE_MISSING: Phrase =
    Phrase::new("the board's width or height is missing", "缺少盘面的宽度或高度", "盤面の幅または高さがありません");
pub const SIZE_NOT_NUMBER: Phrase = Phrase::new(
    "the board's size should be a whole number, not “{0}”",
    "盘面大小应为整数，而不是“{0}”",
    "盤面の大きさは整数のはずですが、「{0}」になっています",
);
pub const OTHER_GAME: Phrase = Phrase::new(
    "this is a “{0}” puzzle, and Shima knows only Hashi and Nurikabe",
    "这是“{0}”谜题，而 Shima 只支持数桥和数墙",
    "これは「{0}」のパズルです。Shima が扱えるのは橋をかけろとぬりかべだけです",
);
pub const NOT_A_GAME: Phrase = Phrase::new(
    "found “{0}” where the game's name should be",
    "应是谜题名称的位置上出现了“{0}”",
    "パズル名があるはずの位置に「{0}」があります",
);
pub const VARIANT_IGNORED: Phrase = Phrase::new(
    "the author declares extra rules, which Shima does not apply; the standard rules are used",
    "作者声明了附加规则，Shima 不会采用，将按标准规则处理",
    "作者が追加ルールを指定していますが、Shima は通常のルールで扱います",
);

// puzz.link
pub const SHORT_LINK: Phrase = Phrase::new(
    "this address holds no puzzle; if it is a short link, open it and copy the full address",
    "此网址不含谜题；如果是短链接，请先打开它，再复制完整网址",
    "このアドレスにはパズルが含まれていません。短縮リンクなら、開いてから完全なアドレスをコピーしてください",
);
pub const LINK_WITHOUT_PUZZLE: Phrase = Phrase::new(
    "this address holds no puzzle; open it and copy the puzzle's own address",
    "此网址不含谜题；请先打开它，再复制谜题本身的网址",
    "このアドレスにはパズルが含まれていません。開いてからパズル自体のアドレスをコピーしてください",
);
pub const EXTRA_FIELD: Phrase = Phrase::new(
    "the link goes on with “{0}” after its clues",
    "链接在数字部分之后还有多余的“{0}”",
    "リンクの数字部分のあとに余分な「{0}」があります",
);
pub const BODY_CHARACTER: Phrase = Phrase::new(
    "“{0}”, character {1} of the link's clues, is neither a clue nor a gap",
    "链接数字部分的第 {1} 个字符“{0}”既不是数字也不是空格代码",
    "リンクの数字部分の {1} 文字目「{0}」は、数字でも空きマスの記号でもありません",
);
pub const BODY_NUMBER_CUT: Phrase = Phrase::new(
    "“{0}”, character {1} of the link's clues, needs {2} hex digits after it; the link may have been cut off",
    "链接数字部分的第 {1} 个字符“{0}”之后应有 {2} 位十六进制数；链接可能被截断了",
    "リンクの数字部分の {1} 文字目「{0}」のあとには16進数が {2} 桁必要です。リンクが途中で切れているかもしれません",
);
pub const BODY_OVERFLOW: Phrase = Phrase::new(
    "character {0} of the link's clues is a clue beyond the last cell of the {1}×{2} board",
    "链接数字部分的第 {0} 个字符超出了 {1}×{2} 盘面的最后一格",
    "リンクの数字部分の {0} 文字目は、{1}×{2} の盤面の最後のマスを越えています",
);
pub const BODY_SHORT: Phrase = Phrase::new(
    "the link covers only {0} of the {1} cells; if it was cut off, clues may be missing",
    "链接只涵盖 {1} 格中的 {0} 格；如果它被截断，可能缺少数字",
    "リンクには {1} マス中 {0} マス分しかありません。途中で切れていれば、数字が欠けているかもしれません",
);
pub const BODY_LONG: Phrase = Phrase::new(
    "the link covers {0} cells and the board has {1}; its size may be wrong, or clues may be missing",
    "链接涵盖 {0} 格，而盘面只有 {1} 格；大小可能有误，或可能缺少数字",
    "リンクは {0} マス分ありますが、盤面は {1} マスです。大きさが違うか、数字が欠けているかもしれません",
);

// Share links
pub const SHARE_VERSION: Phrase = Phrase::new(
    "this link has the format “{0}”, which needs a newer Shima",
    "此链接的格式为“{0}”，需要更新版本的 Shima",
    "このリンクの形式は「{0}」で、新しい Shima が必要です",
);
pub const SHARE_CLUES_CUT: Phrase = Phrase::new(
    "the link covers {0} cells and the board has {1}; it was cut off or changed",
    "链接涵盖 {0} 格，而盘面有 {1} 格；它已被截断或改动",
    "リンクは {0} マス分ですが、盤面は {1} マスです。途中で切れたか、書き換えられています",
);
pub const SHARE_MARKS_LOST: Phrase = Phrase::new(
    "the progress in this link is damaged or cut off, so only the puzzle was opened",
    "链接中的进度已损坏或被截断，因此只打开了谜题",
    "リンク内の途中経過が壊れているか切れているため、問題だけを開きました",
);
pub const SHARE_VIEW_LOST: Phrase = Phrase::new(
    "the view at the end of this link is damaged or unknown, and was left out",
    "链接末尾的视图已损坏或无法识别，已被忽略",
    "リンク末尾の表示指定が壊れているか不明なため、無視しました",
);
