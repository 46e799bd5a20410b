### What is said of a cell or a link. A cell is named as R4C2 in every language.

sea = { $cell } is sea
land = { $cell } is land
no-bridge = no bridge joins { $from } and { $to }
one-bridge = just one bridge joins { $from } and { $to }
two-bridges = two bridges join { $from } and { $to }
at-least-one = at least one bridge joins { $from } and { $to }
at-most-one = at most one bridge joins { $from } and { $to }
listed = { $first }, { $second }
both = { $first } and { $second }
