//! Nurikabe for the search without propagation.

use super::grid::{Grid, Mark, Spot};
use super::survey::Survey;
use crate::check::{Fault, Violation};
use crate::solve::unaided::{Branches, Particulars};
use crate::solve::{Argument, Candidate, Reason};
use crate::{Bounds, Fact, Puzzle};

pub(crate) static PARTICULARS: Particulars = Particulars { open: Bounds::UNKNOWN, blame, branches };

fn marks(grid: Grid, sites: &[Bounds]) -> Vec<Mark> {
    let mut marks = vec![Mark::Wall; grid.len()];
    for (spot, &bounds) in grid.rows().flatten().zip(sites) {
        marks[spot] = match bounds {
            Bounds::SEA => Mark::Sea,
            Bounds::LAND => Mark::Land,
            _ => Mark::Unknown,
        };
    }
    marks
}

fn blame(puzzle: &Puzzle, sites: &[Bounds], fault: &Fault) -> Reason {
    let grid = Grid::new(puzzle);
    let marks = marks(grid, sites);
    let mark = |spot: Spot| marks[spot];
    let survey = Survey::new(grid, &mark);
    let clue_at = |spot: &Spot| puzzle.grid()[grid.site(*spot)];
    let cells: Vec<Spot> = fault.cells.iter().map(|cell| grid.spot(cell.row, cell.col)).collect();
    let clue = cells.iter().copied().find(|spot| clue_at(spot).is_some());
    let walls = || cells.iter().flat_map(|&spot| grid.beside(spot)).collect::<Vec<_>>();
    let (argument, anchor, sea, mut land) = match fault.violation {
        Violation::IslandTooBig => (Argument::Complete, clue, Vec::new(), cells.clone()),
        Violation::TwoClues => (Argument::Between, None, Vec::new(), cells.clone()),
        Violation::IslandTooSmall => (Argument::Cramped, clue, walls(), Vec::new()),
        Violation::NoClue => {
            let stray = cells.iter().copied().find(|&spot| marks[spot] == Mark::Land);
            (Argument::Stray, stray, walls(), stray.into_iter().collect())
        }
        Violation::SplitSea => {
            let other = (0..grid.len()).find(|&spot| marks[spot] == Mark::Sea && cells.binary_search(&spot).is_err());
            (
                Argument::SeaCut,
                Some(cells[0]),
                other.into_iter().chain([cells[0]]).collect(),
                survey.basin(cells[0]).shore,
            )
        }
        _ => (Argument::Pool, None, cells.clone(), Vec::new()),
    };
    land.retain(|spot| marks[*spot] == Mark::Land && clue_at(spot).is_none());
    let claims = survey.cite(Mark::Sea, sea).chain(survey.cite(Mark::Land, land)).collect();
    Reason::new(argument, anchor.map(|spot| grid.site(spot)), claims)
}

/// Each island that has unknown cells beside it. One that can grow has an option for each, and a complete one has one.
fn branches(puzzle: &Puzzle, sites: &[Bounds]) -> Branches {
    let grid = Grid::new(puzzle);
    let marks = marks(grid, sites);
    let mark = |spot: Spot| marks[spot];
    let survey = Survey::new(grid, &mark);
    let branches = puzzle.clues().filter_map(|(cell, clue)| {
        let patch = survey.patch(grid.spot(cell.row, cell.col));
        let mut exits = patch.shore.iter().filter(|&&spot| marks[spot] == Mark::Unknown);
        let site = grid.site(*exits.next()?);
        let is_complete = clue.number() == Some(patch.covered.len());
        let (options, bounds) = if is_complete { (1, Bounds::SEA) } else { (1 + exits.count(), Bounds::LAND) };
        Some((Candidate { cell: puzzle.index(cell)?, options }, Fact { site, bounds }))
    });
    branches.collect()
}
