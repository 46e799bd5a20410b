//! The words of the list of recent games.

use shima_core::Phrase;

pub static TITLE: Phrase = Phrase::new("Recent games", "最近的游戏", "最近のゲーム");
pub static NONE: Phrase = Phrase::new(
    "Nothing yet. Every game is saved here from its first move.",
    "还没有记录。每局游戏从第一步起都会保存在这里。",
    "まだありません。ゲームは最初の一手からここに保存されます。",
);
pub static MORE: Phrase = Phrase::new("Older games", "更早的游戏", "もっと見る");
pub static UNREADABLE: Phrase = Phrase::new(
    "Saved games that this version cannot read: {0}. They are kept as they are.",
    "有 {0} 条记录无法被此版本读取，已原样保留。",
    "このバージョンでは読めない記録が {0} 件あります。消さずに残してあります。",
);
pub static FINISHED: Phrase = Phrase::new("Finished in {0}", "已完成，用时 {0}", "完成（{0}）");
pub static UNFINISHED: Phrase = Phrase::new("In progress, {0}", "进行中，{0}", "途中（{0}）");
pub static SHARED: Phrase = Phrase::new("From a link or file", "来自链接或文件", "リンクやファイルから");
pub static DELETE: Phrase = Phrase::new("Delete", "删除", "削除");
pub static RESTORE: Phrase = Phrase::new("Restore", "恢复", "復元");
pub static JUST_NOW: Phrase = Phrase::new("Just now", "刚刚", "たった今");
pub static MINUTES_AGO: Phrase = Phrase::new("{0} minutes ago", "{0} 分钟前", "{0} 分前");
pub static HOURS_AGO: Phrase = Phrase::new("{0} hours ago", "{0} 小时前", "{0} 時間前");
pub static DAYS_AGO: Phrase = Phrase::new("{0} days ago", "{0} 天前", "{0} 日前");
