//! The words of tier 1.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

pub const ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::Crossing,
        title: Phrase::new("Crossed bridges", "桥交叉", "橋の交差"),
        description: Phrase::new("Two bridges may not cross.", "两座桥不能交叉。", "橋どうしは交差できません。"),
        sentences: &[Phrase::new("These two bridges cross.", "这两座桥交叉了。", "この2つの橋が交差しています。")],
    },
    Entry {
        rule: Rule::Overfull,
        title: Phrase::new("Too many bridges", "桥太多", "橋が多すぎる"),
        description: Phrase::new(
            "An island has more bridges than its number.",
            "岛上的桥比它的数字多。",
            "島の橋が数字より多くなっています。",
        ),
        sentences: &[Phrase::new(
            "This {0} has {1} bridges, which is too many.",
            "这个 {0} 连了 {1} 座桥，太多了。",
            "この {0} には橋が {1} 本あり、多すぎます。",
        )],
    },
    Entry {
        rule: Rule::Starved,
        title: Phrase::new("Not enough room", "桥不够", "橋が足りない"),
        description: Phrase::new(
            "An island needs more bridges than its neighbours can take.",
            "岛需要的桥比邻岛能接受的多。",
            "島に必要な橋を、隣の島が受けきれません。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} still needs {1} [bridge|bridges], but its neighbours can take only {2}.",
                "这个 {0} 还需要 {1} 座桥，但邻岛只能再接受 {2} 座。",
                "この {0} にはあと {1} 本必要ですが、隣の島は {2} 本しか受けられません。",
            ),
            Phrase::new(
                "This {0} still needs {1} [bridge|bridges], but no neighbour can take one.",
                "这个 {0} 还需要 {1} 座桥，但没有邻岛能接受。",
                "この {0} にはあと {1} 本必要ですが、受けられる島がありません。",
            ),
        ],
    },
    Entry {
        rule: Rule::IslandFull,
        title: Phrase::new("Full island", "岛已连满", "完成した島"),
        description: Phrase::new(
            "An island that has all its bridges takes no more.",
            "桥已连满的岛不能再架桥。",
            "橋がそろった島には、もう橋をかけられません。",
        ),
        sentences: &[Phrase::new(
            "This {0} already has [its bridge|all its bridges], so it takes no more.",
            "这个 {0} 的桥已经连满，不能再架桥了。",
            "この {0} は橋がそろったので、これ以上はかかりません。",
        )],
    },
    Entry {
        rule: Rule::NoCrossing,
        title: Phrase::new("No crossing", "不能交叉", "交差禁止"),
        description: Phrase::new(
            "A bridge closes every route that would cross it.",
            "一座桥会挡住所有与它交叉的路线。",
            "橋をかけると、それと交差する経路は使えなくなります。",
        ),
        sentences: &[Phrase::new(
            "Bridges may not cross, so this one closes {0} [route|routes].",
            "桥不能交叉，所以这座桥挡住了 {0} 条路线。",
            "橋は交差できないので、この橋で 経路が {0} 本ふさがります。",
        )],
    },
    Entry {
        rule: Rule::OnlyNeighbour,
        title: Phrase::new("Only neighbour", "唯一的邻岛", "相手は1つ"),
        description: Phrase::new(
            "An island with just one neighbour left to join sends all its remaining bridges there.",
            "如果一座岛只剩一个邻岛可连，它剩下的桥全都连向那里。",
            "つなげる相手が1つだけなら、残りの橋はすべてその島にかかります。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} can join only one neighbour, so its {1} [bridge goes|bridges go] there.",
                "这个 {0} 只有一个邻岛可连，所以它的 {1} 座桥连向那里。",
                "この {0} がつなげる相手は1つだけなので、そこに {1} 本かかります。",
            ),
            Phrase::new(
                "This {0} needs {1} more [bridge|bridges], and only one neighbour can take [it|them].",
                "这个 {0} 还需要 {1} 座桥，而只有一个邻岛能接受。",
                "この {0} にはあと {1} 本必要で、受けられる島は1つだけです。",
            ),
        ],
    },
    Entry {
        rule: Rule::JustEnough,
        title: Phrase::new("Just enough", "恰好够用", "ちょうどいっぱい"),
        description: Phrase::new(
            "When an island needs every bridge that its neighbours can take, as a 4 in a corner does, it gets them all.",
            "如果岛需要的桥恰好等于邻岛能接受的总数（如角上的 4），这些桥全都要架。",
            "角の 4 のように、必要な本数が隣の島の受けられる合計と同じなら、すべてかかります。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} has {2} [neighbour|neighbours] to join, with room for exactly {1} [bridge|bridges], so it takes all that room.",
                "这个 {0} 可连的 {2} 个邻岛恰好能接受 {1} 座桥，所以全都要架。",
                "この {0} がつなげる {2} つの島はちょうど {1} 本受けられるので、すべてかかります。",
            ),
            Phrase::new(
                "This {0} needs {1} more [bridge|bridges] and its neighbours have room for exactly {1}, so it takes all that room.",
                "这个 {0} 还需要 {1} 座桥，邻岛恰好还能接受 {1} 座，所以全都要架。",
                "この {0} にはあと {1} 本必要で、隣の島の空きもちょうど {1} 本なので、すべてかかります。",
            ),
        ],
    },
    Entry {
        rule: Rule::OneEach,
        title: Phrase::new("One each", "各架一座", "1本ずつ"),
        description: Phrase::new(
            "When an island needs all but one of the bridges that its neighbours can take, as a 3 in a corner does, each neighbour with room for two gets at least one.",
            "如果岛需要的桥只比邻岛能接受的总数少一座（如角上的 3），每个能接受两座的邻岛至少分到一座。",
            "角の 3 のように、必要な本数が隣の島の受けられる合計より1本だけ少ないなら、2本受けられる島には少なくとも1本かかります。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} needs {1} of the {2} bridges that its {3} [neighbour|neighbours] can take, so each gets at least one.",
                "这个 {0} 的 {3} 个邻岛共能接受 {2} 座桥，而它需要 {1} 座，所以每个邻岛至少一座。",
                "この {0} は、隣の {3} つの島が受けられる {2} 本のうち {1} 本を使うので、どの島にも少なくとも1本かかります。",
            ),
            Phrase::new(
                "This {0} needs {1} more of the {2} bridges that {3} [neighbour|neighbours] can still take, so each gets at least one.",
                "这个 {0} 还需要 {1} 座桥，而 {3} 个邻岛共能再接受 {2} 座，所以每个至少一座。",
                "この {0} にはあと {1} 本必要で、{3} つの島の空きは合計 {2} 本なので、どの島にも少なくとも1本かかります。",
            ),
        ],
    },
    Entry {
        rule: Rule::Leftover,
        title: Phrase::new("Leftover", "余数", "残りの行き先"),
        description: Phrase::new(
            "Whatever an island's other neighbours cannot take must go to the last one.",
            "其他邻岛接受不了的桥，只能连向剩下的那个邻岛。",
            "ほかの島が受けきれない分の橋は、残る1つの島にかかります。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} still needs {1} [bridge|bridges] and its other neighbours can take only {2}, so at least {3} [goes|go] here.",
                "这个 {0} 还需要 {1} 座桥，其他邻岛只能接受 {2} 座，所以这里至少再架 {3} 座。",
                "この {0} にはあと {1} 本必要で、ほかの島は {2} 本しか受けられないので、ここに少なくとも {3} 本かかります。",
            ),
            Phrase::new(
                "This {0} still needs {1} bridges, and without any one of these routes there is room for only {2}, so each gets at least {3}.",
                "这个 {0} 还需要 {1} 座桥，这几条路线少了任何一条就只能架 {2} 座，所以每条至少再架 {3} 座。",
                "この {0} にはあと {1} 本必要で、これらの経路のどれが欠けても {2} 本しかかからないので、それぞれに少なくとも {3} 本かかります。",
            ),
        ],
    },
    Entry {
        rule: Rule::SmallNeighbour,
        title: Phrase::new("Small neighbour", "只差一座", "あと1本の島"),
        description: Phrase::new(
            "An island that needs only one more bridge cannot take a new double.",
            "只差一座桥的岛不能再架双桥。",
            "あと1本で完成する島に、新しく2本の橋はかけられません。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} already has {1} [bridge|bridges] and needs just one more, so it cannot take a new double.",
                "这个 {0} 已有 {1} 座桥，只差一座，所以不能再架双桥。",
                "この {0} には橋が {1} 本あり、残りは1本なので、新しく2本はかけられません。",
            ),
            Phrase::new(
                "A 1 takes a single bridge, so none of its routes can hold two.",
                "数字 1 只连一座桥，所以它的每条路线都不能架双桥。",
                "1 の島の橋は1本だけなので、どの経路にも2本はかかりません。",
            ),
        ],
    },
];
