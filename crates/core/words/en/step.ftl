### What a step says around its reason: what to mark, and lists of places.

## Lists

sentences = { $first } { $second }
list = { $first }, { $second }
and = { $first } and { $second }
or = { $first } or { $second }
any-of = { $first }, { $second }
more-cells = { $places } and { $count } more cells
more-routes = { $places } and { $count } more routes

## What to mark

sea = { $places } must be sea.
land = { $places } must be land.
no-bridge = { $places } can have no bridge.
no-second = { $places } can take no second bridge.
at-most-one =
    { $count ->
        [1] { $places } can have at most one bridge.
       *[other] { $places } can each have at most one bridge.
    }
exactly-one =
    { $count ->
        [1] { $places } must have exactly one bridge.
       *[other] { $places } must each have exactly one bridge.
    }
at-least-one =
    { $count ->
        [1] { $places } must have at least one bridge.
       *[other] { $places } must each have at least one bridge.
    }
two-bridges =
    { $count ->
        [1] { $places } must have two bridges.
       *[other] { $places } must each have two bridges.
    }

## The bridges of a case

bridges-on =
    { $bridges ->
        [1] a single bridge
       *[other] a double bridge
    } { $count ->
        [1] on { $places }
       *[other] on each of { $places }
    }
as-well = { $first }, with { $second },
