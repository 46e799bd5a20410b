//! Standard output, standard error and the exit status.

use std::fmt::Write as _;
use std::io::{self, ErrorKind, Write};

use serde::Serialize;
use shima_core::formats::Reading;
use shima_core::{Error, ErrorCode, Language};

/// The status that a shell reports for a program ended by SIGPIPE.
const CLOSED_PIPE: i32 = 141;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
    OutOfTime = 3,
}

/// Bad input, from the reader or from the file system.
#[derive(Debug, Serialize)]
pub struct Problem {
    pub code: ErrorCode,
    pub message: String,
}

impl Problem {
    pub fn new(message: String) -> Self {
        Self { code: ErrorCode::Syntax, message }
    }

    pub fn report(&self, json: bool) -> Status {
        if json {
            print(&json_line(None, &Failed { error: self }, &[]));
        } else {
            note(&format!("error: {}", self.message));
        }
        Status::BadInput
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let advice = if error.code() == ErrorCode::Ambiguous { "; add --kind hashi or --kind nurikabe" } else { "" };
        Self { code: error.code(), message: format!("{error}{advice}") }
    }
}

#[derive(Serialize)]
pub struct Failed<'a> {
    pub error: &'a Problem,
}

/// Writes to standard output at once. If that fails there is nobody to work for, so the process ends.
pub fn print(text: &str) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(CLOSED_PIPE),
        Err(error) => {
            note(&format!("error: cannot write the output: {error}"));
            std::process::exit(Status::BadInput as i32);
        }
    }
}

/// Writes one line to standard error.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{}", harmless(line));
}

pub fn warnings(reading: &Reading) -> Vec<String> {
    reading.warnings.iter().map(|warning| warning.text(Language::English)).collect()
}

pub fn warn(reading: &Reading) {
    warnings(reading).iter().for_each(|warning| note(&format!("warning: {warning}")));
}

/// The text with JSON escapes for every character that could steer a terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            let _ = write!(shown, "\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}

/// One line of JSON: the fields of `body`, with a batch's id before them and any warnings after.
pub fn json_line(id: Option<&str>, body: &impl Serialize, warnings: &[String]) -> String {
    #[derive(Serialize)]
    struct Line<'a, T> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a str>,
        #[serde(flatten)]
        body: T,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        warnings: &'a [String],
    }
    let line = serde_json::to_string(&Line { id, body, warnings }).expect("results are maps with string keys");
    (if line.is_ascii() { line } else { harmless(&line) }) + "\n"
}

/// A count and its noun: "1 step", "2 steps".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The first few names, and how many more there are.
pub fn list(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, rest)) if rest.len() > 1 => format!("{} and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
