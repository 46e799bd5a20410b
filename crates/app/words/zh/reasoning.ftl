if = 假设
suppose = 假设{ $claim }。
suppose-shape = 假设这座岛按铅笔画的样子完成。
therefore = 所以{ $claim }。
goal = 要证明：{ $claim }。
notice = 先看铅笔标记：{ $reason }
case = 情况 { $number }/{ $total }：{ $reason }
link = { $number }. { $reason }
back = 上一段推理
on = 下一段推理

upshot = { $count ->
    [0] 这直接违反规则。{ $fault }
   *[other] 再推 { $count } 步就会违反规则。{ $fault }
    }
