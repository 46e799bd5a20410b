//! The words that both views of Watch share.

use shima_core::{Language, Phrase};

use crate::words::Sentences;
pub use crate::words::watch::*;
pub use crate::words::{count, counted};

pub const KEYS: [(&str, Phrase); 6] = [
    ("Space", KEY_PLAY),
    ("← →", KEY_STEP),
    ("[ ]", KEY_JUMP),
    (", .", KEY_WHAT_IF),
    ("Home End", KEY_ENDS),
    ("< >", KEY_SPEED),
];

/// Two sentences in a row. The second may be empty.
pub fn sentences(first: &str, second: &str, language: Language) -> String {
    if second.is_empty() { first.into() } else { Sentences { first, second }.text(language) }
}
