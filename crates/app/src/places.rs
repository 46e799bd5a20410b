//! Places on the board in words. A cell is `R4C2` in every language, so that it can be found in any sentence.

use std::ops::Range;

use shima_core::solve::Claim;
use shima_core::{Cell, Fact, Language, Place, Puzzle};

use crate::words::places as words;

/// The most facts that are spelt out in one sentence.
const MOST_CLAIMS: usize = 4;

/// A cell by its row and column, counted from 1.
pub fn name(cell: Cell) -> String {
    format!("R{}C{}", cell.row + 1, cell.col + 1)
}

/// A cell, or a link by its ends.
pub fn site_name(puzzle: &Puzzle, site: usize) -> Option<String> {
    Some(match puzzle.place(site)? {
        Place::Cell(cell) => name(cell),
        Place::Link(from, to) => format!("{}–{}", name(from), name(to)),
    })
}

/// The names in a text, and their cells.
pub fn find(text: &str) -> impl Iterator<Item = (Range<usize>, Cell)> {
    text.match_indices('R').filter_map(|(start, _)| {
        let (row, rest) = number(&text[start + 1..])?;
        let (col, rest) = number(rest.strip_prefix('C')?)?;
        Some((start..text.len() - rest.len(), Cell::new(row.checked_sub(1)?, col.checked_sub(1)?)))
    })
}

fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A site's cell, or the cell halfway along its link.
pub fn middle(puzzle: &Puzzle, site: usize) -> Option<Cell> {
    Some(match puzzle.place(site)? {
        Place::Cell(cell) => cell,
        Place::Link(from, to) => Cell::new((from.row + to.row) / 2, (from.col + to.col) / 2),
    })
}

/// A fact as a clause, such as "R2C3 is sea".
pub fn claim(puzzle: &Puzzle, fact: Fact, language: Language) -> String {
    Claim::Site(fact).text(puzzle, language)
}

/// Facts as one clause, if there are a few.
pub fn claims(puzzle: &Puzzle, facts: &[Fact], language: Language) -> Option<String> {
    let (last, others) = facts.split_last().filter(|_| facts.len() <= MOST_CLAIMS)?;
    let (others, second) = (others.iter().map(|&fact| claim(puzzle, fact, language)), claim(puzzle, *last, language));
    let first = others.reduce(|first, second| words::Listed { first, second }.text(language));
    Some(first.map_or_else(|| second.clone(), |first| words::Both { first, second: &second }.text(language)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_in_any_language_and_nothing_else_is() {
        let text = "RC R0C1 Rule: R12C3とR1C200。R4";
        let found: Vec<_> = find(text).map(|(range, cell)| (&text[range], name(cell))).collect();
        assert_eq!(found, [("R12C3", "R12C3".into()), ("R1C200", "R1C200".into())]);
    }
}
