//! A setter's design for a puzzle.

use serde::{Deserialize, Serialize};

use super::request::validate_level;
use super::terms::{Aim, Terms};
use super::{Designer, Goal, Idea, Random, SIDES};
use crate::check::{self, Fault, Violation};
use crate::layout::{copy_cells, relax, rewrite};
use crate::solved::Solved;
use crate::task::Meter;
use crate::words::generate as words;
use crate::{Cell, Clue, Error, ErrorCode, Kind, Message, Position, Puzzle, Task, hashi, nurikabe};

/// What to make of a pattern of clues, or of a painted answer. Equal designs give equal puzzles.
///
/// ```
/// use shima_core::generate::{Design, Generator};
/// use shima_core::{Cell, Clue, Puzzle};
///
/// // Three corners are `?`, and the fourth is a 3.
/// let pattern: Puzzle = "hashi/3/3/3g.i.g.".parse()?;
/// let made = Generator::designing(Design::pattern(&pattern))?.next().unwrap()?;
/// assert_eq!(made.clue(Cell::new(0, 0)), Some(Clue::Number(3)));
/// assert!(made.clues().all(|(_, clue)| clue != Clue::Any));
/// # Ok::<(), shima_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Design {
    pub(super) draft: Puzzle,
    aim: Aim,
    idea: Idea,
    pub(super) level: Option<u8>,
    seed: u64,
    bends: bool,
    pub(super) is_tireless: bool,
}

impl Design {
    fn new(draft: &Puzzle, aim: Aim) -> Self {
        let (idea, level, seed, bends, is_tireless) = Default::default();
        Self { draft: draft.clone(), aim, idea, level, seed, bends, is_tireless }
    }

    /// Clues on exactly the pattern's cells: each `?` gets a number, and each number is kept.
    pub fn pattern(pattern: &Puzzle) -> Self {
        Self::new(pattern, Aim::Pattern)
    }

    /// Clues whose only solution is this answer as drawn. Of the board's own clues only the places of Hashi islands
    /// count, and those that are [locked](Self::keeping).
    pub fn answer(board: &Puzzle, answer: &Position) -> Self {
        Self::new(board, Aim::Answer(as_drawn(board, answer)))
    }

    /// A puzzle that differs little from a draft.
    pub(crate) fn rework(draft: &Puzzle) -> Self {
        Self::new(draft, Aim::Rework)
    }

    /// This design at a level within [`LEVELS`](super::LEVELS), or at any. Any is the default.
    pub fn level(self, level: Option<u8>) -> Self {
        Self { level, ..self }
    }

    /// This design with another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// This design, with locked clues and allowed numbers.
    pub fn keeping(self, idea: &Idea) -> Self {
        let mut idea = idea.clone();
        idea.locked.retain(|&cell| self.draft.index(cell).is_some());
        Self { idea, ..self }
    }

    /// This design with a little give: a pattern may get one more clue and its twin, and an answer may change.
    pub fn bending(self) -> Self {
        Self { bends: true, ..self }
    }

    /// This design, for a caller with a clock: the search ends only if it proves that there is no such puzzle.
    pub fn tireless(self) -> Self {
        Self { is_tireless: true, ..self }
    }

    /// The board on which an answer to a draft is painted: its locked clues and, as `?`, its other Hashi islands.
    #[doc(hidden)] // For the page.
    pub fn easel(draft: &Puzzle, idea: &Idea) -> Puzzle {
        let free: Vec<Cell> = draft.clues().map(|(cell, _)| cell).filter(|&cell| !idea.is_locked(cell)).collect();
        match draft.kind() {
            Kind::Hashi => relax(draft, &free),
            Kind::Nurikabe => rewrite(draft, free.into_iter().map(|cell| (cell, None))),
        }
    }

    /// The rules that an answer breaks on its [easel](Self::easel), whatever clues it gets.
    #[doc(hidden)] // For the page.
    pub fn faults(easel: &Puzzle, answer: &Position) -> Vec<Fault> {
        check::answer(easel, answer).into_iter().filter(|fault| fault.violation != Violation::NoClue).collect()
    }

