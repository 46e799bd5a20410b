### Joining what is said of several places.

listed = { $first }, { $second }
both = { $first } and { $second }
