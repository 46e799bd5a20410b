//! The words of the rules that serve both games.

use super::game::Entry;
use super::{Outcome, Rule};
use crate::Phrase;

const CLASH: Phrase = Phrase::new(
    "The marks here demand two things that cannot both be true.",
    "这里的标记提出了两个不能同时成立的要求。",
    "ここの印は、両立しない2つのことを求めています。",
);

pub(super) static ENTRIES: &[Entry] = &[
    Entry {
        rule: Rule::Clash,
        title: Phrase::new("Clash", "冲突", "食い違い"),
        description: CLASH,
        sentences: &[CLASH],
    },
    Entry {
        rule: Rule::WhatIf,
        title: Phrase::new("What if", "假设反证", "仮置き"),
        description: Phrase::new(
            "Suppose one mark and follow the easier rules. If they reach a contradiction, the opposite is true.",
            "先假设一个标记，再用较简单的规则推下去。若出现矛盾，则相反的结论成立。",
            "印を1つ仮に置き、やさしい手筋で進めます。矛盾が出たら、その逆が正しいとわかります。",
        ),
        // In the order of `Supposition::sentence`.
        sentences: &[
            Phrase::new(
                "If this cell were land, a contradiction would follow in {0} [step|steps], so it is sea.",
                "假如这一格是陆地，{0} 步之后就会出现矛盾，所以它是海。",
                "このマスを陸と仮定すると {0} 手で矛盾するので、海です。",
            ),
            Phrase::new(
                "If this cell were sea, a contradiction would follow in {0} [step|steps], so it is land.",
                "假如这一格是海，{0} 步之后就会出现矛盾，所以它是陆地。",
                "このマスを海と仮定すると {0} 手で矛盾するので、陸です。",
            ),
            Phrase::new(
                "With no bridge here, a contradiction would follow in {0} [step|steps], so there must be one.",
                "假如这里没有桥，{0} 步之后就会出现矛盾，所以这里必须有桥。",
                "ここに橋がないと仮定すると {0} 手で矛盾するので、橋がかかります。",
            ),
            Phrase::new(
                "With only one bridge here, a contradiction would follow in {0} [step|steps], so there are two.",
                "假如这里只有一座桥，{0} 步之后就会出现矛盾，所以这里有两座桥。",
                "ここの橋が1本だけと仮定すると {0} 手で矛盾するので、2本かかります。",
            ),
            Phrase::new(
                "With a bridge here, a contradiction would follow in {0} [step|steps], so there is none.",
                "假如这里有桥，{0} 步之后就会出现矛盾，所以这里没有桥。",
                "ここに橋があると仮定すると {0} 手で矛盾するので、橋はかかりません。",
            ),
            Phrase::new(
                "With two bridges here, a contradiction would follow in {0} [step|steps], so there is at most one.",
                "假如这里有两座桥，{0} 步之后就会出现矛盾，所以这里最多一座桥。",
                "ここの橋が2本と仮定すると {0} 手で矛盾するので、多くても1本です。",
            ),
        ],
    },
    Entry {
        rule: Rule::EitherWay,
        title: Phrase::new("Either way", "殊途同归", "どちらでも同じ"),
        description: Phrase::new(
            "Follow each possibility at one place with the easier rules. Whatever they all agree on is true.",
            "对某处的每一种可能都用较简单的规则推下去。它们一致的结论必定成立。",
            "1か所の可能性をすべて、やさしい手筋で進めます。どの場合にも共通する結果は確定です。",
        ),
        sentences: &[
            Phrase::new(
                "Whether the highlighted cell is sea or land, the same mark follows.",
                "无论高亮的格子是海还是陆地，都会推出同一个标记。",
                "強調したマスが海でも陸でも、同じ印が導かれます。",
            ),
            Phrase::new(
                "However many bridges join the highlighted islands, the same mark follows.",
                "无论高亮的两岛之间有几座桥，都会推出同一个标记。",
                "強調した島の間の橋が何本でも、同じ印が導かれます。",
            ),
            Phrase::new(
                "This island can be finished in {0} [way|ways], and each one either fails or leads to the same mark.",
                "这座岛有 {0} 种完成方式，每一种要么矛盾，要么推出同一个标记。",
                "この島の完成のしかたは {0} 通りで、どれも矛盾するか、同じ印にたどり着きます。",
            ),
        ],
    },
    Entry {
        rule: Rule::Search,
        title: Phrase::new("Search", "搜索", "探索"),
        description: Phrase::new(
            "Where no named rule applies, the solver proves one mark by trying every alternative.",
            "没有任何规则可用时，求解器穷举其他所有可能，证明一个标记。",
            "どの手筋も使えないとき、ソルバーがほかの可能性をすべて調べて、印を1つ証明します。",
        ),
        sentences: &[
            Phrase::new(
                "No rule applies here, but the solver's search proves that every solution has this mark.",
                "此时没有规则可用，但求解器的搜索证明每个解都有这个标记。",
                "使える手筋はありませんが、どの解にもこの印があることをソルバーの探索が証明しました。",
            ),
            Phrase::new(
                "No rule applies here, but the solver's search proves that the board cannot be finished.",
                "此时没有规则可用，但求解器的搜索证明这个盘面无法完成。",
                "使える手筋はありませんが、この盤面を完成できないことをソルバーの探索が証明しました。",
            ),
        ],
    },
];

pub(super) fn outcome(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Solved => {
            const { Phrase::new("The puzzle is solved.", "谜题已解开。", "パズルが解けました。") }
        }
        Outcome::Contradiction => {
            const {
                Phrase::new(
                    "This is a contradiction, so there is no solution.",
                    "出现矛盾，因此无解。",
                    "矛盾したので、解はありません。",
                )
            }
        }
        Outcome::Ambiguous => {
            const {
                Phrase::new(
                    "Nothing more is forced: there are several solutions.",
                    "没有更多能确定的了：此题有多个解。",
                    "これ以上は確定しません。解が複数あります。",
                )
            }
        }
        Outcome::Stuck => {
            const {
                Phrase::new(
                    "The rules that are on get no further.",
                    "已启用的规则无法再推进。",
                    "有効な手筋ではこれ以上進めません。",
                )
            }
        }
        Outcome::Unknown => {
            const {
                Phrase::new("The explanation is not finished.", "讲解尚未完成。", "解説はまだ途中です。")
            }
        }
    }
}
