//! The words of Hint and of "Am I still right?".

use shima_core::Phrase;

pub static THINKING: Phrase = Phrase::new("Thinking…", "思考中…", "考えています…");
pub static LOOK: Phrase = Phrase::new(
    "Look at the highlighted part, around row {0}, column {1}. Something there is certain.",
    "请看第 {0} 行第 {1} 列附近高亮的部分，那里有可以确定的一步。",
    "{0} 行 {1} 列あたりの、色の付いた部分を見てください。確定できるところがあります。",
);
pub static REASON: Phrase = Phrase::new("{0}: {1}", "{0}：{1}", "{0}：{1}");
pub static MADE: Phrase = Phrase::new("Done. {0}: {1}", "已标出。{0}：{1}", "書き込みました。{0}：{1}");
pub static WHY: Phrase = Phrase::new("Tell me why", "为什么？", "理由を見る");
pub static DO_IT: Phrase = Phrase::new("Do it for me", "帮我标出", "書き込む");
pub static GROUNDWORK: Phrase = Phrase::new("First notice", "先注意", "先にわかること");
pub static CHAIN: Phrase = Phrase::new("What would follow", "由此推出", "仮定からわかること");
pub static CASE: Phrase = Phrase::new("In one case", "其中一种情况", "一方の場合");
pub static AT: Phrase = Phrase::new("R{0} C{1}", "{0}行{1}列", "{0}行{1}列");
pub static MORE: Phrase = Phrase::new("The chain goes on from there.", "推理还会继续下去。", "この先も続きます。");

pub static RIGHT: Phrase = Phrase::new(
    "Yes: everything so far is right.",
    "是的，到目前为止全部正确。",
    "はい、ここまではすべて合っています。",
);
pub static WRONG: Phrase = Phrase::new(
    "No: there is a mistake somewhere on the board.",
    "不对，盘面上某处有错误。",
    "いいえ、盤面のどこかに間違いがあります。",
);
pub static MISTAKE_FIRST: Phrase = Phrase::new(
    "There is a mistake on the board, and that comes first.",
    "盘面上有错误，需要先改正。",
    "盤面に間違いがあります。まずそれを直しましょう。",
);
pub static ONE_WRONG: Phrase =
    Phrase::new("The mark {0} is wrong.", "{0}的标记是错的。", "{0}の書き込みが間違っています。");
pub static MANY_WRONG: Phrase = Phrase::new(
    "{1} marks are wrong. The first is {0}.",
    "有 {1} 处标记是错的，第一处在{0}。",
    "間違いが {1} か所あります。最初のものは {0}です。",
);
pub static IN_CELL: Phrase = Phrase::new("at row {0}, column {1}", "第 {0} 行第 {1} 列", "{0} 行 {1} 列");
pub static ON_LINK: Phrase = Phrase::new(
    "between row {0}, column {1} and row {2}, column {3}",
    "第 {0} 行第 {1} 列与第 {2} 行第 {3} 列之间",
    "{0} 行 {1} 列と {2} 行 {3} 列の間",
);
pub static SHOW: Phrase = Phrase::new("Show me where", "指出位置", "場所を見る");
pub static REMOVE: Phrase = Phrase::new("Erase what is wrong", "擦掉错误", "間違いを消す");
pub static REWIND: Phrase = Phrase::new("Rewind", "退回", "巻き戻す");
pub static REMOVED: Phrase = Phrase::new(
    "What was wrong has been erased, and the rest is right.",
    "错误已擦掉，其余的都是对的。",
    "間違いを消しました。残りは合っています。",
);
pub static REWOUND: Phrase = Phrase::new(
    "This is your last position that was right. Redo brings the later moves back.",
    "已退回到最后一个正确的局面。“重做”可以恢复之后的操作。",
    "最後に合っていた局面に戻しました。その後の手は「やり直す」で復元できます。",
);

pub static COMPLETE: Phrase = Phrase::new(
    "The board is finished: there is nothing left to do.",
    "盘面已经完成，无需再做什么。",
    "盤面はもう完成しています。",
);
pub static AMBIGUOUS: Phrase = Phrase::new(
    "Nothing more is certain. This puzzle has several solutions from here, so the choice is yours.",
    "没有更多可以确定的了。从这里起有多个解，任你选择。",
    "これ以上は確定しません。ここから先は解が複数あるので、好きなほうを選べます。",
);
pub static UNSOLVABLE: Phrase = Phrase::new(
    "This puzzle has no solution, whatever you mark. Watch shows why.",
    "无论怎样标记，这道题都无解。“观看”会说明原因。",
    "このパズルには、どう書き込んでも解がありません。理由は「見る」で確かめられます。",
);
pub static TOO_HARD: Phrase = Phrase::new(
    "The solver could not tell within half a minute.",
    "求解器在半分钟内未能得出结论。",
    "ソルバーは 30 秒以内に判断できませんでした。",
);
