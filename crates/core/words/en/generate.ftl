### Why a puzzle cannot be made.

size = a { $width }×{ $height } puzzle cannot be generated: each side must be from { $min } to { $max }
level = there is no level { $level }: levels run from { $min } to { $max }
unavailable = no level { $level } puzzle could be found at { $width }×{ $height }: try another size or level
no-such-date = { $year }-{ $month }-{ $day } is not a date
narrow-mirror = a mirrored layout does not fit in 6 columns: try another width or symmetry
unavailable-symmetric = no symmetric level { $level } puzzle could be found at { $width }×{ $height }: try another size or level, or no symmetry
design-size = a { $width }×{ $height } design is too large: each side may be up to { $max }
no-clues = the pattern has no clue
no-numbers-fit = no numbers would give this pattern a solution
no-numbering = no numbers were found that give this pattern one solution
no-numbering-at = no numbers were found that give this pattern one solution at level { $level }
no-clues-found = no clues were found whose only solution is this answer
no-clues-found-at = no level { $level } clues were found whose only solution is this answer
no-change-found = no change was found that keeps to the design
empty-answer = the answer has no sea or bridge
faulty-answer = the answer breaks a rule at row { $row }, column { $column }. { $fault }
number-not-allowed = the island at row { $row }, column { $column } needs a { $number }, which is not among the allowed numbers
