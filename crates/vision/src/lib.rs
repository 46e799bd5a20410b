//! Reads a Hashi or a Nurikabe, and a player's marks, from a screenshot or a photo.
//!
//! It touches no clock, file or browser. `docs/reading-pictures.md` describes the method.

#![warn(missing_docs)]

mod board;
mod check;
mod colour;
mod edges;
#[cfg(feature = "files")]
mod files;
mod glyph;
mod grid;
mod hashi;
mod network;
mod numbers;
mod nurikabe;
mod patch;
mod point;
#[doc(hidden)]
pub mod protocol;
mod raster;
mod reader;
mod reading;
mod search;
mod view;
mod warp;
mod words {
    shima_words::catalogue!();
}

use shima_core::Kind;

#[cfg(feature = "files")]
pub use files::{MAX_FILE, is_picture, read_file};
pub use point::Point;
pub use reading::{MAX_PIXELS, Options, Pixels, Reading, Refusal, Straightened};

/// Finds the largest board in a picture, and reads it.
///
/// # Errors
/// If the picture is too large, or no board is found in it.
pub fn read(pixels: Pixels, options: &Options) -> Result<Reading, Refusal> {
    let area = u64::from(pixels.width) * u64::from(pixels.height);
    if area > MAX_PIXELS {
        return Err(Refusal::TooLarge);
    }
    if pixels.rgba.len() as u64 != 4 * area {
        return Err(Refusal::Damaged);
    }
    let view = view::View::new(pixels, options.corners).ok_or(Refusal::NoPuzzle)?;
    let mut boards = search::boards(&view.picture, options.kind, &|at| view.wants(at)).into_iter();
    let board = boards.next().ok_or(Refusal::NoPuzzle)?;
    let marks = match board.checked.puzzle.kind() {
        Kind::Hashi => hashi::bridges(&view.picture, &board),
        Kind::Nurikabe => nurikabe::shading(&view.picture, &board),
    };
    Ok(Reading {
        marks,
        several: board.cut_out || boards.any(|other| other.is_unique() || 4.0 * other.grid.area() > board.grid.area()),
        corners: board.grid.corners().map(|corner| view.original(corner)),
        straightened: view.straightened(&board.grid),
        puzzle: board.checked.puzzle,
        doubts: board.checked.doubts,
        verdict: board.checked.verdict,
    })
}
