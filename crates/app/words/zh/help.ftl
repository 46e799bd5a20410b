thinking = 思考中…
look = 请看 { $cell } 附近框出的部分，那里有可以确定的一步。
reason = { $rule }：{ $reason }
made = 已标出。{ $rule }：{ $reason }
why = 为什么？
do-it = 帮我标出

right = 是的，到目前为止全部正确。
wrong = 不对，盘面上某处有错误。
mistake-first = 盘面上有错误，需要先改正。
one-wrong = { $place } 的标记是错的。
many-wrong = 有 { $count } 处标记是错的，第一处在 { $place }。
show = 指出位置
remove = 擦掉错误
rewind = 退回
removed = 错误已擦掉，其余的都是对的。
rewound = 已退回到最后一个正确的局面。“重做”可以恢复之后的操作。

complete = 盘面已经完成，无需再做什么。
ambiguous = 没有更多可以确定的了。从这里起有多个解，任你选择。
unsolvable = 无论怎样标记，这道题都无解。“观看”会说明原因。
too-hard = 求解器在半分钟内未能得出结论。
follow = 用箭头逐段查看，或点选一行：
in-pencil = 铅笔标记可以由你的标记直接推出。
filled-in = 已补上从你的标记一眼可知的标记。可以撤销。
nothing-obvious = 没有一眼可知的标记了。“提示”会给出下一步。
