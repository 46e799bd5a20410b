//! The words of the Settings dialog.

use shima_core::Phrase;

pub static LANGUAGE: Phrase = Phrase::new("Language", "语言", "言語");
pub static OWN_NAME: Phrase = Phrase::new("English", "简体中文", "日本語");
pub static THEME: Phrase = Phrase::new("Theme", "主题", "テーマ");
pub static AUTOMATIC: Phrase = Phrase::new("Auto", "自动", "自動");
pub static LIGHT: Phrase = Phrase::new("Light", "浅色", "ライト");
pub static DARK: Phrase = Phrase::new("Dark", "深色", "ダーク");
pub static HELPS: Phrase = Phrase::new("While you play", "游玩时的辅助", "プレイ中の補助");
pub static ERRORS: Phrase = Phrase::new("Show broken rules", "标出违反规则之处", "ルール違反を表示する");
pub static DIM: Phrase = Phrase::new("Dim satisfied clues", "淡化已满足的数字", "満たされた数字を薄くする");
pub static TINT: Phrase = Phrase::new("Tint connected groups", "为相连的部分着色", "つながったグループに色を付ける");
pub static COUNTS: Phrase =
    Phrase::new("Count the cells of growing islands", "显示未完成的岛已有几格", "作りかけの島のマス数を表示する");
pub static POSSIBLE: Phrase =
    Phrase::new("Show possible bridges under the pointer", "显示指针处可架的桥", "架けられる橋を表示する");
pub static TIMER: Phrase = Phrase::new("Show the timer", "显示计时", "タイマーを表示する");
