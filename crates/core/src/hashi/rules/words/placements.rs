//! The words of tier 3.

use crate::Phrase;
use crate::explain::Rule;
use crate::explain::game::Entry;

pub const ENTRIES: &[Entry] = &[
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
