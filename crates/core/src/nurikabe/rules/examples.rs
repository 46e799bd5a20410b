//! A small board for each rule, whose explanation uses it.

use crate::explain::Rule;
use crate::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle};

/// Rows of clues, `#` for sea, `o` for land and `.` for unknown cells.
const EXAMPLES: &[(Rule, &str)] = &[
    (Rule::Pool, "...4 / .... / .... / 2..."),
    (Rule::JoinedClues, "...6 / .... / .... / 2..5"),
    (Rule::Oversized, "..2. / .... / 1... / ...1"),
    (Rule::WalledIn, ".... / .... / .1.2 / 6..."),
    (Rule::IslandOfOne, ".... / .6.. / ..1. / ...."),
    (Rule::BetweenClues, ".... / ..3. / .... / 2.2."),
    (Rule::IslandComplete, ".... / .... / ..2. / 3..."),
    (Rule::BetweenIslands, "4... / .... / .4.. / ...."),
    (Rule::NoPool, "...3 / .... / .... / ..3."),
    (Rule::EnclosedCell, ".... / .6.. / ..1. / ...."),
    (Rule::IslandExit, ".... / .... / .... / .3.4"),
    (Rule::StrayExit, ".4.. / .... / .... / 2..."),
    (Rule::SeaExit, "...5 / .... / 1... / ...."),
    (Rule::SplitSea, ".... / .... / ...1 / ..1."),
    (Rule::LostStray, "..... / 1.... / ..1.. / ....."),
    (Rule::LostBlock, "2.... / ....."),
    (Rule::NoRoom, ".... / ..3. / .4.. / ...5"),
    (Rule::CornerChoice, "...2 / .... / 4.4. / ...."),
    (Rule::TooBig, ".... / 3... / .... / ..2."),
    (Rule::OutOfReach, ".... / .... / .... / 6..2"),
    (Rule::ExactFit, "..1. / .... / ..4. / 4..."),
    (Rule::SeaBottleneck, ".... / ...2 / .... / ..6."),
    (Rule::DryPocket, "2..6. / ..... / ..4.. / ....."),
    (Rule::IslandBottleneck, ".... / .4.. / .... / .5.."),
    (Rule::StrayBottleneck, ".... / ...4 / .... / ..2."),
    (Rule::SeaMustGrow, "...5 / .... / ...6 / ...."),
    (Rule::WrongTotal, "6... / .... / .... / 6..5"),
    (Rule::OnlyOwner, "3.o.2 / ....."),
    (Rule::NoShape, "3..o.3"),
    (Rule::SeaCount, "4.# / ..#"),
    (Rule::PoolRescue, ".... / .6.. / ..1. / ...."),
    (Rule::StretchedIsland, ".... / .... / ..4. / ...."),
    (Rule::CommonCells, "..... / ..... / ..... / ..4.6"),
    (Rule::CommonBorder, "5.... / ....1 / ..4.. / ....."),
    (Rule::NoShapeCovers, "...2 / .3.. / .... / .4.."),
    (Rule::NoGoodShape, "6... / .... / .5.. / ...."),
    (Rule::BadShapes, ".2.. / .... / .... / 5..."),
    (Rule::NoRoomForBoth, ".... / .... / .... / 6..7"),
    (Rule::IslandPair, "...5. / 3.... / ..... / ....3"),
    (Rule::WhatIf, ".6.. / .... / .... / 1..3"),
    (Rule::EitherWay, "..... / ..... / .6.4. / ....."),
];

pub(crate) fn example(rule: Rule) -> Option<(Puzzle, Position)> {
    let (_, picture) = EXAMPLES.iter().find(|&&(own, _)| own == rule)?;
    let rows: Vec<&str> = picture.split(" / ").collect();
    let (width, marks) = (rows[0].len(), rows.concat());
    let clues = marks.char_indices().filter_map(|(site, mark)| {
        Some((Cell::new(site / width, site % width), Clue::Number(mark.to_digit(10)? as u16)))
    });
    let puzzle = Puzzle::new(Kind::Nurikabe, width, rows.len(), clues).ok()?;
    let mut position = Position::start(&puzzle);
    for (site, mark) in marks.match_indices(['#', 'o']) {
        position.set(Fact { site, bounds: if mark == "#" { Bounds::SEA } else { Bounds::LAND } });
    }
    Some((puzzle, position))
}
