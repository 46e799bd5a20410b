//! puzz.link URLs, and the canonical link `game/width/height/body`.

use std::fmt::{self, Write};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::fields::{self, before, excerpt, syntax, unsupported};
use super::{Reading, pzprv3, words};
use crate::{Cell, Clue, Error, Kind, Language, Puzzle};

/// The forms of a clue of several characters: its prefix, its count of hex digits, and what is added to them.
const LONG_CLUES: [(char, usize, usize); 6] =
    [('-', 2, 0), ('+', 3, 0), ('=', 3, 4_096), ('@', 3, 8_192), ('*', 4, 12_240), ('$', 5, 77_776)];

/// The only characters whose escapes are decoded. Old links hold a bare `%` that starts a clue.
const ESCAPED: &[u8] = b"$%*+-./:=@";

/// Whether a word has one of our games and a size where a link has them, or a pzprv3 file.
pub fn recognises(word: &str) -> bool {
    word.split(['?', '&', '#']).any(|part| {
        let path = clean_path(part);
        let mut parts = path.split('/');
        let is_ours = parts.next().is_some_and(|name| fields::game(name).is_ok());
        let is_size = |part: &str| fields::whole(part).is_some();
        (is_ours && parts.take(3).any(is_size)) || path.split('/').take(2).any(pzprv3::is_header)
    })
}

pub fn read(link: &str) -> Result<Reading, Error> {
    let query = match link.split_once('?') {
        Some((_, query)) => query,
        None if fields::is_address(link) => return Err(unsupported(words::SHORT_LINK)),
        None => link,
    };
    let part = query.split(['&', '?']).find(|part| !part.is_empty() && !is_parameter(part));
    let part = part.ok_or_else(|| unsupported(words::LINK_WITHOUT_PUZZLE))?;
    if part.starts_with("pzprv3") || part.starts_with("v:") || fields::starts_like(part, "v%3a") {
        return pzprv3::read_state(part);
    }
    read_path(&clean_path(part))
}

/// Reads `game/width/height/body`.
pub fn read_path(path: &str) -> Result<Reading, Error> {
    let (name, rest) = path.split_once('/').unwrap_or((path, ""));
    read_fields(fields::game(name)?, rest)
}

/// Whether a part of a query has the form `name=…`.
fn is_parameter(part: &str) -> bool {
    let rest = part.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    rest.len() < part.len() && rest.starts_with('=')
}

/// A part of a query without its fragment, its escapes, and the `=` and `/` that other programs append.
pub fn clean_path(part: &str) -> String {
    let mut pieces = before(part, '#').split('%');
    let mut path = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match code.filter(|code| ESCAPED.contains(code)) {
            Some(code) => path.extend([char::from(code)].into_iter().chain(piece[2..].chars())),
            None => path.extend(["%", piece]),
        }
    }
    path.truncate(path.strip_suffix('=').unwrap_or(&path).trim_end_matches('/').len());
    path
}

/// Reads what follows the game's name: any flags, the size and the body.
pub fn read_fields(kind: Kind, path: &str) -> Result<Reading, Error> {
    let mut parts = path.split('/').peekable();
    let variant = parts.next_if(|part| part.starts_with("v:"));
    let letters = parts.next_if(|part| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let mut field = || parts.next().unwrap_or_default();
    let (width, height) = fields::size(field(), field())?;
    let body = field();
    if let Some(extra) = parts.next() {
        return Err(syntax(words::ExtraField { text: excerpt(&format!("/{extra}")) }));
    }
    let (puzzle, covered) = read_body(kind, width, height, body)?;
    let area = puzzle.area();
    let mut reading = Reading::new(puzzle);
    if variant.or(letters).is_some() {
        reading.warnings.push(words::VARIANT_IGNORED.into());
    }
    if !body.is_empty() && covered != area {
        let (short, long) = (words::BodyShort { covered, area }, words::BodyLong { covered, area });
        reading.warnings.push(if covered < area { short.into() } else { long.into() });
    }
    Ok(reading)
}

/// The puzzle in a body, and how many cells the body covers. The size must have been checked.
pub fn read_body(kind: Kind, width: usize, height: usize, body: &str) -> Result<(Puzzle, usize), Error> {
    let area = width * height;
    let mut clues = Vec::new();
    let mut covered = 0;
    let mut characters = body.char_indices();
    // Only ASCII is accepted, so the byte offset of the first fault is also its count in characters.
    while let Some((at, character)) = characters.next() {
        let number = match character {
            'g'..='z' => {
                covered += character as usize - 'f' as usize;
                continue;
            }
            '.' => None,
            '0'..='9' | 'a'..='f' => hex(character),
            _ => {
                let prefix = if character == '%' && area >= 8_192 { '@' } else { character };
                let Some(&(_, length, offset)) = LONG_CLUES.iter().find(|form| form.0 == prefix) else {
                    return Err(syntax(words::BodyCharacter {
                        character: excerpt(&character.to_string()),
                        place: at + 1,
                    }));
                };
                let digits = (0..length).try_fold(0, |value, _| Some(value * 16 + hex(characters.next()?.1)?));
                Some(
                    digits.ok_or_else(|| {
                        syntax(words::BodyNumberCut { character: character.to_string(), place: at + 1, digits: length })
                    })? + offset,
                )
            }
        };
        if covered >= area {
            return Err(syntax(words::BodyOverflow { place: at + 1, width, height }));
        }
        let cell = Cell::new(covered / width, covered % width);
        clues.push((cell, number.map_or(Ok(Clue::Any), |number| fields::clue(kind, cell, number))?));
        covered += 1;
    }
    Ok((Puzzle::new(kind, width, height, clues)?, covered))
}

fn hex(digit: char) -> Option<usize> {
    digit.to_digit(16).filter(|_| !digit.is_ascii_uppercase()).map(|value| value as usize)
}

pub fn write_body(puzzle: &Puzzle) -> String {
    fields::write_runs(puzzle, b'g', |body, clue| match clue.number() {
        None => body.push('.'),
        Some(number @ ..16) => body.extend(char::from_digit(number as u32, 16)),
        Some(number) => {
            let form = if number < 256 { 0 } else { LONG_CLUES.iter().rposition(|form| form.2 <= number).unwrap_or(0) };
            let (prefix, length, offset) = LONG_CLUES[form];
            let _ = write!(body, "{prefix}{:0length$x}", number - offset);
        }
    })
}

/// A link with `/` after a final full stop, which chat programs would drop.
pub fn guard_full_stop(link: String) -> String {
    if link.ends_with('.') { link + "/" } else { link }
}

/// The address that opens this puzzle at puzz.link.
pub fn write_puzzlink(puzzle: &Puzzle) -> String {
    guard_full_stop(format!("https://puzz.link/p?{puzzle}"))
}

/// The canonical link, such as `hashi/3/1/1g1`.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}/{}/{}", self.kind().name(), self.width(), self.height(), write_body(self))
    }
}

/// As its canonical link.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

/// From its canonical link. One that would open with a warning is refused, as there is nobody to warn.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let reading = read_path(&clean_path(&String::deserialize(deserializer)?)).map_err(de::Error::custom)?;
        reading
            .warnings
            .first()
            .map_or(Ok(reading.puzzle), |doubt| Err(de::Error::custom(doubt.text(Language::English))))
    }
}
