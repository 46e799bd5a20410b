### The words of the changes that Shima proposes to a setter.

make-unique = Make it unique
number = Number my pattern
easier = Easier
harder = Harder
any-level = Any

searching = Searching…
for-change = Looking for a small change…
for-numbers = Looking for numbers for these places…
for-clues = Looking for clues that give this answer…

proposed = This change leaves exactly one solution.
at-level = With this change it has one solution, at level { $level }: { $name }.
numbered = These numbers give your pattern one solution.
clued = Your answer is the only solution of these clues.
one-more = No numbers were found for just these places. It works with a clue added at { $cell }.
repainted = No clues were found for exactly your answer. These give one that differs where it is outlined.
offers = Proposals
accept = Accept
discard = Discard
add = { $cell }: add { $new }
remove = { $cell }: delete the { $old }
replace = { $cell }: { $old } becomes { $new }
more = and { $count } more

not-found = No small change was found that keeps your idea. Unlock or move a few clues, and ask again.
no-numbers = No numbers were found for these places.
no-clues = No clues were found that give only this answer.
clue-would-help = The dashed part stayed undecided. One more clue near { $cell } would help most.
answer-is-loose = The dashed part could be solved in other ways. Change it near { $cell }: large islands are the usual cause.
other-level = Another level may be easier to find.
longer = Search longer
back = Back to the draft
