### Why a puzzle cannot be made.

size = a { $width }×{ $height } puzzle cannot be generated: each side must be from { $min } to { $max }
level = there is no level { $level }: levels run from { $min } to { $max }
symmetry = symmetric layouts are only for Hashi
unavailable = no level { $level } puzzle could be found at { $width }×{ $height }: try another size or level
no-such-date = { $year }-{ $month }-{ $day } is not a date
narrow-mirror = a mirrored layout does not fit in 6 columns: try another width or symmetry
unavailable-symmetric = no symmetric level { $level } puzzle could be found at { $width }×{ $height }: try another size or level, or no symmetry
