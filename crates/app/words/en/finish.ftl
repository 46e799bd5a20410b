### The words of a finish.

in-with = Solved in { $time }, with { $counts }.
with = Solved, with { $counts }.
both = { $hints } and { $mistakes }
hints = { $count ->
    [0] no hints
    [one] one hint
   *[other] { $count } hints
    }
mistakes = { $count ->
    [0] no mistakes
    [one] one mistake
   *[other] { $count } mistakes
    }
looked = The solver’s work was in view.
shared = It began from shared marks.
again = Solved again. The first time: { $first }
is-best = Your best time at { $size }, { $level }.
best = Your best without help at { $size }, { $level }: { $time }.
another = Another puzzle
review = Review
share = Share the result
play-again = Play it again
