//! What to generate.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::words::generate as words;
use crate::{Cell, Error, ErrorCode, Kind, Puzzle};

/// The widths and heights that can be generated.
pub const SIDES: RangeInclusive<usize> = 5..=40;

/// The levels that can be generated. A puzzle's level is the hardest tier that its explanation needs.
pub const LEVELS: RangeInclusive<u8> = 1..=4;

/// The side and level of the daily puzzles, from Monday to Sunday.
const HASHI_WEEK: [(usize, u8); 7] = [(7, 1), (9, 2), (11, 2), (9, 3), (11, 3), (13, 3), (13, 4)];
const NURIKABE_WEEK: [(usize, u8); 7] = [(7, 1), (8, 2), (10, 2), (8, 3), (10, 3), (12, 3), (10, 4)];

/// A symmetry of the places of the clues. Their numbers are not symmetric.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// The same after a half turn.
    Rotational,
    /// The same on the left and the right.
    Mirror,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &'static [Self] = &[Self::None, Self::Rotational, Self::Mirror];

    /// The name that JSON and the command line use.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Mirror => "mirror",
        }
    }

    /// The cell that answers to one of a puzzle's cells. It may be the cell itself.
    pub fn twin(self, puzzle: &Puzzle, Cell { row, col }: Cell) -> Cell {
        let (last_row, last_col) = (puzzle.height() - 1, puzzle.width() - 1);
        match self {
            Self::None => Cell::new(row, col),
            Self::Rotational => Cell::new(last_row.saturating_sub(row), last_col.saturating_sub(col)),
            Self::Mirror => Cell::new(row, last_col.saturating_sub(col)),
        }
    }
}

/// Which puzzle to make. Equal requests give equal puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// The game.
    pub kind: Kind,
    /// The number of columns, within [`SIDES`].
    pub width: usize,
    /// The number of rows, within [`SIDES`].
    pub height: usize,
    /// The level, within [`LEVELS`].
    pub level: u8,
    /// Names an endless series of puzzles.
    #[serde(default)]
    pub seed: u64,
    /// Which puzzle of the series, counted from 0.
    #[serde(default)]
    pub index: u32,
    /// The symmetry of the clues' places.
    #[serde(default)]
    pub symmetry: Symmetry,
}

impl Request {
    /// The first puzzle of seed 0, with no symmetry.
    pub fn new(kind: Kind, width: usize, height: usize, level: u8) -> Self {
        Self { kind, width, height, level, seed: 0, index: 0, symmetry: Symmetry::None }
    }

    /// This request with another seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// This request for another puzzle of the same seed.
    pub fn index(self, index: u32) -> Self {
        Self { index, ..self }
    }

    /// This request with another symmetry.
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The puzzle of the day. Months and days count from 1. Monday's is the easiest, and Sunday's the hardest.
    ///
    /// # Errors
    /// If the calendar has no such date.
    pub fn daily(kind: Kind, year: u32, month: u32, day: u32) -> Result<Self, Error> {
        let Some(weekday) = weekday(year.into(), month.into(), day.into()) else {
            return Err(Error::new(ErrorCode::Syntax, words::NoSuchDate { year, month, day }.into()));
        };
        let ((side, level), symmetry) = match kind {
            Kind::Hashi => (HASHI_WEEK[weekday], Symmetry::Rotational),
            Kind::Nurikabe => (NURIKABE_WEEK[weekday], Symmetry::None),
        };
        let seed = u64::from(year) * 10_000 + u64::from(month * 100 + day);
        Ok(Self::new(kind, side, side, level).seed(seed).symmetry(symmetry))
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        let Self { width, height, level, .. } = self;
        if !SIDES.contains(width) || !SIDES.contains(height) {
            let code = if width.max(height) > SIDES.end() { ErrorCode::TooLarge } else { ErrorCode::Unsupported };
            Err(Error::new(
                code,
                words::Size { width: *width, height: *height, min: *SIDES.start(), max: *SIDES.end() }.into(),
            ))
        } else if (self.kind, self.symmetry, *width) == (Kind::Hashi, Symmetry::Mirror, 6) {
            // Twins may not touch, which empties the middle columns, and then no island off the sides can be joined.
            Err(Error::new(ErrorCode::Unsupported, words::NARROW_MIRROR.into()))
        } else {
            validate_level(*level)
        }
    }
}

pub(super) fn validate_level(level: u8) -> Result<(), Error> {
    let refusal = || words::Level { level, min: *LEVELS.start(), max: *LEVELS.end() }.into();
    if LEVELS.contains(&level) { Ok(()) } else { Err(Error::new(ErrorCode::Unsupported, refusal())) }
}

/// The day of the week, with Monday as 0, if the Gregorian calendar has this date.
fn weekday(year: u64, month: u64, day: u64) -> Option<usize> {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let lengths = [31, 28 + u64::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let (years, months) = (year.checked_sub(1)?, month.checked_sub(1)? as usize);
    (1..=*lengths.get(months)?).contains(&day).then(|| {
        // The first day of year 1 was a Monday.
        let days = years * 365 + years / 4 - years / 100 + years / 400 + lengths[..months].iter().sum::<u64>();
        ((days + day - 1) % 7) as usize
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_puzzle_follows_the_calendar() {
        assert_eq!([weekday(2024, 2, 29), weekday(2000, 1, 1), weekday(2026, 12, 27)], [Some(3), Some(5), Some(6)]);
        let sunday = Request::daily(Kind::Hashi, 2026, 12, 27).unwrap();
        assert_eq!((sunday.level, sunday.seed), (4, 20_261_227));
        for (year, month, day) in [(2100, 2, 29), (2026, 13, 1), (2026, 0, 1), (2026, 1, 0), (0, 1, 1)] {
            assert_eq!(Request::daily(Kind::Nurikabe, year, month, day).unwrap_err().code(), ErrorCode::Syntax);
        }
    }

    #[test]
    fn a_request_out_of_range_is_refused_with_its_cause() {
        let cause = |request: Request| request.validate().unwrap_err().to_string();
        assert!(cause(Request::new(Kind::Hashi, 4, 9, 1)).contains("4×9"));
        assert!(cause(Request::new(Kind::Hashi, 9, usize::MAX, 1)).contains("5 to 40"));
        assert!(cause(Request::new(Kind::Hashi, 9, 9, 5)).contains("level 5"));
        assert!(cause(Request::new(Kind::Hashi, 6, 9, 1).symmetry(Symmetry::Mirror)).contains("6 columns"));
    }
}
