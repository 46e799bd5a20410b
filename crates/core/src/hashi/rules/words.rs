//! The words of the rules. A link is a "route" to a player.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

const LONE_ISLAND: Phrase = Phrase::new(
    "This island has only one route left to the others, so it must have a bridge.",
    "这座岛只剩一条路线通向其他岛，所以那里必须有桥。",
    "この島からほかの島への経路は1つだけなので、そこに橋がかかります。",
);

pub(crate) static ENTRIES: &[Entry] = &[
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
    Entry {
        rule: Rule::OddTotal,
        title: Phrase::new("Odd total", "总和为奇数", "合計が奇数"),
        description: Phrase::new(
            "Every bridge has two ends, so the bridges among a set of islands add an even number to their clues.",
            "每座桥有两端，所以一组岛内部的桥在数字总和中总是占偶数。",
            "橋には両端があるので、島どうしを結ぶ橋は数字の合計のうち必ず偶数分を占めます。",
        ),
        sentences: &[
            Phrase::new(
                "The clues add up to {0}, but every bridge counts at both its ends, so the total must be even.",
                "所有数字之和是 {0}，但每座桥在两端各算一次，总和必须是偶数。",
                "数字の合計は {0} ですが、橋は両端で数えるので、合計は偶数でなければなりません。",
            ),
            Phrase::new(
                "These clues add up to {0}, with {1} [bridge|bridges] leading out, which leaves an odd number for bridges that each count twice.",
                "这些数字之和是 {0}，通向外面的桥有 {1} 座，剩下的是奇数，而内部的桥每座都算两次。",
                "これらの数字の合計 {0} から外へ出る橋 {1} 本を引くと奇数ですが、内側の橋は2回ずつ数えるので合いません。",
            ),
        ],
    },
    Entry {
        rule: Rule::TooFew,
        title: Phrase::new("Too few bridges", "桥的总数不够", "橋の総数が足りない"),
        description: Phrase::new(
            "The clues allow too few bridges to join all the islands.",
            "数字允许的桥太少，连不起所有的岛。",
            "数字から決まる橋の総数では、すべての島をつなげません。",
        ),
        sentences: &[Phrase::new(
            "The clues allow only {0} [bridge|bridges], but joining {1} islands takes at least {2}.",
            "这些数字只允许 {0} 座桥，而连接 {1} 座岛至少需要 {2} 座。",
            "数字から橋は全部で {0} 本ですが、{1} 個の島をつなぐには少なくとも {2} 本必要です。",
        )],
    },
    Entry {
        rule: Rule::Unbalanced,
        title: Phrase::new("Unbalanced sides", "两边不相等", "合計の不一致"),
        description: Phrase::new(
            "If every route joins one set of islands to another, the clues of the two sets must have the same total.",
            "如果每条路线都连接两组岛中的各一座，两组的数字之和必须相等。",
            "どの経路も2組の島の間を結ぶなら、2組の数字の合計は等しくなければなりません。",
        ),
        sentences: &[Phrase::new(
            "Every route joins a highlighted island to one of the others, so their totals must match, but they are {0} and {1}.",
            "每条路线都连接一座高亮的岛和一座其他的岛，两边的总和必须相等，却分别是 {0} 和 {1}。",
            "どの経路も強調した島とそれ以外の島を結ぶので合計は等しいはずですが、{0} と {1} です。",
        )],
    },
    Entry {
        rule: Rule::NoPlacement,
        title: Phrase::new("No way to finish", "无法连满", "かけ方がない"),
        description: Phrase::new(
            "Every way to give an island, or a pair of islands, its bridges breaks a rule.",
            "给一座岛或一对岛架桥的每一种方式都违反规则。",
            "1つの島、または2つの島の橋のかけ方が、どれもルールに反します。",
        ),
        sentences: &[
            Phrase::new(
                "However this {0} gets its bridges, a group of islands is cut off.",
                "无论这个 {0} 怎样架桥，都会有一组岛被隔绝。",
                "この {0} にどう橋をかけても、孤立するグループができます。",
            ),
            Phrase::new(
                "There is no way to finish both this {0} and this {1} without breaking a rule.",
                "没有办法在不违反规则的前提下同时连满这个 {0} 和这个 {1}。",
                "この {0} と {1} を、ルールを守って両方完成させる方法はありません。",
            ),
        ],
    },
    Entry {
        rule: Rule::IslandPlacements,
        title: Phrase::new("All placements", "列举架法", "かけ方の列挙"),
        description: Phrase::new(
            "List every way to finish one island, and strike out those that cut off a group. What the rest agree on is true.",
            "列出连满一座岛的所有方式，划掉会隔绝一组岛的。其余方式一致的结论必定成立。",
            "1つの島の橋のかけ方をすべて挙げ、孤立するグループができるものを除きます。残りに共通することは確定です。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} can be finished in {2} ways, but {3} would cut off a group, and the other {4} agree on this.",
                "连满这个 {0} 有 {2} 种方式，其中 {3} 种会隔绝一组岛，其余 {4} 种都得出这个结论。",
                "この {0} のかけ方 {2} 通りのうち {3} 通りは孤立するグループを作り、残る {4} 通りではどれもこうなります。",
            ),
            Phrase::new(
                "Of the {2} ways to finish this {0}, only this one does not cut off a group.",
                "连满这个 {0} 有 {2} 种方式，只有这一种不会隔绝一组岛。",
                "この {0} のかけ方 {2} 通りのうち、孤立するグループを作らないのはこれだけです。",
            ),
            Phrase::new(
                "This {0} can be finished in {2} [way|ways], and this always holds.",
                "连满这个 {0} 有 {2} 种方式，每一种都得出这个结论。",
                "この {0} のかけ方は {2} 通りで、どの場合もこうなります。",
            ),
        ],
    },
    Entry {
        rule: Rule::BlockingBridge,
        title: Phrase::new("Blocking bridge", "挡路的桥", "道をふさぐ橋"),
        description: Phrase::new(
            "A bridge may not cross every way out of a group, or a route that an island cannot do without.",
            "桥不能挡住一组岛的所有出口，也不能挡住某座岛必需的路线。",
            "グループの出口をすべてふさぐ橋や、島に欠かせない経路をふさぐ橋はかけられません。",
        ),
        sentences: &[
            Phrase::new(
                "A bridge here would cross every way out of this group of {0} islands, so there is none.",
                "在这里架桥会挡住这 {0} 座岛的所有出口，所以这里没有桥。",
                "ここに橋をかけると、この {0} 個の島の出口がすべてふさがるので、橋はかかりません。",
            ),
            Phrase::new(
                "A bridge here would cross this island's only route, so there is none.",
                "在这里架桥会挡住这座岛唯一的路线，所以这里没有桥。",
                "ここに橋をかけると、この島の唯一の経路がふさがるので、橋はかかりません。",
            ),
            Phrase::new(
                "This {0} still needs {1} [bridge|bridges], and a bridge here would leave it room for only {2}, so there is none.",
                "这个 {0} 还需要 {1} 座桥，在这里架桥后它只能再架 {2} 座，所以这里没有桥。",
                "この {0} にはあと {1} 本必要ですが、ここに橋をかけると {2} 本しかかけられないので、橋はかかりません。",
            ),
        ],
    },
    Entry {
        rule: Rule::PairPlacements,
        title: Phrase::new("Two islands at once", "两岛同看", "2つの島の組み合わせ"),
        description: Phrase::new(
            "List every way to finish two nearby islands together, and strike out those that cross, overfill an island or cut off a group. What the rest agree on is true.",
            "列出同时连满两座相近的岛的所有方式，划掉交叉、超出数字或隔绝一组岛的。其余方式一致的结论必定成立。",
            "近くの2つの島のかけ方を組み合わせ、交差・本数の超過・孤立が起きるものを除きます。残りに共通することは確定です。",
        ),
        sentences: &[
            Phrase::new(
                "This {0} and this {1} can be finished together in {2} ways, but {3} [breaks|break] a rule, and the other {4} agree on this.",
                "同时连满这个 {0} 和这个 {1} 有 {2} 种方式，其中 {3} 种违反规则，其余 {4} 种都得出这个结论。",
                "この {0} と {1} のかけ方 {2} 通りのうち {3} 通りはルールに反し、残る {4} 通りではどれもこうなります。",
            ),
            Phrase::new(
                "Of the {2} ways to finish this {0} and this {1} together, only this one breaks no rule.",
                "同时连满这个 {0} 和这个 {1} 有 {2} 种方式，只有这一种不违反规则。",
                "この {0} と {1} のかけ方 {2} 通りのうち、ルールに反しないのはこれだけです。",
            ),
            Phrase::new(
                "This {0} and this {1} can be finished together in {2} [way|ways], and this always holds.",
                "同时连满这个 {0} 和这个 {1} 有 {2} 种方式，每一种都得出这个结论。",
                "この {0} と {1} のかけ方は {2} 通りで、どの場合もこうなります。",
            ),
        ],
    },
    Entry {
        rule: Rule::Parity,
        title: Phrase::new("Odd or even", "奇偶", "偶奇"),
        description: Phrase::new(
            "Bridges inside a set of islands count twice in its total. If just one undecided route leads out, the total tells whether that route's count is odd or even.",
            "一组岛内部的桥在总和中各算两次。若只有一条未定的路线通向外面，由总和就能知道那里的桥数是奇是偶。",
            "島の集まりの内側の橋は、合計で2回ずつ数えられます。外へ出る未確定の経路が1つだけなら、その本数の偶奇が合計から決まります。",
        ),
        sentences: &[
            Phrase::new(
                "These clues add up to {0}, inner bridges count twice and {1} [bridge leaves|bridges leave] by other routes, so this route holds an even number.",
                "这些数字之和是 {0}，内部的桥各算两次，另有 {1} 座桥通向外面，所以这条路线的桥数是偶数。",
                "これらの数字の合計は {0} で、内側の橋は2回ずつ数え、ほかに {1} 本が外へ出るので、この経路の本数は偶数です。",
            ),
            Phrase::new(
                "These clues add up to {0}, inner bridges count twice and {1} [bridge leaves|bridges leave] by other routes, so this route holds exactly one.",
                "这些数字之和是 {0}，内部的桥各算两次，另有 {1} 座桥通向外面，所以这条路线恰好有一座桥。",
                "これらの数字の合計は {0} で、内側の橋は2回ずつ数え、ほかに {1} 本が外へ出るので、この経路はちょうど1本です。",
            ),
            Phrase::new(
                "These clues add up to {0} and inner bridges count twice, so the only route out holds an even number.",
                "这些数字之和是 {0}，内部的桥各算两次，所以唯一通向外面的路线上桥数是偶数。",
                "これらの数字の合計は {0} で、内側の橋は2回ずつ数えるので、外へ出る唯一の経路の本数は偶数です。",
            ),
            Phrase::new(
                "These clues add up to {0} and inner bridges count twice, so the only route out holds exactly one.",
                "这些数字之和是 {0}，内部的桥各算两次，所以唯一通向外面的路线上恰好有一座桥。",
                "これらの数字の合計は {0} で、内側の橋は2回ずつ数えるので、外へ出る唯一の経路はちょうど1本です。",
            ),
        ],
    },
];
