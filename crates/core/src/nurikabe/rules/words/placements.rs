//! The words of tier 3.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

pub const ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::OnlyOwner,
        title: Phrase::new("Only owner", "唯一的归属", "持ち主は1つ"),
        description: Phrase::new(
            "Land that only one island can reach is part of it, and must not touch another.",
            "只有一座岛能到达的陆地属于那座岛，不能与别的岛相连。",
            "1つの島しか届かない陸はその島の一部なので、ほかの島とは接しません。",
        ),
        sentences: &[Phrase::new(
            "Only one island can reach this land, so the cell between it and another island is sea.",
            "只有一座岛能到达这片陆地，所以它与另一座岛之间的格子是海。",
            "この陸に届く島は1つだけなので、別の島との間のマスは海です。",
        )],
    },
    Entry {
        rule: Rule::PoolRescue,
        title: Phrase::new("Pool rescue", "化解 2×2", "2×2 を防ぐ道"),
        description: Phrase::new(
            "Every 2×2 block needs some land, so a cell on every route into it is land.",
            "每个 2×2 方块都需要陆地，所以进入它的每条路都经过的格子是陆地。",
            "どの 2×2 にも陸が必要なので、そこへのどの道も通るマスは陸です。",
        ),
        sentences: &[
            Phrase::new(
                "This 2×2 block needs some land and only one of its cells can be reached, so that cell is land.",
                "这个 2×2 方块需要陆地，而其中只有一格能被岛到达，所以那一格是陆地。",
                "この 2×2 には陸が必要で、島が届くのは1マスだけなので、そのマスは陸です。",
            ),
            Phrase::new(
                "This 2×2 block needs some land and every route into it passes one cell, so that cell is land.",
                "这个 2×2 方块需要陆地，而进入它的每条路都经过同一格，所以那一格是陆地。",
                "この 2×2 には陸が必要で、そこへのどの道も同じマスを通るので、そのマスは陸です。",
            ),
        ],
    },
    Entry {
        rule: Rule::CommonCells,
        title: Phrase::new("Common cells", "共有的格子", "共通のマス"),
        description: Phrase::new(
            "A cell in every shape of an island is land.",
            "岛的每种形状都包含的格子是陆地。",
            "島のどの形にも含まれるマスは陸です。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} has {1} possible shapes, and all of them put land here.",
                "这个 {0} 有 {1} 种可能的形状，每一种在这里都是陆地。",
                "この {0} の形は {1} 通りあり、どの形でもここは陸です。",
            ),
            Phrase::new(
                "This {0} has only one possible shape, so it takes that shape.",
                "这个 {0} 只有一种可能的形状，所以就是这个形状。",
                "この {0} の形は1通りしかないので、その形に決まります。",
            ),
        ],
    },
    Entry {
        rule: Rule::CommonBorder,
        title: Phrase::new("Common border", "共有的边界", "共通のふち"),
        description: Phrase::new(
            "A cell beside every shape of an island is sea.",
            "与岛的每种形状都相邻的格子是海。",
            "島のどの形にも接するマスは海です。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} has {1} possible shapes, and all of them need sea here.",
                "这个 {0} 有 {1} 种可能的形状，每一种都要求这里是海。",
                "この {0} の形は {1} 通りあり、どの形でもここは海です。",
            ),
            Phrase::new(
                "This {0} has only one possible shape, and it needs sea here.",
                "这个 {0} 只有一种可能的形状，它要求这里是海。",
                "この {0} の形は1通りしかなく、その形ではここは海です。",
            ),
        ],
    },
    Entry {
        rule: Rule::NoShapeCovers,
        title: Phrase::new("No shape covers it", "没有形状能覆盖", "どの形にも入らない"),
        description: Phrase::new(
            "A cell in no shape of any island is sea.",
            "不属于任何岛的任何形状的格子是海。",
            "どの島のどの形にも含まれないマスは海です。",
        ),
        sentences: &[
            Phrase::new(
                "Only this {0} is near enough, and no shape of it covers this cell, so it is sea.",
                "只有这个 {0} 离得够近，但它没有一种形状包含这一格，所以是海。",
                "届きそうなのはこの {0} だけですが、どの形もこのマスを含まないので、海です。",
            ),
            Phrase::new(
                "These islands are near enough, but none has a shape that covers this cell, so it is sea.",
                "这些岛离得够近，但都没有包含这一格的形状，所以是海。",
                "これらの島は届きそうですが、どの形もこのマスを含まないので、海です。",
            ),
        ],
    },
    Entry {
        rule: Rule::BadShapes,
        title: Phrase::new("Bad shapes", "排除不可行的形状", "だめな形を消す"),
        description: Phrase::new(
            "Strike the shapes of an island that make a pool, split the sea or leave land with no clue. What the rest agree on is true.",
            "排除会造成 2×2 的海、隔断海或留下无主陆地的形状，其余形状一致的结论必定成立。",
            "2×2 の海、海の分断、数字のない陸ができる形を消します。残りの形に共通することは確定です。",
        ),
        sentences: &[
            Phrase::new(
                "Of the {1} shapes of this {0}, {2} would break a rule, and whatever is left puts land here.",
                "这个 {0} 的 {1} 种形状中有 {2} 种违反规则，其余的在这里都是陆地。",
                "この {0} の {1} 通りの形のうち {2} 通りはルールに反し、残りではここは陸です。",
            ),
            Phrase::new(
                "Of the {1} shapes of this {0}, {2} would break a rule, and whatever is left needs sea here.",
                "这个 {0} 的 {1} 种形状中有 {2} 种违反规则，其余的都要求这里是海。",
                "この {0} の {1} 通りの形のうち {2} 通りはルールに反し、残りではここは海です。",
            ),
            Phrase::new(
                "Only this {0} can get here, and {2} of its {1} shapes would break a rule while the rest stay away, so this is sea.",
                "只有这个 {0} 能到这里，而它的 {1} 种形状中有 {2} 种违反规则，其余的都不经过这里，所以是海。",
                "ここに届くのはこの {0} だけですが、{1} 通りの形のうち {2} 通りはルールに反し、残りはここを通らないので、海です。",
            ),
        ],
    },
    Entry {
        rule: Rule::IslandPair,
        title: Phrase::new("Island pair", "两岛相争", "2つの島"),
        description: Phrase::new(
            "Strike the shapes of an island that leave no room for a neighbour. What the rest agree on is true.",
            "排除使邻岛无处可放的形状，其余形状一致的结论必定成立。",
            "となりの島が入らなくなる形を消します。残りの形に共通することは確定です。",
        ),
        sentences: &[
            Phrase::new(
                "Every shape of this {0} that leaves room for the {1} nearby puts land here.",
                "这个 {0} 给旁边的 {1} 留出空间的每种形状，在这里都是陆地。",
                "この {0} が近くの {1} に場所を残せる形では、どれもここが陸になります。",
            ),
            Phrase::new(
                "Every shape of this {0} that leaves room for the {1} nearby needs sea here.",
                "这个 {0} 给旁边的 {1} 留出空间的每种形状，都要求这里是海。",
                "この {0} が近くの {1} に場所を残せる形では、どれもここが海になります。",
            ),
            Phrase::new(
                "Only this {0} can get here, and then it leaves no room for the {1} nearby, so this is sea.",
                "只有这个 {0} 能到这里，但那样旁边的 {1} 就放不下了，所以是海。",
                "ここに届くのはこの {0} だけですが、そうすると近くの {1} が入らないので、海です。",
            ),
        ],
    },
    Entry {
        rule: Rule::SeaCount,
        title: Phrase::new("Sea count", "数海的格数", "海を数える"),
        description: Phrase::new(
            "The clues add up to all the land, which gives the size of the sea.",
            "数字之和就是陆地的总格数，由此可知海的大小。",
            "数字の合計が陸のマス数なので、海の大きさもわかります。",
        ),
        sentences: &[
            Phrase::new(
                "The sea has the {0} [cell|cells] that the clues leave for it, so the rest is land.",
                "海已有应有的 {0} 格，所以其余都是陆地。",
                "海は必要な {0} マスがそろったので、残りは陸です。",
            ),
            Phrase::new(
                "The land has the {0} [cell|cells] that the clues add up to, so the rest is sea.",
                "陆地已达到数字之和 {0} 格，所以其余都是海。",
                "陸は数字の合計の {0} マスがそろったので、残りは海です。",
            ),
            Phrase::new(
                "The sea needs {0} connected cells and this region has only {1}, so it is land.",
                "海需要 {0} 个相连的格子，而这片区域只有 {1} 格，所以是陆地。",
                "海はひとつながりで {0} マス必要ですが、この区画は {1} マスしかないので、陸です。",
            ),
            Phrase::new(
                "The clues add up to the whole board, so it is all land.",
                "数字之和等于整个盘面，所以全部是陆地。",
                "数字の合計が盤面全体と同じなので、すべて陸です。",
            ),
        ],
    },
];