    /// An answer on its [easel](Self::easel), in one piece and with no pool, with as few changes as can be found.
    #[doc(hidden)] // For the page.
    pub fn mend(easel: &Puzzle, answer: &Position) -> Task<Option<Position>> {
        let (draft, answer) = (easel.clone(), as_drawn(easel, answer));
        Task::new(None, async move |meter: &Meter, show: &dyn Fn(Option<Position>)| match draft.kind() {
            Kind::Hashi => show(hashi::mend::joined(&draft, &answer)),
            Kind::Nurikabe => show(nurikabe::mend::mended(&draft, &answer, meter).await),
        })
    }

    pub(super) fn random(&self, index: u32) -> Random {
        Random::from_parts(&[self.seed, index.into(), self.level.unwrap_or(0).into()])
    }

    pub(super) fn designer(&self) -> Result<Designer, Error> {
        let (width, height, max) = (self.draft.width(), self.draft.height(), *SIDES.end());
        if width.max(height) > max {
            return Err(Error::new(ErrorCode::TooLarge, words::DesignSize { width, height, max }.into()));
        }
        self.level.map_or(Ok(()), validate_level)?;
        let (mut idea, mut origin) = (self.idea.clone(), None);
        match &self.aim {
            Aim::Answer(answer) => (origin, idea.symmetry) = (Some(self.numbered(answer)?), Default::default()),
            Aim::Pattern if self.draft.clues().next().is_none() => return Err(refusal(words::NO_CLUES)),
            Aim::Pattern => {
                idea.locked.extend(self.draft.clues().filter(|(_, clue)| clue.number().is_some()).map(|(cell, _)| cell))
            }
            Aim::Rework => {}
        }
        let draft = origin.as_ref().map_or(&self.draft, |origin: &Solved| &origin.puzzle).clone();
        let terms = Terms { draft, aim: self.aim.clone(), idea, bends: self.bends, style: None, slack: 0 };
        Ok(Designer::new(terms, origin, Goal { level: self.level, is_firm: false }, self.not_found()))
    }

    /// A painted answer with a clue on each island.
    fn numbered(&self, answer: &Position) -> Result<Solved, Error> {
        let easel = Self::easel(&self.draft, &self.idea);
        if answer.sites().iter().all(|bounds| bounds.min == 0) {
            return Err(refusal(words::EMPTY_ANSWER));
        }
        if let Some(Fault { message, cells, .. }) = Self::faults(&easel, answer).into_iter().next() {
            let Cell { row, col } = cells.first().copied().unwrap_or_default();
            return Err(refusal(words::FaultyAnswer { row: row + 1, column: col + 1, fault: message }));
        }
        let solved = Solved { puzzle: easel, solution: answer.clone() };
        let puzzle = copy_cells(&solved.numbered(), &self.draft, &self.idea.locked);
        if let Some(cell) = self.idea.misnumbered(&puzzle).next().filter(|_| !self.bends) {
            let number = puzzle.clue(cell).and_then(Clue::number).unwrap_or(0);
            return Err(refusal(words::NumberNotAllowed { row: cell.row + 1, column: cell.col + 1, number }));
        }
        Ok(Solved { puzzle, ..solved })
    }

    pub(super) fn not_found(&self) -> Error {
        match (&self.aim, self.level) {
            (Aim::Pattern, None) => refusal(words::NO_NUMBERING),
            (Aim::Pattern, Some(level)) => refusal(words::NoNumberingAt { level }),
            (Aim::Answer(_), None) => refusal(words::NO_CLUES_FOUND),
            (Aim::Answer(_), Some(level)) => refusal(words::NoCluesFoundAt { level }),
            (Aim::Rework, _) => refusal(words::NO_CHANGE_FOUND),
        }
    }
}

/// A value for every site of a board, whatever position is given.
fn as_drawn(board: &Puzzle, marks: &Position) -> Position {
    let start = Solved { puzzle: board.clone(), solution: Position::start(board) };
    let value = |site: usize| marks.sites().get(site).map_or(0, |own| own.min.min(start.values().max));
    Position::from_values((0..start.solution.sites().len()).map(value))
}

pub(super) fn refusal(words: impl Into<Message>) -> Error {
    Error::new(ErrorCode::Unsupported, words.into())
}
