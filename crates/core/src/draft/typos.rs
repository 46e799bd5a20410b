//! A puzzle that was copied and has no solution, or several: the single slips that would explain it.

use serde::{Deserialize, Serialize};

use super::{cause, differences};
use crate::layout::{clues_around, middle, rewrite};
use crate::solve::Verdict;
use crate::task::{Meter, Probe, patience};
use crate::{Cell, Clue, Position, Puzzle};

/// The search ends with this many suspects.
const ENOUGH: usize = 5;
/// The search ends after this many times the board's patience, which is about a second on a small board.
const EFFORT: u64 = 100;

/// One slip in copying a puzzle. With it put right, the puzzle has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Typo {
    /// This cell should hold this number. It holds another, or was left out.
    Number(Cell, u16),
    /// The clue in the first cell belongs in the second, beside it.
    Misplaced(Cell, Cell),
    /// This cell should hold no clue.
    Extra(Cell),
}

impl Typo {
    /// The cell to check.
    pub fn cell(self) -> Cell {
        match self {
            Self::Number(cell, _) | Self::Misplaced(cell, _) | Self::Extra(cell) => cell,
        }
    }

    /// The puzzle with the slip put right. A slip that was found in another puzzle may change nothing.
    pub fn corrected(self, puzzle: &Puzzle) -> Puzzle {
        let added = match self {
            Self::Number(cell, number) => Some((cell, Clue::Number(number))),
            Self::Misplaced(from, to) => puzzle.clue(from).map(|clue| (to, clue)),
            Self::Extra(_) => None,
        };
        let clues = puzzle.clues().filter(|&(cell, _)| cell != self.cell()).chain(added);
        Puzzle::new(puzzle.kind(), puzzle.width(), puzzle.height(), clues).unwrap_or_else(|_| puzzle.clone())
    }
}

pub(super) async fn find(puzzle: &Puzzle, meter: &Meter, show: &dyn Fn(Vec<Typo>)) {
    let report = meter.solve(puzzle, 10 * patience(puzzle)).await;
    let trouble = match &report.solutions[..] {
        [one, other, ..] => differences(one, other).first().map(|&site| middle(puzzle, site)).unwrap_or_default(),
        [] if report.verdict == Verdict::None => cause::centre(&cause::contradiction(puzzle, meter).await),
        _ => return,
    };
    let clues = clues_around(puzzle, trouble);
    let empty = (0..puzzle.area()).filter(|&index| puzzle.grid()[index].is_none());
    let mut empty: Vec<Cell> = empty.map(|index| puzzle.cell(index)).collect();
    empty.sort_by_key(|cell| cell.row.abs_diff(trouble.row) + cell.col.abs_diff(trouble.col));

    // The commoner kinds of slip come first, and within a kind the cells nearest the trouble.
    let moves = |&cell: &Cell| {
        puzzle.beside(cell).filter(|&to| puzzle.clue(to).is_none()).map(|to| Typo::Misplaced(cell, to)).collect()
    };
    let suspects = (clues.iter().map(|&cell| numbers(puzzle, cell)))
        .chain(clues.iter().map(moves))
        .chain(empty.into_iter().map(|cell| numbers(puzzle, cell)))
        .chain(clues.iter().map(|&cell| vec![Typo::Extra(cell)]));

    let mut found: Vec<Typo> = Vec::new();
    for slips in suspects {
        if found.len() == ENOUGH || meter.work() > EFFORT * patience(puzzle) {
            return;
        }
        if slips.first().is_some_and(|slip| found.iter().all(|typo| typo.cell() != slip.cell()))
            && let Some(typo) = first_cure(puzzle, &slips, meter).await
        {
            found.push(typo);
            show(found.clone());
        }
    }
}

/// The first of one cell's possible slips that leaves exactly one solution.
async fn first_cure(puzzle: &Puzzle, slips: &[Typo], meter: &Meter) -> Option<Typo> {
    let limit = patience(puzzle) / 4;
    // If `?` does not help, no number does.
    if let Some(&Typo::Number(cell, _)) = slips.first() {
        let loose = rewrite(puzzle, [(cell, Some(Clue::Any))]);
        if let Probe::Impossible = meter.probe(&loose, &Position::start(&loose), limit).await {
            return None;
        }
    }
    for &slip in slips {
        if meter.solve(&slip.corrected(puzzle), limit).await.verdict == Verdict::Unique {
            return Some(slip);
        }
    }
    None
}

/// The numbers that may have been meant in a cell: any single digit, or the typed number with one digit changed, added
/// or swapped. The nearest come first.
fn numbers(puzzle: &Puzzle, cell: Cell) -> Vec<Typo> {
    let typed = puzzle.clue(cell).and_then(Clue::number).unwrap_or(0);
    let (tens, units) = (typed / 10, typed % 10);
    let mut meant = vec![units * 10 + tens, tens];
    meant.extend((0..=9).flat_map(|digit| [digit, tens * 10 + digit, digit * 10 + units, typed * 10 + digit]));
    let most = puzzle.area().min(puzzle.kind().max_clue().into());
    meant.retain(|&number| number != typed && (1..=most).contains(&number));
    meant.sort_unstable_by_key(|&number| (number.abs_diff(typed), number));
    meant.dedup();
    meant.into_iter().map(|number| Typo::Number(cell, number as u16)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind;
    use crate::draft::{assess, typos};
    use crate::generate::{Generator, Request};

    #[test]
    fn a_slip_of_each_kind_is_mostly_among_the_suspects_and_every_suspect_cures() {
        let (mut tried, mut named) = (0, 0);
        for kind in [Kind::Hashi, Kind::Nurikabe] {
            for made in Generator::new(Request::new(kind, 7, 7, 2).seed(3)).unwrap().take(3) {
                let puzzle: Puzzle = made.unwrap().to_string().parse().unwrap();
                assert_eq!(typos(&puzzle).finish(), []);
                let (cell, clue) = puzzle.clues().nth(2).unwrap();
                let beside = puzzle.beside(cell).find(|&to| puzzle.clue(to).is_none()).unwrap();
                let other = clue.number().unwrap() as u16 % 8 + 1;
                for slip in [Typo::Number(cell, other), Typo::Misplaced(cell, beside), Typo::Extra(cell)] {
                    let typed = slip.corrected(&puzzle);
                    if assess(&typed).finish().verdict() == Verdict::Unique {
                        continue;
                    }
                    let suspects = typos(&typed).finish();
                    assert!((1..=ENOUGH).contains(&suspects.len()), "{typed}");
                    for typo in &suspects {
                        assert_eq!(assess(&typo.corrected(&typed)).finish().verdict(), Verdict::Unique);
                    }
                    tried += 1;
                    named += usize::from(suspects.iter().any(|typo| [cell, beside].contains(&typo.cell())));
                }
            }
        }
        assert!(tried >= 12 && 4 * named >= 3 * tried, "{named} of {tried}");
    }
}
