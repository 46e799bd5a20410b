### What a screen reader says of the board.

highlighted = Highlighted.
in-pencil = In pencil.

clue = Clue { $clue }.
sea = Shaded.
dot = Dot.
empty = Empty.
cells = { $size } of { $clue } cells.
finished = Finished.

island = Island { $clue }, has { $bridges }.
locked = Locked.
# A direction, the clue of the island there, and the state of the link.
link = { $direction } to { $clue }: { $state }.
up = Up
right = Right
down = Down
left = Left
no-bridge = open
one-bridge = one bridge
two-bridges = two bridges
crossed-out = crossed out
blocked = blocked
