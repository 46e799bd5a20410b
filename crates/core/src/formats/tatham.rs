//! Game ids of Bridges, from Simon Tatham's Portable Puzzle Collection.

use super::fields::{self, excerpt, syntax, unsupported};
use super::{Reading, words};
use crate::formats::notation;
use crate::{Cell, Clue, Error, Kind, Puzzle};

pub fn recognises(line: &str) -> bool {
    let after_params = line.trim_start_matches(|character: char| character.is_ascii_alphanumeric());
    let is_id = line.starts_with(|first: char| first.is_ascii_digit()) && after_params.starts_with([':', '#']);
    is_id || line.contains(".html#")
}

/// Whether a word in a message is meant as an id, and not as a time of day, a label or the address of some page.
pub fn stands_out(word: &str) -> bool {
    match word.split_once("bridges.html#") {
        Some((_, id)) => id.contains([':', '#', '%']),
        None if !recognises(word) || word.contains(".html#") => false,
        None => word.split_once([':', '#']).is_some_and(|(params, description)| {
            let has_gap = description.contains(char::is_lowercase);
            let is_sized = params.contains('x') && (params.contains('m') || has_gap);
            (is_sized && description.contains(char::is_numeric)) || (has_gap && read(word).is_ok())
        }),
    }
}

pub fn read(line: &str) -> Result<Reading, Error> {
    match line.split_once(".html#").map(|(path, id)| (fields::page(path), id)) {
        None => read_id(line),
        Some(("bridges", id)) => read_id(&fields::unescape(id)),
        Some(("index", _)) => Err(unsupported(words::LINK_WITHOUT_PUZZLE)),
        Some((other, _)) => Err(unsupported(words::OtherGame { game: excerpt(other) })),
    }
}

fn read_id(id: &str) -> Result<Reading, Error> {
    let (params, rest) = id.split_at(id.find([':', '#']).unwrap_or(id.len()));
    let (width, height) = read_params(params)?;
    let description = rest.strip_prefix(':').ok_or_else(|| unsupported(words::TATHAM_SEED))?;
    let area = width * height;
    let (mut clues, mut covered) = (Vec::new(), 0);
    for (at, character) in description.chars().enumerate() {
        let (cells, number) = match character {
            'a'..='z' => (character as usize - 'a' as usize + 1, None),
            '1'..='9' | 'A'..='G' => (1, character.to_digit(17)),
            _ => {
                return Err(syntax(words::TathamCharacter {
                    character: excerpt(&character.to_string()),
                    place: at + 1,
                }));
            }
        };
        if let Some(number) = number.filter(|_| covered < area) {
            let cell = Cell::new(covered / width, covered % width);
            clues.push((cell, fields::clue(Kind::Hashi, cell, number as usize)?));
        }
        covered += cells;
    }
    if covered != area {
        return Err(syntax(words::TathamLength { covered, area }));
    }
    Ok(Reading::new(Puzzle::new(Kind::Hashi, width, height, clues)?))
}

/// The size, if the parameters are those of standard Hashi.
fn read_params(params: &str) -> Result<(usize, usize), Error> {
    let mut rest = params;
    let [width, height, _, _, most] = ["", "x", "i", "e", "m"].map(|letter| take_number(&mut rest, letter));
    let no_loops = rest.strip_prefix('L').inspect(|after| rest = after).is_some();
    take_number(&mut rest, "d");
    let width =
        width.filter(|_| rest.is_empty()).ok_or_else(|| syntax(words::TathamParams { text: excerpt(params) }))?;
    let size = fields::size(width, height.unwrap_or(width))?;
    match most.and_then(fields::whole) {
        Some(most) if most != 2 => Err(unsupported(words::BridgesVariant { most })),
        _ if no_loops => Err(unsupported(words::TATHAM_NO_LOOPS)),
        _ => Ok(size),
    }
}

/// Takes `letter` and the digits after it from the front of `rest`, if both are there.
fn take_number<'a>(rest: &mut &'a str, letter: &str) -> Option<&'a str> {
    let after = rest.strip_prefix(letter)?;
    let (digits, tail) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| {
        *rest = tail;
        digits
    })
}

/// The game id for Tatham's Bridges.
///
/// # Errors
/// If that program would refuse the puzzle: Nurikabe, a side below 3, fewer than two islands, a `?`, or islands that
/// touch.
pub fn write_tatham(puzzle: &Puzzle) -> Result<String, Error> {
    let touches = |cell| puzzle.beside(cell).any(|near| puzzle.clue(near).is_some());
    let refusal = if !notation::of(puzzle.kind()).has_tatham_id {
        words::NO_ID_GAME
    } else if puzzle.width().min(puzzle.height()) < 3 || puzzle.clues().count() < 2 {
        words::NO_ID_SMALL
    } else if puzzle.clues().any(|(_, clue)| clue == Clue::Any) {
        words::NO_ID_ANY
    } else if puzzle.clues().any(|(cell, _)| touches(cell)) {
        words::NO_ID_TOUCHING
    } else {
        let description = fields::write_runs(puzzle, b'a', |text, clue| *text += &clue.to_string());
        return Ok(format!("{}x{}m2:{description}", puzzle.width(), puzzle.height()));
    };
    Err(unsupported(refusal))
}
