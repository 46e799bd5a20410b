//! Tests of the readers and writers, all through `read`.

mod credit;
mod files;
mod fuzz;
mod grids;
mod links;
mod literals;
mod messages;
mod penpa;
mod round_trips;
mod several;
mod share;

use super::{Reading, read};
use crate::{ErrorCode, Kind, Language};

/// Reads a text that must give this link, with this many warnings.
#[track_caller]
fn opens(text: &str, kind: Option<Kind>, link: &str, warnings: usize) -> Reading {
    let reading = read(text, kind).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!((reading.puzzle.to_string().as_str(), reading.warnings.len()), (link, warnings), "{text:?}");
    reading
}

/// Reads a text that must fail with this code, and with these words in its message.
#[track_caller]
fn refuses(text: &str, kind: Option<Kind>, code: ErrorCode, words: &str) {
    let start: String = text.chars().take(200).collect();
    let error = read(text, kind).map(|reading| reading.puzzle.to_string()).expect_err(&start);
    let message = error.message().text(Language::English);
    assert!(error.code() == code && message.contains(words), "{start:?}: {:?}, {message}", error.code());
}
