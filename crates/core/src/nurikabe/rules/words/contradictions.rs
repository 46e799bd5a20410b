//! The words of Nurikabe's contradictions.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

pub const ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::Pool,
        title: Phrase::new("Pool", "2×2 的海", "2×2 の海"),
        description: Phrase::new(
            "The sea may not cover a 2×2 block.",
            "海不能占满 2×2 的方块。",
            "海が 2×2 のかたまりになってはいけません。",
        ),
        sentences: &[Phrase::new(
            "These four cells of sea make a 2×2 pool, which is not allowed.",
            "这四格海组成了 2×2 的方块，这是不允许的。",
            "この4マスの海は 2×2 のかたまりになり、ルールに反します。",
        )],
    },
    Entry {
        rule: Rule::JoinedClues,
        title: Phrase::new("Joined clues", "数字相连", "数字がつながる"),
        description: Phrase::new(
            "An island holds just one clue.",
            "一座岛只能有一个数字。",
            "1つの島に入る数字は1つだけです。",
        ),
        sentences: &[Phrase::new(
            "This land joins two clues, but an island holds just one.",
            "这片陆地连接了两个数字，但一座岛只能有一个。",
            "この陸は2つの数字をつないでいますが、1つの島に数字は1つだけです。",
        )],
    },
    Entry {
        rule: Rule::Oversized,
        title: Phrase::new("Oversized island", "岛太大", "大きすぎる島"),
        description: Phrase::new(
            "An island may not have more cells than its clue.",
            "岛的格数不能超过它的数字。",
            "島のマス数は数字を超えられません。",
        ),
        sentences: &[Phrase::new(
            "This island has {1} cells, but its clue is {0}.",
            "这座岛有 {1} 格，但它的数字是 {0}。",
            "この島は {1} マスありますが、数字は {0} です。",
        )],
    },
    Entry {
        rule: Rule::WalledIn,
        title: Phrase::new("Walled in", "被海封住", "閉じ込められた陸"),
        description: Phrase::new(
            "Land that still has to grow needs a way out.",
            "还需延伸的陆地必须有出路。",
            "まだ伸びる必要のある陸には、出口が必要です。",
        ),
        sentences: &[
            Phrase::new(
                "This land is walled in with no clue of its own.",
                "这片陆地被封住了，却没有数字。",
                "この陸は数字のないまま閉じ込められています。",
            ),
            Phrase::new(
                "This {0} is walled in with only {1} [cell|cells].",
                "这个 {0} 只有 {1} 格就被封住了。",
                "この {0} は {1} マスのまま閉じ込められています。",
            ),
        ],
    },
    Entry {
        rule: Rule::SplitSea,
        title: Phrase::new("Split sea", "海被隔断", "海の分断"),
        description: Phrase::new(
            "All the sea must be connected.",
            "所有的海必须连成一片。",
            "海はすべてひとつながりでなければなりません。",
        ),
        sentences: &[Phrase::new(
            "Land cuts this part of the sea off from the rest.",
            "陆地把这部分海与其余的海隔开了。",
            "この部分の海は、陸によってほかの海から切り離されています。",
        )],
    },
    Entry {
        rule: Rule::LostStray,
        title: Phrase::new("Lost land", "无主的陆地", "行き場のない陸"),
        description: Phrase::new(
            "All land must belong to an island with a clue.",
            "每块陆地都必须属于某座有数字的岛。",
            "陸は必ず、数字のある島の一部になります。",
        ),
        sentences: &[Phrase::new(
            "No island can reach this land, so it would have no clue.",
            "没有岛能延伸到这片陆地，它将没有数字。",
            "どの島もこの陸に届かないので、数字のない島になってしまいます。",
        )],
    },
    Entry {
        rule: Rule::NoRoom,
        title: Phrase::new("No room", "空间不足", "広さが足りない"),
        description: Phrase::new(
            "An island needs room for all its cells.",
            "岛需要能容纳全部格子的空间。",
            "島には、すべてのマスが入る広さが必要です。",
        ),
        sentences: &[Phrase::new(
            "This {0} has room for only {1} [cell|cells].",
            "这个 {0} 只有 {1} 格的空间。",
            "この {0} には {1} マス分の広さしかありません。",
        )],
    },
    Entry {
        rule: Rule::WrongTotal,
        title: Phrase::new("Wrong total", "总数不符", "合計が合わない"),
        description: Phrase::new(
            "The clues add up to all the land, and the rest is sea.",
            "数字之和就是陆地的总格数，其余都是海。",
            "数字の合計が陸のマス数で、残りはすべて海です。",
        ),
        sentences: &[
            Phrase::new(
                "The clues add up to {0}, but the board has only {1} [cell|cells].",
                "数字之和是 {0}，但盘面只有 {1} 格。",
                "数字の合計は {0} ですが、盤面は {1} マスしかありません。",
            ),
            Phrase::new(
                "The clues add up to {0}, but {1} [cell is|cells are] land.",
                "数字之和是 {0}，但陆地已有 {1} 格。",
                "数字の合計は {0} ですが、陸がすでに {1} マスあります。",
            ),
            Phrase::new(
                "The clues leave {0} [cell|cells] for the sea, but it has {1}.",
                "按数字计算海应有 {0} 格，但已有 {1} 格。",
                "数字から海は {0} マスのはずですが、すでに {1} マスあります。",
            ),
            Phrase::new(
                "A clue touches at most four 2×2 blocks and each further cell two more, so land reaches at most {0} of the {1}, and a pool is certain.",
                "数字最多碰到 4 个 2×2 方块，岛每多一格最多再碰到 2 个，所以 {1} 个方块中陆地最多碰到 {0} 个，必然出现全是海的方块。",
                "数字が触れる 2×2 は4つまでで、島が1マス伸びるごとに2つまでしか増えません。陸は {1} 個のうち {0} 個までしか届かず、必ず 2×2 の海ができます。",
            ),
        ],
    },
    Entry {
        rule: Rule::NoShape,
        title: Phrase::new("No shape", "无法成形", "形が作れない"),
        description: Phrase::new(
            "An island must have some way to reach exactly its size.",
            "岛必须有办法恰好达到它的大小。",
            "島は、ちょうど数字どおりの大きさになれなければなりません。",
        ),
        sentences: &[Phrase::new(
            "This island cannot be finished with exactly {0} cells.",
            "这座岛无法恰好凑成 {0} 格。",
            "この島をちょうど {0} マスにする方法がありません。",
        )],
    },
    Entry {
        rule: Rule::NoGoodShape,
        title: Phrase::new("No good shape", "没有可行的形状", "使える形がない"),
        description: Phrase::new(
            "An island must have a shape that breaks no rule.",
            "岛必须有一种不违反规则的形状。",
            "島には、ルールに反しない形が少なくとも1つ必要です。",
        ),
        sentences: &[Phrase::new(
            "Every shape of this {0} makes a pool, splits the sea or leaves land with no clue.",
            "这个 {0} 的每种形状都会造成 2×2 的海、隔断海或留下无主的陆地。",
            "この {0} はどの形にしても、2×2 の海、海の分断、数字のない陸のどれかができてしまいます。",
        )],
    },
    Entry {
        rule: Rule::NoRoomForBoth,
        title: Phrase::new("No room for both", "两岛难容", "両立しない島"),
        description: Phrase::new(
            "Two islands must both fit without touching.",
            "两座岛必须都放得下且互不相邻。",
            "2つの島は、接することなく両方とも収まらなければなりません。",
        ),
        sentences: &[Phrase::new(
            "However this {0} and this {1} are finished, they touch.",
            "这个 {0} 和这个 {1} 无论怎样完成都会相邻。",
            "この {0} とこの {1} は、どう完成させても接してしまいます。",
        )],
    },
];
