//! The catalogue in `words/`: a module for each file. Its items are described in [`shima_words`].
//!
//! The words of `page.ftl`, which several features use, need no module's name.

use shima_core::{Kind, Language, Message, Phrase, Puzzle};

shima_words::catalogue!();
pub use page::*;

/// A game's name.
pub fn game(kind: Kind) -> &'static Phrase {
    match kind {
        Kind::Hashi => &HASHI,
        Kind::Nurikabe => &NURIKABE,
    }
}

/// A puzzle's game and size.
pub fn board_name(puzzle: &Puzzle, language: Language) -> String {
    format!("{} {}×{}", game(puzzle.kind()).text(language), puzzle.width(), puzzle.height())
}

/// A cause or a warning from the core, as a sentence of its own.
pub fn sentence(cause: &Message, language: Language) -> String {
    as_sentence(&cause.text(language), language)
}

/// As [`sentence`], for a cause that is in words already.
pub fn as_sentence(cause: &str, language: Language) -> String {
    let text = Sentence { cause }.text(language);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A level's name. Level 5 needs the solver's search.
pub fn level(level: u8) -> &'static Phrase {
    &LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1]
}

static LEVELS: [Phrase; 5] = [EASY, MEDIUM, HARD, EXPERT, NEEDS_SEARCH];
