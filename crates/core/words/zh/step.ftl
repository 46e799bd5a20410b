## Lists

sentences = { $first }{ $second }
list = { $first }、{ $second }
and = { $first } 和 { $second }
or = { $first }，或者{ $second }
any-of = { $first }，或者{ $second }
more-cells = { $places } 及另外 { $count } 格
more-routes = { $places } 及另外 { $count } 条路线

## What to mark

sea = { $places } 必须是海。
land = { $places } 必须是陆地。
no-bridge = { $places } 不能架桥。
no-second = { $places } 不能架第二座桥。
at-most-one =
    { $count ->
        [1] { $places } 最多一座桥。
       *[other] { $places } 各自最多一座桥。
    }
exactly-one =
    { $count ->
        [1] { $places } 正好有一座桥。
       *[other] { $places } 各有正好一座桥。
    }
at-least-one =
    { $count ->
        [1] { $places } 至少有一座桥。
       *[other] { $places } 各有至少一座桥。
    }
two-bridges =
    { $count ->
        [1] { $places } 必须有两座桥。
       *[other] { $places } 各有两座桥。
    }

## The bridges of a case

bridges-on =
    { $count ->
        [1] { $places } 架 { $bridges } 座桥
       *[other] { $places } 各架 { $bridges } 座桥
    }
as-well = { $first }，在 { $second }
