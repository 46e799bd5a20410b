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
pub const GAME_MISSING: Phrase =
    Phrase::new("the game's name is missing at the start", "开头缺少谜题名称", "先頭にパズル名がありません");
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

// Recognising
pub const WHICH_GAME: Phrase = Phrase::new(
    "the text does not say whether it is Hashi or Nurikabe",
    "文本没有说明这是数桥还是数墙",
    "橋をかけろか、ぬりかべか、テキストに書かれていません",
);
pub const NOT_UTF8: Phrase = Phrase::new(
    "this is not UTF-8 text; save the puzzle as plain text or CSV in UTF-8",
    "这不是 UTF-8 文本；请将谜题另存为 UTF-8 编码的纯文本或 CSV",
    "UTF-8 のテキストではありません。パズルを UTF-8 のテキストか CSV で保存してください",
);
pub const XML: Phrase = Phrase::new(
    "this is an XML file, which Shima does not read; from PencilBox, save the puzzle as text",
    "这是 XML 文件，Shima 无法读取；请在 PencilBox 中将谜题另存为文本",
    "XML ファイルは読み込めません。PencilBox ではテキスト形式で保存してください",
);

// pzprv3 and PencilBox
pub const STATE_HEADER: Phrase = Phrase::new(
    "the file in this link does not start with “pzprv3”",
    "链接中的文件不是以“pzprv3”开头的",
    "リンク内のファイルが「pzprv3」で始まっていません",
);
pub const LINES_MISSING: Phrase = Phrase::new(
    "the data ends after line {0}, at {1} of {2} rows",
    "数据在第 {0} 行之后结束，{2} 行中只有 {1} 行",
    "データが {0} 行目で終わっており、{2} 行中 {1} 行しかありません",
);
pub const EXTRA_LINE: Phrase = Phrase::new(
    "line {0}, “{1}”, comes after the end of the board",
    "第 {0} 行“{1}”出现在盘面结束之后",
    "{0} 行目の「{1}」は盤面の終わりよりあとにあります",
);
pub const FIELD_COUNT: Phrase = Phrase::new(
    "line {0} has the wrong number of fields: {1} instead of {2}",
    "第 {0} 行有 {1} 个字段，应为 {2} 个",
    "{0} 行目の項目が {1} 個です。{2} 個のはずです",
);
pub const UNKNOWN_FIELD: Phrase = Phrase::new(
    "line {0}, field {1}: “{2}” has no meaning here",
    "第 {0} 行第 {1} 个字段：无法识别“{2}”",
    "{0} 行目の {1} 番目：「{2}」は解釈できません",
);
pub const PIECES_DROPPED: Phrase = Phrase::new(
    "bridges that are unfinished or that cross were left out, the first at row {0}, column {1}",
    "不完整或相互交叉的桥已被忽略，第一处在第 {0} 行第 {1} 列",
    "途中で切れた橋や交差する橋を除きました。最初の箇所は {0} 行 {1} 列です",
);

// Tatham's Bridges
pub const TATHAM_SAVE: Phrase = Phrase::new(
    "this is a saved game from Tatham's puzzles; open it there and copy the id under Game > Specific",
    "这是 Tatham 谜题集的存档；请在那里打开它，再复制 Game > Specific 中的 ID",
    "これは Tatham のパズル集のセーブファイルです。そちらで開き、Game > Specific の ID をコピーしてください",
);
pub const TATHAM_SEED: Phrase = Phrase::new(
    "this holds a random seed or settings, which only Tatham's own generator can turn into a puzzle; copy the id with a colon instead (Game > Specific, or the “game ID” link)",
    "这里只有随机种子或设置，只有 Tatham 自己的生成器才能把它变成谜题；请改为复制带冒号的 ID（Game > Specific，或“game ID”链接）",
    "これは乱数シードか設定だけで、Tatham の生成器でしかパズルにできません。コロンを含む ID（Game > Specific、または「game ID」リンク）をコピーしてください",
);
pub const TATHAM_PARAMS: Phrase = Phrase::new(
    "“{0}” is not the start of a Bridges game id, such as 7x7m2",
    "“{0}”不是 Bridges 游戏 ID 的开头（例如 7x7m2）",
    "「{0}」は Bridges のゲーム ID の先頭部分（例：7x7m2）ではありません",
);
pub const TATHAM_BRIDGES: Phrase = Phrase::new(
    "this is a variant with up to {0} bridges between two islands",
    "这是两岛之间最多可架 {0} 座桥的变体",
    "これは島の間に橋を {0} 本までかけられる変種です",
);
pub const TATHAM_ONE_BRIDGE: Phrase = Phrase::new(
    "this is a variant with up to 1 bridge between two islands",
    "这是两岛之间最多只能架 1 座桥的变体",
    "これは島の間に橋を 1 本しかかけられない変種です",
);
pub const TATHAM_NO_LOOPS: Phrase = Phrase::new(
    "this is a variant in which loops are not allowed",
    "这是不允许形成回路的变体",
    "これはループを禁止する変種です",
);
pub const TATHAM_CHARACTER: Phrase = Phrase::new(
    "“{0}”, character {1} after the colon, is neither an island nor a gap",
    "冒号后的第 {1} 个字符“{0}”既不是岛也不是空格代码",
    "コロンのあとの {1} 文字目「{0}」は、島でも空きマスの記号でもありません",
);
pub const TATHAM_LENGTH: Phrase = Phrase::new(
    "the game id covers {0} of the board's {1} cells; it was cut off or changed",
    "游戏 ID 涵盖 {0} 格，而盘面有 {1} 格；它已被截断或改动",
    "ゲーム ID は {0} マス分ですが、盤面は {1} マスです。途中で切れたか、書き換えられています",
);
pub const NO_ID_GAME: Phrase = Phrase::new(
    "Tatham's puzzles include Hashi, but not Nurikabe",
    "Tatham 谜题集有数桥，但没有数墙",
    "Tatham のパズル集に橋をかけろはありますが、ぬりかべはありません",
);
pub const NO_ID_SMALL: Phrase = Phrase::new(
    "Tatham's Bridges needs a board of at least 3×3, with at least two islands",
    "Tatham 的 Bridges 要求盘面至少为 3×3，且至少有两个岛",
    "Tatham の Bridges には、3×3 以上の盤面と2つ以上の島が必要です",
);
pub const NO_ID_ANY: Phrase = Phrase::new(
    "Tatham's Bridges has no “?” islands",
    "Tatham 的 Bridges 不支持“?”岛",
    "Tatham の Bridges には「?」の島がありません",
);
pub const NO_ID_TOUCHING: Phrase = Phrase::new(
    "Tatham's Bridges does not allow islands in adjacent cells",
    "Tatham 的 Bridges 不允许岛位于相邻的格子",
    "Tatham の Bridges では、島を隣り合うマスに置けません",
);

