## Lists

sentences = { $first }{ $second }
list = { $first }、{ $second }
and = { $first } と { $second }
or = { $first }か、{ $second }
any-of = { $first }か、{ $second }
more-cells = { $places } とほか { $count } マス
more-routes = { $places } とほか { $count } 本の経路

## What to mark

sea = { $places } は海です。
land = { $places } は陸です。
no-bridge = { $places } に橋はかかりません。
no-second = { $places } に2本目の橋はかかりません。
at-most-one =
    { $count ->
        [1] { $places } の橋は多くても1本です。
       *[other] { $places } の橋はそれぞれ多くても1本です。
    }
exactly-one =
    { $count ->
        [1] { $places } の橋はちょうど1本です。
       *[other] { $places } の橋はそれぞれちょうど1本です。
    }
at-least-one =
    { $count ->
        [1] { $places } には少なくとも1本の橋がかかります。
       *[other] { $places } にはそれぞれ少なくとも1本の橋がかかります。
    }
two-bridges =
    { $count ->
        [1] { $places } には橋が2本かかります。
       *[other] { $places } にはそれぞれ橋が2本かかります。
    }

## The bridges of a case

bridges-on =
    { $count ->
        [1] { $places } に { $bridges } 本
       *[other] { $places } に { $bridges } 本ずつ
    }
as-well = { $first }、{ $second }
