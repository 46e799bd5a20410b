//! The words of tier 2.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

const LONE_ISLAND: Phrase = Phrase::new(
    "This island has only one route left to the others, so it must have a bridge.",
    "这座岛只剩一条路线通向其他岛，所以那里必须有桥。",
    "この島からほかの島への経路は1つだけなので、そこに橋がかかります。",
);

pub const ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::CutOff,
        title: Phrase::new("Cut off", "被隔绝", "分断"),
        description: Phrase::new(
            "Some islands can no longer be joined to the rest.",
            "有些岛再也无法与其余的岛相连。",
            "一部の島が、ほかの島とつながれなくなっています。",
        ),
        sentences: &[
            Phrase::new(
                "Every route out of these {0} islands is closed, so they are cut off from the rest.",
                "这 {0} 座岛通向外面的路线都断了，它们与其余的岛隔绝了。",
                "この {0} 個の島から外へ出る経路がなく、ほかの島から切り離されています。",
            ),
            Phrase::new(
                "This island has no route left, so it is cut off from the rest.",
                "这座岛已经没有路线可走，与其余的岛隔绝了。",
                "この島には経路が残っておらず、ほかの島から切り離されています。",
            ),
        ],
    },
    Entry {
        rule: Rule::LonelyOnes,
        title: Phrase::new("Lonely ones", "孤立的 1 和 1", "1 と 1"),
        description: Phrase::new(
            "Two 1s may not join each other, as they would be cut off from the other islands.",
            "两个 1 不能相连，否则会与其他岛隔绝。",
            "1 どうしをつなぐとほかの島から孤立するので、つなげません。",
        ),
        sentences: &[Phrase::new(
            "A bridge between these two 1s would cut them off from the other islands, so there is none.",
            "这两个 1 一旦相连就会与其他岛隔绝，所以它们之间没有桥。",
            "この 1 どうしをつなぐとほかの島から孤立するので、橋はかかりません。",
        )],
    },
    Entry {
        rule: Rule::LonelyTwos,
        title: Phrase::new("Lonely twos", "孤立的 2 和 2", "2 と 2"),
        description: Phrase::new(
            "Two 2s may not share a double bridge, as they would be cut off from the other islands.",
            "两个 2 之间不能架双桥，否则会与其他岛隔绝。",
            "2 どうしを2本でつなぐとほかの島から孤立するので、2本はかけられません。",
        ),
        sentences: &[Phrase::new(
            "A double bridge between these two 2s would cut them off from the other islands, so there is at most one.",
            "这两个 2 之间若架双桥就会与其他岛隔绝，所以最多一座。",
            "この 2 どうしを2本でつなぐとほかの島から孤立するので、多くても1本です。",
        )],
    },
    Entry {
        rule: Rule::ClosedGroup,
        title: Phrase::new("Closed group", "封闭的一组", "閉じたグループ"),
        description: Phrase::new(
            "A bridge may not use up the last needs of a group of islands while others are still outside it.",
            "只要还有岛在外面，就不能架桥把一组岛全部连满。",
            "外に島が残っているうちは、グループの島をすべて完成させる橋はかけられません。",
        ),
        sentences: &[
            Phrase::new(
                "A bridge here would finish a group of {0} islands and cut it off from the rest, so there is none.",
                "在这里架桥会让 {0} 座岛全部连满，与其余的岛隔绝，所以这里没有桥。",
                "ここに橋をかけると {0} 個の島だけで完結してしまうので、橋はかかりません。",
            ),
            Phrase::new(
                "Two bridges here would finish a group of {0} islands and cut it off from the rest, so there is at most one.",
                "在这里架双桥会让 {0} 座岛全部连满，与其余的岛隔绝，所以最多一座。",
                "ここに2本かけると {0} 個の島だけで完結してしまうので、多くても1本です。",
            ),
            Phrase::new(
                "A second bridge here would finish a group of {0} islands and cut it off from the rest, so this one stays single.",
                "在这里架第二座桥会让 {0} 座岛全部连满，与其余的岛隔绝，所以只有一座。",
                "ここに2本目をかけると {0} 個の島だけで完結してしまうので、1本のままです。",
            ),
        ],
    },
    Entry {
        rule: Rule::OnlyExit,
        title: Phrase::new("Only exit", "唯一的出口", "唯一の出口"),
        description: Phrase::new(
            "A group of joined islands with one route left to the others must use it.",
            "相连的一组岛若只剩一条路线通向其他岛，就必须在那里架桥。",
            "つながった島のグループから外へ出る経路が1つだけなら、そこに橋がかかります。",
        ),
        sentences: &[
            Phrase::new(
                "These {0} islands have only one route left to the others, so it must have a bridge.",
                "这 {0} 座岛只剩一条路线通向其他岛，所以那里必须有桥。",
                "この {0} 個の島から外へ出る経路は1つだけなので、そこに橋がかかります。",
            ),
            LONE_ISLAND,
        ],
    },
    Entry {
        rule: Rule::Bottleneck,
        title: Phrase::new("Bottleneck", "咽喉要道", "ただ1つの通り道"),
        description: Phrase::new(
            "A route that is the only way between two parts of the board must have a bridge.",
            "如果一条路线是盘面两部分之间唯一的通道，那里必须有桥。",
            "盤面の2つの部分を結ぶ経路が1つだけなら、そこに橋がかかります。",
        ),
        sentences: &[
            Phrase::new(
                "Every way from these {0} islands to the rest of the board uses this route, so it must have a bridge.",
                "从这 {0} 座岛到盘面其余部分都要经过这条路线，所以这里必须有桥。",
                "この {0} 個の島からほかの島へは必ずこの経路を通るので、橋がかかります。",
            ),
            LONE_ISLAND,
        ],
    },
];
