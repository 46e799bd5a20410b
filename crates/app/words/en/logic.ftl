### The words of the Logic view.

step = Step { $number }: { $rule }. { $reason }
marks-fail = This is a contradiction, so no solution has all of your marks.

steps = Steps
stripped = To save memory, steps 1 to { $last } have lost their highlights and chains.

summary = Summary
so-far = Summary so far
decided = Decided
hardest = Hardest
shares = Share of the board decided by each tier
used = Techniques used
tier = Tier { $tier }

rules = Switch rules off
rules-off = Rules switched off: { $count }
rules-help = See how far the other rules get. While Search is on, it fills every gap.
all-on = Switch all on

tier-counting = Counting
tier-connection = Connection
tier-placements = Placements
tier-what-if = What if
tier-search = Search
