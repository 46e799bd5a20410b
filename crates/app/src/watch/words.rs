//! The words that both views of Watch share.

use shima_core::{Language, Phrase};

use crate::words::Sentences;
pub use crate::words::watch::*;
pub use crate::words::{count, counted};

pub const KEYS: [(&str, Phrase); 7] = [
    ("Space", KEY_PLAY),
    ("← →", KEY_STEP),
    ("[ ]", KEY_JUMP),
    (", .", KEY_WHAT_IF),
    ("Esc", KEY_STOP_ASKING),
    ("Home End", KEY_ENDS),
    ("< >", KEY_SPEED),
];

/// Two sentences in a row. The second may be empty.
pub fn sentences(first: &str, second: &str, language: Language) -> String {
    if second.is_empty() { first.into() } else { Sentences { first, second }.text(language) }
}

/// Whether a character is as wide as it is high, as those of Chinese and Japanese are.
pub fn is_wide(letter: char) -> bool {
    letter >= '\u{2e80}'
}

/// About how wide a text is on a canvas, in ems, in the widest of the usual faces.
pub fn breadth(text: &str) -> f32 {
    let ems = |letter: char| match letter {
        _ if is_wide(letter) => 1.0,
        ' ' | 'i' | 'l' | 't' | 'r' | '.' | ',' | '·' => 0.4,
        'A'..='Z' | 'm' | 'w' => 0.78,
        _ => 0.68,
    };
    text.chars().map(ems).sum()
}
