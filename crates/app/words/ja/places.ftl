listed = { $first }、{ $second }
both = { $first }、かつ { $second }
