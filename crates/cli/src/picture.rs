//! A puzzle from a screenshot or a photo.

use shima_core::formats::Reading;
use shima_core::{Cell, ErrorCode, Kind, Language, Position};
use shima_vision::{Options, Refusal};

use crate::output::Problem;

/// So many bytes tell whether a file is a picture.
pub const SIGNATURE: usize = 12;

/// The puzzle with its marks and warnings, and the cells to check.
pub fn read(file: &[u8], kind: Option<Kind>) -> Result<(Reading, Vec<Cell>), Problem> {
    let seen = shima_vision::read_file(file, &Options { corners: None, kind }).map_err(|refusal| Problem {
        code: if refusal == Refusal::TooLarge { ErrorCode::TooLarge } else { ErrorCode::Syntax },
        message: refusal.message().text(Language::English),
    })?;
    let mut reading = Reading::new(seen.puzzle.clone());
    reading.warnings = seen.warnings();
    reading.progress = (seen.marks != Position::start(&seen.puzzle)).then_some(seen.marks);
    Ok((reading, seen.doubts))
}
