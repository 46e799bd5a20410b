//! Reads a Hashi or a Nurikabe, and a player's marks, from a screenshot or a photo.
//!
//! It touches no clock, file or browser. `docs/pictures.md` describes the method.

#![warn(missing_docs)]

mod point;
pub mod protocol;
mod reading;
mod words {
    shima_words::catalogue!();
}

pub use point::Point;
pub use reading::{MAX_PIXELS, Options, Pixels, Reading, Refusal, Straightened};

/// Finds the largest board in a picture, and reads it. So far it checks the picture's size and finds no board.
///
/// # Errors
/// If the picture is too large, or no board is found in it.
pub fn read(pixels: Pixels, _options: &Options) -> Result<Reading, Refusal> {
    let area = u64::from(pixels.width) * u64::from(pixels.height);
    if area > MAX_PIXELS {
        return Err(Refusal::TooLarge);
    }
    if pixels.rgba.len() as u64 != 4 * area {
        return Err(Refusal::Damaged);
    }
    Err(Refusal::NoPuzzle)
}
