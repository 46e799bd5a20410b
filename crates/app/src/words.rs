//! The catalogue in `words/`: a module for each file. Its items are described in [`shima_words`].
//!
//! The words of `page.ftl`, which several features use, need no module's name.

use chrono::{Datelike, NaiveDate};
use shima_core::formats::Credit;
use shima_core::{Kind, Language, Message, Phrase, Puzzle};
use shima_words::Value;

shima_words::catalogue!();
pub use page::*;
pub use shima_board::words::common::{Cell, Count};

/// A game's name.
pub fn game(kind: Kind) -> Phrase {
    shima_board::game::of(kind).name()
}

/// A puzzle's game and size.
pub fn board_name(puzzle: &Puzzle, language: Language) -> String {
    format!("{} {}×{}", game(puzzle.kind()).text(language), puzzle.width(), puzzle.height())
}

/// A puzzle's title, or else its game and size.
pub fn puzzle_name(puzzle: &Puzzle, credit: &Credit, language: Language) -> String {
    if credit.title().is_empty() { board_name(puzzle, language) } else { credit.title().into() }
}

/// "By" and the author, if there is one.
pub fn byline(credit: &Credit, language: Language) -> String {
    if credit.author().is_empty() { String::new() } else { By { author: credit.author() }.text(language) }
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

/// A time as `4:07` or `1:04:07`.
pub fn clock_time(millis: f64) -> String {
    let seconds = (millis / 1000.0) as u32;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A date in words, such as "15 January 2027".
pub fn dated(date: NaiveDate) -> Message {
    Date { day: date.day(), month: Month { number: date.month() }, year: date.year() }.into()
}

/// A number with its digits in groups of three.
pub fn count(number: u64, language: Language) -> String {
    if number < 1000 {
        return number.to_string();
    }
    Thousands { thousands: count(number / 1000, language), units: format!("{:03}", number % 1000) }.text(language)
}

/// As [`count`], for an argument that may choose a plural.
pub fn counted(number: u64, language: Language) -> Value {
    Value::Written(number, count(number, language))
}
