listed = { $first }，{ $second }
both = { $first }，且{ $second }
