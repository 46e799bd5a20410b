//! The words of tier 2.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

pub const ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::CornerChoice,
        title: Phrase::new("Corner choice", "拐角二选一", "角の二択"),
        description: Phrase::new(
            "If an island's last cell is one of two, a cell beside both is sea.",
            "若岛的最后一格只有两种选择，同时与这两格相邻的格子是海。",
            "島の最後の1マスの候補が2つなら、その両方に接するマスは海です。",
        ),
        sentences: &[Phrase::new(
            "This {0} ends in one of two cells, and the corner beside both is sea either way.",
            "这个 {0} 的最后一格是两格之一，无论哪一格，与两者相邻的拐角都是海。",
            "この {0} の最後のマスは2つのどちらかで、どちらの場合も両方に接する角は海です。",
        )],
    },
    Entry {
        rule: Rule::TooBig,
        title: Phrase::new("Too big", "会超出大小", "大きくなりすぎる"),
        description: Phrase::new(
            "A cell is sea if it would join an island to more land than its clue allows.",
            "若某格会让岛连上过多的陆地，它就是海。",
            "島に陸がつながって数字を超えてしまうマスは海です。",
        ),
        sentences: &[Phrase::new(
            "Land here would give this {0} an island of {1} cells, so it is sea.",
            "这里若是陆地，这个 {0} 的岛就会有 {1} 格，所以是海。",
            "ここが陸だとこの {0} の島が {1} マスになってしまうので、海です。",
        )],
    },
    Entry {
        rule: Rule::OutOfReach,
        title: Phrase::new("Out of reach", "无岛可及", "届かないマス"),
        description: Phrase::new(
            "A cell that no island can reach is sea.",
            "任何岛都延伸不到的格子是海。",
            "どの島も届かないマスは海です。",
        ),
        sentences: &[
            Phrase::new(
                "No island can reach this cell, so it is sea.",
                "没有岛能延伸到这一格，所以它是海。",
                "どの島もこのマスに届かないので、海です。",
            ),
            Phrase::new(
                "No island can reach these {0} cells, so they are sea.",
                "没有岛能延伸到这 {0} 格，所以它们都是海。",
                "どの島もこの {0} マスに届かないので、すべて海です。",
            ),
        ],
    },
    Entry {
        rule: Rule::ExactFit,
        title: Phrase::new("Exact fit", "恰好填满", "ぴったりの広さ"),
        description: Phrase::new(
            "An island with just enough room takes all of it.",
            "空间恰好够用的岛会占满全部空间。",
            "ちょうどの広さしかない島は、そのすべてを使います。",
        ),
        sentences: &[Phrase::new(
            "This {0} has room for exactly {1} cells, so it takes them all.",
            "这个 {0} 恰好只有 {1} 格的空间，所以全部是陆地。",
            "この {0} にはちょうど {1} マスの広さしかないので、すべて陸です。",
        )],
    },
    Entry {
        rule: Rule::SeaBottleneck,
        title: Phrase::new("Sea bottleneck", "海的咽喉", "海の通り道"),
        description: Phrase::new(
            "A cell on every route between two parts of the sea is sea.",
            "两片海之间每条通路都经过的格子是海。",
            "2つの海を結ぶどの道も通るマスは海です。",
        ),
        sentences: &[Phrase::new(
            "These two parts of the sea can meet only through this cell, so it is sea.",
            "这两片海只能经由这一格相连，所以它是海。",
            "この2つの海はこのマスを通らないとつながらないので、海です。",
        )],
    },
    Entry {
        rule: Rule::DryPocket,
        title: Phrase::new("Dry pocket", "海到不了的角落", "海が届かない場所"),
        description: Phrase::new(
            "A cell that the sea cannot get to is land.",
            "海无法到达的格子是陆地。",
            "海がたどり着けないマスは陸です。",
        ),
        sentences: &[
            Phrase::new(
                "Land shuts the sea out of this cell, so it is land too.",
                "陆地挡住了通往这一格的海，所以它也是陆地。",
                "陸にさえぎられて海がこのマスに届かないので、ここも陸です。",
            ),
            Phrase::new(
                "Land shuts the sea out of these {0} cells, so they are land too.",
                "陆地挡住了通往这 {0} 格的海，所以它们也是陆地。",
                "陸にさえぎられて海がこの {0} マスに届かないので、ここも陸です。",
            ),
        ],
    },
    Entry {
        rule: Rule::IslandBottleneck,
        title: Phrase::new("Island bottleneck", "岛的必经之格", "島の通り道"),
        description: Phrase::new(
            "A cell without which an island has too little room is land.",
            "若少了某格岛的空间就不够，那一格就是陆地。",
            "そのマスがないと島の広さが足りなくなるなら、そこは陸です。",
        ),
        sentences: &[Phrase::new(
            "Without this cell the {0} has room for only {1} [cell|cells], so it is land.",
            "少了这一格，这个 {0} 就只有 {1} 格的空间，所以它是陆地。",
            "このマスがないと {0} には {1} マス分の広さしかないので、陸です。",
        )],
    },
    Entry {
        rule: Rule::StrayBottleneck,
        title: Phrase::new("Stray land's bottleneck", "无主陆地的必经之格", "はぐれた陸の通り道"),
        description: Phrase::new(
            "A cell on every route from some land to a clue is land.",
            "陆地通往数字的每条路都经过的格子是陆地。",
            "陸から数字へのどの道も通るマスは陸です。",
        ),
        sentences: &[Phrase::new(
            "Every route from this land to an island that can take it passes one cell, so that cell is land.",
            "这片陆地通往可容纳它的岛的每条路都经过同一格，所以那一格是陆地。",
            "この陸を取り込める島へのどの道も同じマスを通るので、そのマスは陸です。",
        )],
    },
    Entry {
        rule: Rule::SeaMustGrow,
        title: Phrase::new("Sea must grow", "海必须延伸", "海は足りない"),
        description: Phrase::new(
            "A sea that is still too small and has one way out flows that way.",
            "海的格数还不够且只有一条出路时，就必须朝那里延伸。",
            "海のマス数がまだ足りず、出口が1つなら、そこへ伸びます。",
        ),
        sentences: &[Phrase::new(
            "The clues leave {0} cells for the sea and it has only {1}, so its one way out is sea.",
            "按数字计算海应有 {0} 格，现在只有 {1} 格，所以它唯一的出路是海。",
            "数字から海は {0} マスですが、まだ {1} マスなので、ただ1つの出口は海です。",
        )],
    },
];
