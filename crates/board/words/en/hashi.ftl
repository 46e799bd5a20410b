### Hashi's rules, controls and speech.

name = Hashi

bridges = Join islands with one or two straight bridges. Bridges never cross.
numbers = An island’s number counts its bridges.
connected = All the islands join up into one network.
pointing = Drag or flick from an island, or click the gap, for one bridge, two, then none. The right button, or the switch under the board, marks “no bridge”. Click a finished island to lock it.
shift-bridge = With an arrow: bridge
space-bridge = Then an arrow: bridge
x-cross = Then an arrow: no bridge
lock = Lock or unlock

bridge = Bridge
cross = No bridge
build-prompt = Drag from an island to build a bridge, and again for a second.
cross-prompt = Drag from an island to mark that no bridge goes that way.
frozen = An island there is locked. Click it, or press L on it, to unlock it.
not-finished = An island can be locked once it has all its bridges.
no-island = There is no island that way.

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