// Penpa+
pub const PENPA_DATA: Phrase = Phrase::new(
    "the data in this Penpa+ link is damaged; it may have been cut off",
    "此 Penpa+ 链接中的数据已损坏，可能被截断了",
    "この Penpa+ リンクのデータは壊れています。途中で切れているかもしれません",
);
pub const PENPA_TOO_LARGE: Phrase = Phrase::new(
    "this Penpa+ link unpacks to more than {0} MiB",
    "此 Penpa+ 链接解压后超过 {0} MiB",
    "この Penpa+ リンクは、展開すると {0} MiB を超えます",
);
pub const PENPA_LINE: Phrase = Phrase::new(
    "line {0} of the data in this Penpa+ link is missing or damaged",
    "此 Penpa+ 链接中数据的第 {0} 行缺失或已损坏",
    "この Penpa+ リンクのデータの {0} 行目が、欠けているか壊れています",
);
pub const PENPA_GRID: Phrase = Phrase::new(
    "this Penpa+ puzzle has a “{0}” grid, and Shima knows only the square one",
    "此 Penpa+ 谜题使用“{0}”网格，而 Shima 只支持方格",
    "この Penpa+ のパズルは「{0}」の盤面です。Shima が扱えるのは正方形のマスだけです",
);
pub const PENPA_SHAPE: Phrase = Phrase::new(
    "the cells of this Penpa+ puzzle do not fill a rectangle",
    "此 Penpa+ 谜题的格子没有排成完整的矩形",
    "この Penpa+ のパズルは、盤面が長方形になっていません",
);
pub const PENPA_OUTSIDE: Phrase = Phrase::new(
    "this Penpa+ puzzle has “{0}” outside its cells, so it may be a variant",
    "此 Penpa+ 谜题在格子之外写有“{0}”，可能是变体",
    "この Penpa+ のパズルはマスの外に「{0}」があり、変種かもしれません",
);
pub const PENPA_TEXT: Phrase = Phrase::new(
    "“{2}” in row {0}, column {1} of this Penpa+ puzzle is not a plain clue, so it may be a variant",
    "此 Penpa+ 谜题第 {0} 行第 {1} 列的“{2}”不是普通的数字，可能是变体",
    "この Penpa+ のパズルの {0} 行 {1} 列にある「{2}」は通常の数字ではなく、変種かもしれません",
);

// Plain grids
pub const NO_GRID: Phrase = Phrase::new(
    "there is no link and no grid of clues in this text",
    "文本中既没有链接，也没有数字网格",
    "このテキストにはリンクも数字の盤面もありません",
);
pub const TOO_MANY_ROWS: Phrase =
    Phrase::new("the grid has more than {0} rows", "网格超过了 {0} 行", "盤面が {0} 行を超えています");
pub const UNKNOWN_CELL: Phrase = Phrase::new(
    "line {0}, cell {1}: “{2}” is not a whole number, “?” or an empty cell (. - _ 0)",
    "第 {0} 行第 {1} 格：“{2}”不是整数、“?”或空格子（. - _ 0）",
    "{0} 行目の {1} マス目：「{2}」は整数でも「?」でも空きマス（. - _ 0）でもありません",
);
pub const RAGGED: Phrase = Phrase::new(
    "line {0} has {1} cells, the others have {2}",
    "第 {0} 行有 {1} 格，而其他行有 {2} 格",
    "{0} 行目は {1} マスですが、ほかの行は {2} マスです",
);
pub const RAGGED_ONE: Phrase = Phrase::new(
    "line {0} has 1 cell, the others have {1}",
    "第 {0} 行只有 1 格，而其他行有 {1} 格",
    "{0} 行目は 1 マスですが、ほかの行は {1} マスです",
);
pub const HEADER_MISFIT: Phrase = Phrase::new(
    "line {0} fits the {1}×{2} grid below it neither as a row nor as a header with its size and number of clues",
    "第 {0} 行既不能作为下方 {1}×{2} 网格的一行，也与它的大小和数字个数不符",
    "{0} 行目は、その下の {1}×{2} の盤面の行としても、大きさと数字の個数を示す見出しとしても合いません",
);
pub const ROWS_PADDED: Phrase = Phrase::new(
    "short rows, the first on line {0}, were filled out to a width of {1}; check the board's size",
    "较短的行（最早在第 {0} 行）已补齐到宽度 {1}；请核对盘面大小",
    "短い行（最初は {0} 行目）を幅 {1} まで空きマスで埋めました。盤面の大きさを確かめてください",
);
