//! Getting a puzzle from an argument, a file or standard input.

use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use shima_core::Cell;
use shima_core::formats::{self, MAX_INPUT, Reading};

use crate::args::Source;
use crate::output::{self, Problem};
use crate::picture;

pub struct Input {
    pub bytes: Box<dyn Read + Send>,
    /// The size, if it is a regular file.
    pub length: Option<u64>,
    /// Whether someone is typing it.
    pub typed: bool,
    name: String,
}

impl Input {
    pub fn open(source: &Source) -> Result<Self, Problem> {
        let length = |path: &Path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len());
        let Some(argument) = source.puzzle.as_ref().filter(|&argument| argument != "-") else {
            let typed = io::stdin().is_terminal();
            if typed {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                output::note(&format!("Paste a puzzle, then press {end} on a new line."));
            }
            let length = length(Path::new("/dev/stdin"));
            return Ok(Self { bytes: Box::new(io::stdin()), length, typed, name: "standard input".into() });
        };
        let (path, name) = (Path::new(argument), argument.to_string_lossy().into_owned());
        let bytes: Box<dyn Read + Send> = if !path.exists() && is_puzzle_text(&name) {
            Box::new(Cursor::new(name.clone()))
        } else {
            Box::new(File::open(path).map_err(|error| cannot_read(&name, &error))?)
        };
        Ok(Self { bytes, length: length(path), typed: false, name })
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Whether an argument that names no file is meant as a puzzle, rather than a mistyped path.
fn is_puzzle_text(argument: &str) -> bool {
    let mut parts = argument.split('/').skip(1);
    let has_size = parts.next().is_some_and(is_number) && parts.next().is_none_or(is_number);
    let is_windows_path = argument.get(1..3) == Some(":\\");
    !is_windows_path
        && (has_size || argument.contains(['?', '#', ':', '%', '\n']) || formats::read(argument, None).is_ok())
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn cannot_read(name: &str, error: &io::Error) -> Problem {
    Problem::new(format!("cannot read {name}: {error}"))
}

/// A source as text, cut off just past the limit.
pub fn read_text(source: &Source) -> Result<String, Problem> {
    let (Input { bytes, name, .. }, mut text) = (Input::open(source)?, Vec::new());
    bytes.take(MAX_INPUT as u64 + 1).read_to_end(&mut text).map_err(|error| cannot_read(&name, &error))?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The one puzzle of a source, which is text or a picture.
pub fn read(source: &Source) -> Result<Reading, Problem> {
    Ok(read_with_doubts(source)?.0)
}

/// The same, and for a picture the cells to check. No more than the limit is ever loaded.
pub fn read_with_doubts(source: &Source) -> Result<(Reading, Option<Vec<Cell>>), Problem> {
    let Input { mut bytes, length, name, .. } = Input::open(source)?;
    let mut content = Vec::new();
    let mut load = |content: &mut Vec<u8>, most: usize| {
        let rest = (most - content.len()) as u64;
        bytes.by_ref().take(rest).read_to_end(content).map_err(|error| cannot_read(&name, &error))
    };
    let has_ended = load(&mut content, picture::SIGNATURE)? < picture::SIGNATURE;
    if shima_vision::is_picture(&content) {
        load(&mut content, shima_vision::MAX_FILE + 1)?;
        return picture::read(&content, source.kind).map(|(reading, doubts)| (reading, Some(doubts)));
    }
    formats::check_length(length.unwrap_or(0))?;
    // A terminal would wait for a second end of input.
    if !has_ended {
        load(&mut content, MAX_INPUT + 1)?;
    }
    Ok((formats::read(&String::from_utf8_lossy(&content), source.kind)?, None))
}
