//! The page's picture reader, which it fetches only when needed. The browser decodes for it.

use shima_vision::{Pixels, protocol};
use wasm_bindgen::prelude::*;

/// An answer to the page.
#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// For [`protocol::decode_answer`].
    pub bytes: Vec<u8>,
    /// The straightened picture, which is empty if no board was found.
    pub rgba: Vec<u8>,
    pub width: u32,
    pub height: u32,
}

/// Reads pixels for `www/reader.js`.
#[wasm_bindgen]
pub fn answer(width: u32, height: u32, rgba: &[u8], options: &[u8]) -> Answer {
    let mut answer = shima_vision::read(Pixels { width, height, rgba }, &protocol::decode_options(options));
    let picture = answer.as_mut().map(|reading| &mut reading.straightened);
    let (rgba, width, height) =
        picture.map(|picture| (std::mem::take(&mut picture.rgba), picture.width, picture.height)).unwrap_or_default();
    Answer { bytes: protocol::encode_answer(&answer), rgba, width, height }
}

fn main() {}
