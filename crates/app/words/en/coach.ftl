### The words of a technique's example, and of practising it.

example = Example
see-example = See the example
next-example = Next example
try-it = Try it
practice = Practice
score = Practice: { $right } of { $total } at the first try
find = Find a mark that “{ $rule }” gives here, and make it.
right = Right.
wrong = No: it is not true that { $claim }.
unearned = It is true that { $claim }, but “{ $rule }” does not show it here.
show-me = Show me
retry = Try again
next = Next position
failed = No position could be found this time.
keys = The arrow keys go from one open place to the next. Enter makes the chosen mark there.
sea = Sea
land = Land
bridge = A bridge
no-bridge = No bridge
at-most-one = At most one
