//! Why a puzzle cannot be made.

use crate::Phrase;

pub const SIZE: Phrase = Phrase::new(
    "a {0}×{1} puzzle cannot be generated: each side must be from {2} to {3}",
    "无法生成 {0}×{1} 的谜题：每边须在 {2} 到 {3} 之间",
    "{0}×{1} の問題は作れません。各辺は {2} から {3} までです",
);
pub const LEVEL: Phrase = Phrase::new(
    "there is no level {0}: levels run from {1} to {2}",
    "没有难度 {0}：难度范围是 {1} 到 {2}",
    "レベル {0} はありません。レベルは {1} から {2} までです",
);
pub const SYMMETRY: Phrase = Phrase::new(
    "symmetric layouts are only for Hashi",
    "只有数桥可以使用对称布局",
    "対称な配置は「橋をかけろ」でのみ使えます",
);
pub const UNAVAILABLE: Phrase = Phrase::new(
    "no level {0} puzzle could be found at {1}×{2}: try another size or level",
    "找不到 {1}×{2}、难度 {0} 的谜题：请换一个尺寸或难度",
    "{1}×{2} ではレベル {0} の問題が見つかりませんでした。サイズかレベルを変えてください",
);
pub const NO_SUCH_DATE: Phrase = Phrase::new(
    "{0}-{1}-{2} is not a date",
    "{0} 年 {1} 月 {2} 日不是有效的日期",
    "{0} 年 {1} 月 {2} 日という日付はありません",
);
pub const NARROW_MIRROR: Phrase = Phrase::new(
    "a mirrored layout does not fit in 6 columns: try another width or symmetry",
    "镜像布局不适合 6 列的盘面：请换一个宽度或对称方式",
    "6 列の盤面では左右対称の配置を作れません。幅か対称の種類を変えてください",
);
pub const UNAVAILABLE_SYMMETRIC: Phrase = Phrase::new(
    "no symmetric level {0} puzzle could be found at {1}×{2}: try another size or level, or no symmetry",
    "找不到 {1}×{2}、难度 {0} 的对称谜题：请换一个尺寸或难度，或不用对称",
    "{1}×{2} ではレベル {0} の対称な問題が見つかりませんでした。サイズかレベルを変えるか、対称をやめてください",
);
