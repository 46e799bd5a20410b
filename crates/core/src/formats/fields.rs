//! The small pieces that formats share: numbers, sizes, clues, game names and errors.

use std::borrow::Cow;
use std::fmt::Write;

use super::{Found, words};
use crate::words::puzzle::{ClueRange, TooLarge};
use crate::{Cell, Clue, Error, ErrorCode, Kind, MAX_SIDE, Message, Puzzle};

pub fn syntax(cause: impl Into<Message>) -> Error {
    Error::new(ErrorCode::Syntax, cause.into())
}

pub fn unsupported(cause: impl Into<Message>) -> Error {
    Error::new(ErrorCode::Unsupported, cause.into())
}

pub fn too_large(cause: impl Into<Message>) -> Error {
    Error::new(ErrorCode::TooLarge, cause.into())
}

/// A user's text as a message may repeat it: short, and with invisible characters spelt out.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    let mut shown = String::new();
    for character in text.chars().take(LONGEST) {
        let invisible = matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
        if character.is_control() || invisible {
            let _ = write!(shown, "<U+{:04X}>", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        shown.push('…');
    }
    shown
}

/// The value of a run of decimal digits. One too great for the type gives the greatest.
pub fn whole(text: &str) -> Option<usize> {
    let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let value =
        text.bytes().try_fold(0_usize, |value, byte| Some(value.saturating_mul(10).saturating_add(digit(byte)?)));
    value.filter(|_| !text.is_empty())
}

/// A width and a height that are within the limits.
pub fn size(width: &str, height: &str) -> Result<(usize, usize), Error> {
    let side = |text: &str| match text {
        "" => Err(syntax(words::SIZE_MISSING)),
        _ => whole(text).ok_or_else(|| syntax(words::SizeNotNumber { text: excerpt(text) })),
    };
    let (columns, rows) = (side(width)?, side(height)?);
    if columns.max(rows) > MAX_SIDE {
        return Err(too_large(TooLarge { width: excerpt(width), height: excerpt(height), limit: MAX_SIDE }));
    }
    Puzzle::check_size(columns, rows)?;
    Ok((columns, rows))
}

/// This number as the clue of a cell, if the game allows it.
pub fn clue(kind: Kind, cell: Cell, number: usize) -> Result<Clue, Error> {
    if (1..=kind.max_clue().into()).contains(&number) {
        return Ok(Clue::Number(number as u16));
    }
    let shown = if number > 999_999_999 { "> 999999999".to_owned() } else { number.to_string() };
    Err(syntax(ClueRange { row: cell.row + 1, column: cell.col + 1, clue: shown, max: kind.max_clue() }))
}

/// The game that puzz.link calls by this name.
pub fn game(name: &str) -> Result<Kind, Error> {
    let lower = name.to_ascii_lowercase();
    let bare = lower.strip_prefix("m+").unwrap_or(&lower);
    let bare = bare.strip_suffix("_edit").or_else(|| bare.strip_suffix("_play")).unwrap_or(bare);
    match bare {
        "nurikabe" => Ok(Kind::Nurikabe),
        "hashi" | "hashikake" | "bridges" => Ok(Kind::Hashi),
        "" => Err(syntax(words::GAME_MISSING)),
        _ if bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)) => {
            Err(unsupported(words::OtherGame { game: excerpt(bare) }))
        }
        _ => Err(syntax(words::NotAGame { text: excerpt(name) })),
    }
}

/// The game that a title names by a whole word.
pub fn game_in_title(title: &str) -> Option<Kind> {
    const NAMES: [(Kind, &[&str]); 2] = [
        (Kind::Nurikabe, &["nurikabe", "nurikabes", "ぬりかべ", "数墙"]),
        (Kind::Hashi, &["hashi", "hashis", "hashiwokakero", "hashikake", "bridges", "橋をかけろ", "数桥"]),
    ];
    let (lower, bytes) = (title.to_ascii_lowercase(), title.as_bytes());
    // A capital after a small letter starts a word, as in `myHashi`. Chinese and Japanese have no edges to look for.
    let is_edge = |at: usize| match bytes.get(at.wrapping_sub(1)..=at) {
        Some([one, next]) if one.is_ascii_alphabetic() && next.is_ascii_alphabetic() => {
            one.is_ascii_lowercase() && next.is_ascii_uppercase()
        }
        _ => true,
    };
    let has = |name: &&str| lower.match_indices(name).any(|(at, _)| is_edge(at) && is_edge(at + name.len()));
    NAMES.iter().find(|(_, names)| names.iter().any(has)).map(|&(kind, _)| kind)
}

/// Whether a text holds two letters in a row, or one of a script in which that makes a word.
pub fn has_word(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic))
        || text.chars().any(|letter| !letter.is_ascii() && letter.is_alphabetic())
}

/// Reads a text as this game. With none, the result is an error: a question, if some game would do.
pub fn as_game(kind: Option<Kind>, read: &dyn Fn(Kind) -> Found) -> Found {
    if let Some(kind) = kind {
        return read(kind);
    }
    read(Kind::Nurikabe).or_else(|error| read(Kind::Hashi).or(Err(error)))?;
    Err(Error::new(ErrorCode::Ambiguous, words::WHICH_GAME.into()))
}

/// The last name in a path.
pub fn page(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The text with every `%XX` escape decoded.
pub fn unescape(text: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy()
}

/// The text before the first `mark`, or all of it.
pub fn before(text: &str, mark: char) -> &str {
    text.split_once(mark).map_or(text, |(start, _)| start)
}

/// Whether the text starts with `prefix`, in any case.
pub fn starts_like(text: &str, prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

pub fn is_address(text: &str) -> bool {
    starts_like(text, "http://") || starts_like(text, "https://")
}

pub fn has_slash(text: &str) -> bool {
    text.contains('/') || text.contains("%2F") || text.contains("%2f")
}

/// The clues row by row, each gap as letters from `one` (a single cell) to `z`, and the final gap included.
pub fn write_runs(puzzle: &Puzzle, one: u8, write_clue: fn(&mut String, Clue)) -> String {
    let mut text = String::new();
    let mut in_gap = false;
    for clue in puzzle.grid() {
        match (clue, text.as_bytes().last()) {
            (Some(clue), _) => write_clue(&mut text, *clue),
            (None, Some(&letter)) if in_gap && letter < b'z' => {
                text.pop();
                text.push(char::from(letter + 1));
            }
            (None, _) => text.push(char::from(one)),
        }
        in_gap = clue.is_none();
    }
    text
}
