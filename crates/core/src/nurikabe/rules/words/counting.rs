//! The words of tier 1.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

pub const ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::IslandOfOne,
        title: Phrase::new("Island of one", "单格岛", "1 の島"),
        description: Phrase::new(
            "A 1 is a whole island, so the cells beside it are sea.",
            "1 本身就是一座完整的岛，所以与它相邻的格子都是海。",
            "1 はそれだけで完成した島なので、となりのマスは海です。",
        ),
        sentences: &[Phrase::new(
            "This 1 is a whole island already, so it has sea on every side.",
            "这个 1 已是完整的岛，所以四周都是海。",
            "この 1 はすでに完成した島なので、まわりは海です。",
        )],
    },
    Entry {
        rule: Rule::BetweenClues,
        title: Phrase::new("Between clues", "数字之间", "数字の間"),
        description: Phrase::new(
            "A cell beside two clues is sea.",
            "同时与两个数字相邻的格子是海。",
            "2つの数字に接するマスは海です。",
        ),
        sentences: &[Phrase::new(
            "Land here would join these two clues, so it is sea.",
            "这里若是陆地就会连接这两个数字，所以是海。",
            "ここが陸だと2つの数字がつながってしまうので、海です。",
        )],
    },
    Entry {
        rule: Rule::IslandComplete,
        title: Phrase::new("Island complete", "岛已完成", "島の完成"),
        description: Phrase::new(
            "An island that has all its cells is surrounded by sea.",
            "格数已满的岛，四周都是海。",
            "マス数がそろった島のまわりは海です。",
        ),
        sentences: &[Phrase::new(
            "This island has its {0} [cell|cells], so it is surrounded by sea.",
            "这座岛已有 {0} 格，所以四周都是海。",
            "この島は {0} マスそろったので、まわりは海です。",
        )],
    },
    Entry {
        rule: Rule::BetweenIslands,
        title: Phrase::new("Between islands", "两岛之间", "島の間"),
        description: Phrase::new(
            "A cell beside two different islands is sea.",
            "同时与两座岛相邻的格子是海。",
            "2つの島に接するマスは海です。",
        ),
        sentences: &[Phrase::new(
            "Land here would join these two islands, so it is sea.",
            "这里若是陆地就会连接这两座岛，所以是海。",
            "ここが陸だと2つの島がつながってしまうので、海です。",
        )],
    },
    Entry {
        rule: Rule::NoPool,
        title: Phrase::new("No pool", "避免 2×2", "2×2 を避ける"),
        description: Phrase::new(
            "If three cells of a 2×2 block are sea, the fourth is land.",
            "2×2 方块中若有三格是海，第四格就是陆地。",
            "2×2 のうち3マスが海なら、残りの1マスは陸です。",
        ),
        sentences: &[Phrase::new(
            "Sea here would complete a 2×2 pool, so this cell is land.",
            "这里若是海就会形成 2×2 的海，所以这一格是陆地。",
            "ここが海だと 2×2 の海ができるので、このマスは陸です。",
        )],
    },
    Entry {
        rule: Rule::EnclosedCell,
        title: Phrase::new("Enclosed cell", "被包围的格子", "囲まれたマス"),
        description: Phrase::new(
            "A cell with only sea beside it is sea.",
            "四周都是海的格子也是海。",
            "まわりがすべて海のマスは海です。",
        ),
        sentences: &[Phrase::new(
            "Land here would be cut off from every clue, so this cell is sea.",
            "这里若是陆地就连不到任何数字，所以这一格是海。",
            "ここが陸だとどの数字にもつながらないので、このマスは海です。",
        )],
    },
    Entry {
        rule: Rule::IslandExit,
        title: Phrase::new("Island's only exit", "岛的唯一出路", "島の出口"),
        description: Phrase::new(
            "An unfinished island with one way out grows that way.",
            "未完成的岛若只有一条出路，就必须朝那里延伸。",
            "未完成の島に出口が1つしかなければ、そこへ伸びます。",
        ),
        sentences: &[Phrase::new(
            "This {0} needs {1} more [cell|cells] and has only one way out, so that cell is land.",
            "这个 {0} 还差 {1} 格，且只有一条出路，所以那一格是陆地。",
            "この {0} はあと {1} マス必要で、出口は1つだけなので、そのマスは陸です。",
        )],
    },
    Entry {
        rule: Rule::StrayExit,
        title: Phrase::new("Stray land's only exit", "无主陆地的唯一出路", "はぐれた陸の出口"),
        description: Phrase::new(
            "Land with no clue and one way out grows that way.",
            "没有数字的陆地若只有一条出路，就必须朝那里延伸。",
            "数字のない陸に出口が1つしかなければ、そこへ伸びます。",
        ),
        sentences: &[Phrase::new(
            "This land must join a clue and has only one way out, so that cell is land.",
            "这片陆地必须连到数字，且只有一条出路，所以那一格是陆地。",
            "この陸は数字につながる必要があり、出口は1つだけなので、そのマスは陸です。",
        )],
    },
    Entry {
        rule: Rule::SeaExit,
        title: Phrase::new("Sea's only exit", "海的唯一出路", "海の出口"),
        description: Phrase::new(
            "Sea with one way to the rest of the sea flows that way.",
            "一片海若只有一条路通向其余的海，就必须朝那里延伸。",
            "ほかの海への出口が1つしかない海は、そこへ伸びます。",
        ),
        sentences: &[Phrase::new(
            "This sea must join the rest and has only one way out, so that cell is sea.",
            "这片海必须与其余的海相连，且只有一条出路，所以那一格是海。",
            "この海はほかの海とつながる必要があり、出口は1つだけなので、そのマスは海です。",
        )],
    },
];
