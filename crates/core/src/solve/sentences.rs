//! Claims, reasons and clauses in words.

use super::{Argument, Claim, Reason};
use crate::words::search as words;
use crate::{Bounds, Cell, Fact, Language, Message, Place, Puzzle};

/// The most claims of a clause that its sentence spells out.
const MOST_SPELT: usize = 4;

/// The island of the clue at a cell's index.
fn island(puzzle: &Puzzle, index: Option<usize>) -> Message {
    let clued = index.map(|index| puzzle.cell(index)).and_then(|cell| Some((cell, puzzle.clue(cell)?)));
    clued.map_or(words::SOME_ISLAND.into(), |(cell, clue)| words::Island { clue, cell }.into())
}

impl Claim {
    /// The claim as part of a sentence, such as "R2C3 is sea".
    pub fn text(self, puzzle: &Puzzle, language: Language) -> String {
        self.message(puzzle).text(language)
    }

    fn message(self, puzzle: &Puzzle) -> Message {
        match self {
            Self::Site(fact) => mark(puzzle, fact),
            Self::Owner { cell, clue, owns } => {
                let (cell, island) = (puzzle.cell(cell), island(puzzle, Some(clue)));
                if owns { words::Owns { cell, island }.into() } else { words::Disowns { cell, island }.into() }
            }
            Self::Extent { clue, is_row, line, reaches } => {
                let (island, number) = (island(puzzle, Some(clue)), line + 1);
                let line: Message = if is_row { words::Row { number }.into() } else { words::Column { number }.into() };
                if reaches { words::Reaches { island, line }.into() } else { words::Misses { island, line }.into() }
            }
            Self::Aside => words::ASIDE.into(),
        }
    }
}

fn mark(puzzle: &Puzzle, Fact { site, bounds }: Fact) -> Message {
    match puzzle.place(site) {
        Some(Place::Cell(cell)) if bounds == Bounds::SEA => words::Sea { cell }.into(),
        Some(Place::Cell(cell)) => words::Land { cell }.into(),
        Some(Place::Link(from, to)) => match (bounds.min, bounds.max) {
            (_, 0) => words::NoBridge { from, to }.into(),
            (2, _) => words::TwoBridges { from, to }.into(),
            (1, 1) => words::OneBridge { from, to }.into(),
            (1, _) => words::AtLeastOne { from, to }.into(),
            _ => words::AtMostOne { from, to }.into(),
        },
        None => words::ASIDE.into(),
    }
}

impl Reason {
    /// The sentence that says why a claim is forced, or without one, why this is a dead end.
    pub fn text(&self, forced: Option<Claim>, puzzle: &Puzzle, language: Language) -> String {
        let rule = self.rule().title();
        match forced {
            Some(claim) => words::Forced { rule, claim: claim.message(puzzle), why: self.why(puzzle) }.text(language),
            None => words::DeadEnd { rule, broken: self.broken(puzzle) }.text(language),
        }
    }

    /// The anchor, as an island and as a cell.
    fn subject(&self, puzzle: &Puzzle) -> (Message, Cell) {
        (island(puzzle, self.anchor), self.anchor.map(|index| puzzle.cell(index)).unwrap_or_default())
    }

