if = 仮
suppose = 「{ $claim }」と仮定します。
suppose-shape = 島が鉛筆で描いた形になると仮定します。
therefore = よって、{ $claim }です。
goal = 示すこと：{ $claim }。
notice = まず鉛筆の印から：{ $reason }
case = 場合 { $number }／{ $total }：{ $reason }
link = { $number }. { $reason }
back = 理由の前の部分
on = 理由の次の部分

upshot = { $count ->
    [0] すぐにルールに反します。{ $fault }
   *[other] { $count } 手先でルールに反します。{ $fault }
    }
