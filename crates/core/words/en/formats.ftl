### What the readers and writers say. Lines, rows and columns count from 1.

input-too-large = the input is larger than { $limit } MiB
size-missing = the board's width or height is missing
size-not-number = the board's size should be a whole number, not “{ $text }”
other-game = this is a “{ $game }” puzzle, and Shima knows only Hashi and Nurikabe
game-missing = the game's name is missing at the start
not-a-game = found “{ $text }” where the game's name should be
variant-ignored = the author declares extra rules, which Shima does not apply; the standard rules are used

## puzz.link

short-link = this address holds no puzzle; if it is a short link, open it and copy the full address
link-without-puzzle = this address holds no puzzle; open it and copy the puzzle's own address
extra-field = the link goes on with “{ $text }” after its clues
body-character = “{ $character }”, character { $place } of the link's clues, is neither a clue nor a gap
body-number-cut = “{ $character }”, character { $place } of the link's clues, needs { $digits } hex digits after it; the link may have been cut off
body-overflow = character { $place } of the link's clues is a clue beyond the last cell of the { $width }×{ $height } board
body-short = the link covers only { $covered } of the { $area } cells; if it was cut off, clues may be missing
body-long = the link covers { $covered } cells and the board has { $area }; its size may be wrong, or clues may be missing

## Share links

share-version = this link has the format “{ $version }”, which needs a newer Shima
share-clues-cut = the link covers { $covered } cells and the board has { $area }; it was cut off or changed
share-marks-lost = the progress in this link is damaged or cut off, so only the puzzle was opened
share-view-lost = the view at the end of this link is damaged or unknown, and was left out

## Recognising

which-game = the text does not say whether it is Hashi or Nurikabe
not-utf8 = this is not UTF-8 text; save the puzzle as plain text or CSV in UTF-8
xml = this is an XML file, which Shima does not read; from PencilBox, save the puzzle as text

## pzprv3 and PencilBox

state-header = the file in this link does not start with “pzprv3”
lines-missing = the data ends after line { $line }, at { $found } of { $rows } rows
extra-line = line { $line }, “{ $text }”, comes after the end of the board
field-count = line { $line } has the wrong number of fields: { $found } instead of { $columns }
unknown-field = line { $line }, field { $field }: “{ $text }” has no meaning here
pieces-dropped = bridges that are unfinished or that cross were left out, the first at row { $row }, column { $column }

## Tatham's Bridges

tatham-save = this is a saved game from Tatham's puzzles; open it there and copy the id under Game > Specific
tatham-seed = this holds a random seed or settings, which only Tatham's own generator can turn into a puzzle; copy the id with a colon instead (Game > Specific, or the “game ID” link)
tatham-params = “{ $text }” is not the start of a Bridges game id, such as 7x7m2
bridges-variant = this is a variant with up to { $most ->
        [one] 1 bridge
       *[other] { $most } bridges
    } between two islands
tatham-no-loops = this is a variant in which loops are not allowed
tatham-character = “{ $character }”, character { $place } after the colon, is neither an island nor a gap
tatham-length = the game id covers { $covered } of the board's { $area } cells; it was cut off or changed
no-id-game = Tatham's puzzles include Hashi, but not Nurikabe
no-id-small = Tatham's Bridges needs a board of at least 3×3, with at least two islands
no-id-any = Tatham's Bridges has no “?” islands
no-id-touching = Tatham's Bridges does not allow islands in adjacent cells

## Penpa+

penpa-data = the data in this Penpa+ link is damaged; it may have been cut off
penpa-too-large = this Penpa+ link unpacks to more than { $limit } MiB
penpa-line = line { $line } of the data in this Penpa+ link is missing or damaged
penpa-grid = this Penpa+ puzzle has a “{ $grid }” grid, and Shima knows only the square one
penpa-shape = the cells of this Penpa+ puzzle do not fill a rectangle
penpa-outside = this Penpa+ puzzle has “{ $text }” outside its cells, so it may be a variant
penpa-text = “{ $text }” in row { $row }, column { $column } of this Penpa+ puzzle is not a plain clue, so it may be a variant
penpa-drawing = this Penpa+ puzzle has shading, text or other drawing that Shima does not read; it may be part of the rules

## Plain grids

no-grid = there is no link and no grid of clues in this text
too-many-rows = the grid has more than { $limit } rows
unknown-cell = line { $line }, cell { $cell }: “{ $text }” is not a whole number, “?” or an empty cell (. - _ 0)
ragged = line { $line } has { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }, the others have { $usual }
header-misfit = line { $line } fits the { $width }×{ $height } grid below it neither as a row nor as a header with its size and number of clues
rows-padded = short rows, the first on line { $line }, were filled out to a width of { $width }; check the board's size
rows-joined = the rows above and below line { $line } were read as one board; check its size
number-left-out = the number on line { $line } is neither a row nor the board's size, and was left out
labels-left-out = the numbering along the edge of the grid was left out; check the board's size
blank-heading = the table's first row is blank, and may be only a heading; check the board's size
last-column-blank = every row ends in a separator, which was read as one more column, a blank one; check the board's width
letter-clue = letters were read as clues: “{ $letter }” on line { $line } is { $clue }
mixed-marks = “{ $mark }” on line { $line } was read as an empty cell, though the grid has another mark for those
clue-list = this looks like a list of clues, each as two coordinates and a number, which Shima does not read; write it as a grid
maybe-clue-list = this was read as a grid three cells wide, but may be a list of coordinates and clues
list-cut = the list of rows that ends on line { $line } has no closing bracket; it may have been cut off
size-misfit = the data gives the size { $width }×{ $height }, and its rows do not have that size

## Several puzzles

several = the text holds several puzzles, and this is the first
too-many-puzzles = the text goes on, and Shima reads at most { $limit } puzzles of one text
edge-rows-blank = the blank lines above or below the clues were read as empty rows; check the board's height
title-or-row = line { $line } was read as a title and left out; if it is a row, mend the cell that is no number
