//! Shima's own link: a puzzle, and optionally a player's marks, a view and a step.
//!
//! Version 1 is `v1/GAME/W/H/CLUES[/mMARKS][/VIEW[/STEP]]`. Links that were sent must open for ever, so a change to
//! any table here needs a new version.

use super::fields::{self, before, excerpt, syntax, unsupported};
use super::{Reading, penpa, puzzlink, words};
use crate::{Bounds, Error, Fact, Kind, Position, Puzzle};

/// A view of the page that a share link can point at. A number counts the steps or events already played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum View {
    /// The explanation.
    Logic(usize),
    /// The search with clause learning.
    Search(usize),
    /// The classic search.
    Classic(usize),
    /// The editor.
    Edit,
}

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

/// The values of a mark, and how many marks share one digit.
fn mark_code(kind: Kind) -> (&'static [Bounds], usize) {
    const HASHI: [Bounds; 6] = [
        Bounds::OPEN,
        Bounds::new(1, 2),
        Bounds::exactly(2),
        Bounds::exactly(0),
        Bounds::exactly(1),
        Bounds::new(0, 1),
    ];
    match kind {
        Kind::Hashi => (&HASHI, 2),
        Kind::Nurikabe => (&[Bounds::UNKNOWN, Bounds::SEA, Bounds::LAND], 3),
    }
}

/// The sites that a player can mark: all but Nurikabe's clues.
fn markable(start: &Position) -> Vec<usize> {
    (0..start.sites().len()).filter(|&site| start.sites()[site].is_open()).collect()
}

/// What goes after the `#` of the page's address. With no marks and no view, it is the plain link.
///
/// ```
/// use shima_core::formats::{self, View};
///
/// let link = formats::write_share(&"hashi/3/1/1g1".parse()?, None, Some(View::Logic(1)));
/// assert_eq!(link, "v1/hashi/3/1/A1/logic/1");
/// assert_eq!(formats::read(&format!("https://example.org/shima/#{link}"), None)?.view, Some(View::Logic(1)));
/// # Ok::<(), shima_core::Error>(())
/// ```
pub fn write_share(puzzle: &Puzzle, progress: Option<&Position>, view: Option<View>) -> String {
    let progress = progress.filter(|&marks| *marks != Position::start(puzzle));
    if progress.is_none() && view.is_none() {
        return puzzlink::guard_full_stop(puzzle.to_string());
    }
    let clues = pack(&puzzlink::write_body(puzzle));
    let mut link = format!("v1/{}/{}/{}/{clues}", puzzle.kind().name(), puzzle.width(), puzzle.height());
    if let Some(marks) = progress {
        link += "/m";
        link += &write_marks(puzzle, marks);
    }
    link + &match view {
        Some(View::Logic(step)) => format!("/logic/{step}"),
        Some(View::Search(step)) => format!("/search/{step}"),
        Some(View::Classic(step)) => format!("/classic/{step}"),
        Some(View::Edit) => "/edit".to_owned(),
        None => String::new(),
    }
}

/// Shortens a puzz.link body: `1`-`8` followed by `g`, `h` or `i` becomes one of `A`-`H`, `I`-`P` or `Q`-`X`.
fn pack(body: &str) -> String {
    let mut packed = String::new();
    for byte in body.bytes() {
        match (packed.as_bytes().last(), byte) {
            (Some(&digit @ b'1'..=b'8'), b'g'..=b'i') => {
                packed.pop();
                packed.push(char::from(b'A' + (byte - b'g') * 8 + (digit - b'1')));
            }
            _ => packed.push(char::from(byte)),
        }
    }
    packed
}

fn unpack(packed: &str) -> String {
    let mut body = String::new();
    for character in packed.chars() {
        match u8::try_from(character) {
            Ok(capital @ b'A'..=b'X') => {
                body.extend([b'1' + (capital - b'A') % 8, b'g' + (capital - b'A') / 8].map(char::from))
            }
            _ => body.push(character),
        }
    }
    body
}

