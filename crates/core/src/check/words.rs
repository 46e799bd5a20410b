//! What the checker says of each broken rule.

use crate::Phrase;

pub const CROSSING: Phrase = Phrase::new("Two bridges cross.", "两座桥交叉了。", "橋が交差しています。");
pub const OVERFULL: Phrase = Phrase::new(
    "An island marked {0} has {1} bridges.",
    "数字为 {0} 的岛连了 {1} 座桥。",
    "{0} の島に橋が {1} 本かかっています。",
);
pub const TOO_FEW_BRIDGES: Phrase = Phrase::new(
    "An island marked {0} is {1} short of its bridges.",
    "数字为 {0} 的岛还差 {1} 座桥。",
    "{0} の島の橋が {1} 本足りません。",
);
pub const CLOSED_ISLAND: Phrase = Phrase::new(
    "An island is cut off from the rest.",
    "有一座岛与其余的岛隔绝了。",
    "ほかの島とつながらない島があります。",
);
pub const CLOSED_GROUP: Phrase = Phrase::new(
    "A group of {0} islands is cut off from the rest.",
    "有 {0} 座岛连成一组，与其余的岛隔绝了。",
    "{0} 個の島のグループが、ほかの島から切り離されています。",
);
pub const SHADED_CLUE: Phrase =
    Phrase::new("A cell with a clue is shaded.", "有数字的格子被涂黑了。", "数字のマスが黒く塗られています。");
pub const POOL: Phrase = Phrase::new(
    "Four sea cells make a 2×2 pool.",
    "四个黑格连成了 2×2 的方块。",
    "黒マスが 2×2 のかたまりになっています。",
);
pub const SPLIT_SEA: Phrase = Phrase::new(
    "Part of the sea is cut off from the rest.",
    "一部分海与其余的海隔断了。",
    "海の一部が分断されています。",
);
pub const ISLAND_TOO_BIG: Phrase = Phrase::new(
    "An island marked {0} has {1} cells.",
    "数字为 {0} 的岛有 {1} 格。",
    "{0} の島が {1} マスになっています。",
);
pub const ISLAND_TOO_SMALL: Phrase = Phrase::new(
    "An island is walled in with only {1} of its {0} cells.",
    "数字为 {0} 的岛被围住了，只有 {1} 格。",
    "{0} の島が {1} マスだけで囲まれています。",
);
pub const TWO_CLUES: Phrase =
    Phrase::new("One island holds {0} clues.", "一座岛里有 {0} 个数字。", "1 つの島に数字が {0} 個あります。");
pub const NO_CLUE: Phrase = Phrase::new(
    "Some land is walled in without a clue.",
    "有一块陆地被围住了，里面没有数字。",
    "数字のない島ができています。",
);