    fn why(&self, puzzle: &Puzzle) -> Message {
        let (island, cell) = self.subject(puzzle);
        match self.argument {
            Argument::Given => words::WHY_GIVEN.into(),
            Argument::Learnt if self.claims.is_empty() => words::WHY_LEARNT_ALONE.into(),
            Argument::Learnt => words::WHY_LEARNT.into(),
            Argument::Backtrack => words::WHY_BACKTRACK.into(),
            Argument::Bounds => words::WHY_BOUNDS.into(),
            Argument::Crossing => words::WHY_CROSSING.into(),
            Argument::Full => words::WhyFull { island }.into(),
            Argument::Short | Argument::Parity | Argument::Surplus => words::WhyShort { island }.into(),
            Argument::Twins => words::WHY_TWINS.into(),
            Argument::Group => words::WhyGroup { island }.into(),
            Argument::CutEdge => words::WHY_CUT_EDGE.into(),
            Argument::SeaUnowned => words::WHY_SEA_UNOWNED.into(),
            Argument::Owned => words::WhyOwned { island }.into(),
            Argument::Apart => words::WhyApart { island }.into(),
            Argument::Joined => words::WHY_JOINED.into(),
            Argument::Foreign => words::WHY_FOREIGN.into(),
            Argument::Border => words::WhyBorder { island }.into(),
            Argument::Between => words::WHY_BETWEEN.into(),
            Argument::LastOwner => words::WHY_LAST_OWNER.into(),
            Argument::Complete => words::WhyComplete { island }.into(),
            Argument::Exit => words::WhyExit { island }.into(),
            Argument::Corner => words::WhyCorner { island }.into(),
            Argument::Cramped => words::WhyCramped { island }.into(),
            Argument::Extent => words::WHY_EXTENT.into(),
            Argument::TooFar => words::WHY_TOO_FAR.into(),
            Argument::Unowned => words::WHY_UNOWNED.into(),
            Argument::Unreached => words::WHY_UNREACHED.into(),
            Argument::Stray => words::WhyStray { cell }.into(),
            Argument::OnlyWay => words::WHY_ONLY_WAY.into(),
            Argument::Pool => words::WHY_POOL.into(),
            Argument::SeaCut => words::WHY_SEA_CUT.into(),
            Argument::Pocket => words::WHY_POCKET.into(),
            Argument::Shore => words::WHY_SHORE.into(),
            Argument::Circle => words::WHY_CIRCLE.into(),
            Argument::SeaScarce => words::WHY_SEA_SCARCE.into(),
            Argument::LandScarce => words::WHY_LAND_SCARCE.into(),
        }
    }

    fn broken(&self, puzzle: &Puzzle) -> Message {
        let (island, cell) = self.subject(puzzle);
        match self.argument {
            Argument::Given | Argument::Twins => words::BROKEN_GIVEN.into(),
            Argument::Learnt | Argument::Backtrack => words::BROKEN_LEARNT.into(),
            Argument::Bounds => words::BROKEN_BOUNDS.into(),
            Argument::Crossing => words::BROKEN_CROSSING.into(),
            Argument::Full => words::BrokenFull { island }.into(),
            Argument::Short => words::BrokenShort { island }.into(),
            Argument::Group => words::BrokenGroup { island }.into(),
            Argument::CutEdge => words::BrokenCutEdge { island }.into(),
            Argument::Surplus => words::BROKEN_SURPLUS.into(),
            Argument::Parity => words::BROKEN_PARITY.into(),
            Argument::SeaUnowned => words::BROKEN_SEA_UNOWNED.into(),
            Argument::Owned => words::BrokenOwned { island }.into(),
            Argument::Apart => words::BrokenApart { island }.into(),
            Argument::Joined | Argument::Foreign | Argument::Border => words::BrokenBorder { island }.into(),
            Argument::Between => words::BROKEN_BETWEEN.into(),
            Argument::Complete => words::BrokenComplete { island }.into(),
            Argument::Exit | Argument::Corner | Argument::Cramped => words::BrokenCramped { island }.into(),
            Argument::Extent => words::BROKEN_EXTENT.into(),
            Argument::TooFar | Argument::OnlyWay => words::BrokenTooFar { island }.into(),
            Argument::Unowned | Argument::Unreached | Argument::LastOwner => words::BrokenUnowned { cell }.into(),
            Argument::Stray => words::BrokenStray { cell }.into(),
            Argument::Pool => words::BROKEN_POOL.into(),
            Argument::SeaCut | Argument::Pocket => words::BROKEN_SEA_CUT.into(),
            Argument::Shore => words::BROKEN_SHORE.into(),
            Argument::Circle => words::BROKEN_CIRCLE.into(),
            Argument::SeaScarce => words::BROKEN_SEA_SCARCE.into(),
            Argument::LandScarce => words::BROKEN_LAND_SCARCE.into(),
        }
    }
}

/// A clause in a sentence. One that comes straight after a solution is not learnt: it `rules_out` that solution.
pub fn clause_text(clause: &[Claim], rules_out: bool, puzzle: &Puzzle, language: Language) -> String {
    let spelt = if clause.len() > MOST_SPELT { MOST_SPELT - 1 } else { clause.len() };
    let rest = (spelt < clause.len()).then(|| words::More { count: clause.len() - spelt }.text(language));
    let parts = clause[..spelt].iter().map(|claim| claim.text(puzzle, language)).chain(rest);
    let clause = parts.reduce(|first, second| words::Either { first, second }.text(language)).unwrap_or_default();
    if rules_out { words::Exclusion { clause }.text(language) } else { words::Clause { clause }.text(language) }
}