fn write_marks(puzzle: &Puzzle, marks: &Position) -> String {
    let (values, group) = mark_code(puzzle.kind());
    let value = |site: usize| values.iter().position(|bounds| Some(bounds) == marks.sites().get(site)).unwrap_or(0);
    let digit = |sites: &[usize]| sites.iter().rev().fold(0, |digit, &site| digit * values.len() + value(site));
    markable(&Position::start(puzzle)).chunks(group).map(|sites| char::from(DIGITS[digit(sites)])).collect()
}

fn read_marks(puzzle: &Puzzle, digits: &str) -> Option<Position> {
    let (values, group) = mark_code(puzzle.kind());
    let mut marks = Position::start(puzzle);
    let sites = markable(&marks);
    if digits.len() != sites.len().div_ceil(group) {
        return None;
    }
    for (sites, digit) in sites.chunks(group).zip(digits.bytes()) {
        let mut rest = DIGITS.iter().position(|&known| known == digit)?;
        for &site in sites {
            marks.set(Fact { site, bounds: values[rest % values.len()] });
            rest /= values.len();
        }
        if rest > 0 {
            return None;
        }
    }
    Some(marks)
}

/// What follows the `#` in an address of the app, on any host. Penpa+ and Tatham's pages use the `#` for other things.
pub fn fragment(line: &str) -> Option<&str> {
    let (address, fragment) = line.split_once('#')?;
    let is_app = fields::is_address(address)
        && !address.contains('?')
        && matches!(address.rsplit_once('/'), Some((_, "" | "index.html")));
    let is_ours = recognises(fragment) || first_field(fragment).is_some_and(|name| fields::game(&name).is_ok());
    let is_other = penpa::recognises(line) || address.contains("pzprv3");
    (!is_other && (address.is_empty() || is_app || is_ours)).then_some(fragment)
}

/// Whether a line starts with a version.
pub fn recognises(line: &str) -> bool {
    line.starts_with('v') && first_field(line).is_some_and(|field| version(&field).is_some())
}

fn first_field(line: &str) -> Option<String> {
    puzzlink::clean_path(line).split_once('/').map(|(name, _)| name.to_owned())
}

fn version(field: &str) -> Option<usize> {
    fields::whole(field.strip_prefix('v')?)
}

pub fn read(link: &str) -> Result<Reading, Error> {
    let path = puzzlink::clean_path(before(before(link, '&'), '?'));
    let mut parts = path.split('/').peekable();
    let mut field = || parts.next().unwrap_or_default();
    let first = field();
    if version(first) != Some(1) {
        return Err(unsupported(&words::SHARE_VERSION, &[&excerpt(first)]));
    }
    let kind = fields::game(field())?;
    let (width, height) = fields::size(field(), field())?;
    let (puzzle, covered) = puzzlink::read_body(kind, width, height, &unpack(field()))?;
    if covered != puzzle.area() {
        return Err(syntax(&words::SHARE_CLUES_CUT, &[&covered, &puzzle.area()]));
    }
    // The clues are whole, so damage further on costs only the marks or the view.
    let mut reading = Reading::new(puzzle);
    if let Some(field) = parts.next_if(|field| field.starts_with('m')) {
        match read_marks(&reading.puzzle, &field[1..]) {
            Some(marks) => reading.mark(marks),
            None => reading.warnings.push(words::SHARE_MARKS_LOST.with(&[])),
        }
    }
    if let Some(name) = parts.next() {
        reading.view = match (name, parts.next().map_or(Some(0), fields::whole), parts.next()) {
            ("logic", Some(step), None) => Some(View::Logic(step)),
            ("search", Some(step), None) => Some(View::Search(step)),
            ("classic", Some(step), None) => Some(View::Classic(step)),
            ("edit", Some(0), None) => Some(View::Edit),
            _ => None,
        };
        if reading.view.is_none() {
            reading.warnings.push(words::SHARE_VIEW_LOST.with(&[]));
        }
    }
    Ok(reading)
}
