//! Shima's own link: a puzzle, and optionally a player's marks, a view and a step.
//!
//! Version 1 is `v1/GAME/W/H/CLUES[/mMARKS][/VIEW[/STEP]]`. Version 2 adds marks in pencil, the board at the step and
//! the techniques that are off, and is written only if one of those is there. Either may be followed by `&title=…` and
//! `&author=…`, as may a plain link. Links that were sent must open for ever,
//! so a change to any table here needs a new version.

use std::iter::Peekable;
use std::str::Split;

use super::fields::{self, before, excerpt, syntax, unsupported};
use super::{Credit, Reading, penpa, puzzlink, words};
use crate::explain::{Rule, RuleSet};
use crate::solve::Switches;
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
    /// Both searches, side by side.
    Compare(usize),
}

/// A position in which some marks are only in pencil: a player's trial, or a search's guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    /// The marks in ink.
    pub ink: Position,
    /// The marks in ink and in pencil.
    pub all: Position,
}

impl From<Position> for Sketch {
    /// A position with nothing in pencil.
    fn from(ink: Position) -> Self {
        Self { all: ink.clone(), ink }
    }
}

const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";

type Switch = fn(&mut Switches) -> &mut bool;

/// The names of a search's switches, which are listed with the techniques that are off.
const SWITCHES: [(&str, Switch); 3] = [
    ("propagation", |all| &mut all.propagation),
    ("connectivity", |all| &mut all.connectivity),
    ("most-constrained", |all| &mut all.most_constrained),
];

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
    write_reading(&Reading { progress: progress.cloned(), view, ..Reading::new(puzzle.clone()) })
}

/// As [`write_share`], with all else that a link can hold: pencil marks, the board at the view's step, its rules,
/// and the title and the author.
pub fn write_reading(reading: &Reading) -> String {
    let Reading { puzzle, credit, progress, pencil, view, moment, rules, switches, .. } = reading;
    let start = Position::start(puzzle);
    let field = |letter: char, marks: &Position| format!("/{letter}{}", write_marks(puzzle, marks));
    let ink = progress.as_ref().unwrap_or(&start);
    let ink_field = (*ink != start).then(|| field('m', ink));
    let pencil_field = pencil.as_ref().filter(|&all| all != ink).map(|all| field('p', all));
    let step = view.map(|view| match view {
        View::Logic(step) => format!("/logic/{step}"),
        View::Search(step) => format!("/search/{step}"),
        View::Classic(step) => format!("/classic/{step}"),
        View::Compare(step) => format!("/compare/{step}"),
        View::Edit => "/edit".to_owned(),
    });
    let is_watched = view.is_some_and(|view| view != View::Edit);
    let board = (moment.as_ref().filter(|_| is_watched))
        .map(|Sketch { ink, all }| field('m', ink) + &if all == ink { String::new() } else { field('p', all) });
    let switched_off = SWITCHES.into_iter().filter(|(_, switch)| !*switch(&mut switches.clone())).map(|(name, _)| name);
    let off: Vec<&str> = Vec::from(*rules).into_iter().map(Rule::name).chain(switched_off).collect();
    let off = (is_watched && !off.is_empty()).then(|| format!("/without/{}", off.join("_")));

    let version = if pencil_field.is_some() || board.is_some() || off.is_some() { 2 } else { 1 };
    let tail: String = [ink_field, pencil_field, step, board, off].into_iter().flatten().collect();
    if tail.is_empty() {
        return puzzlink::guard_full_stop(puzzle.to_string()) + &credit.as_parameters();
    }
    let clues = pack(&puzzlink::write_body(puzzle));
    format!("v{version}/{}/{}/{}/{clues}{tail}", puzzle.kind().name(), puzzle.width(), puzzle.height())
        + &credit.as_parameters()
}

/// Reads what [`write_share`] or [`write_reading`] wrote, as [`read`](super::read) would. A program that needs no more
/// than this links no other format. Where it gives nothing, `read` may still find a puzzle, or else names the fault.
pub fn read_share(link: &str) -> Option<Reading> {
    let path = before(link, '&');
    let reading = if recognises(path) { read(path) } else { puzzlink::read_path(&puzzlink::clean_path(path)) };
    // What looks like damage may be the punctuation of a sentence around the link.
    let is_bare = path.chars().all(|character| character.is_ascii_alphanumeric() || character == '/');
    let reading = reading.ok().filter(|reading| reading.warnings.is_empty() || is_bare)?;
    Some(Reading { credit: Credit::of_link(link), ..reading })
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
    if !matches!(version(first), Some(1 | 2)) {
        return Err(unsupported(words::ShareVersion { version: excerpt(first) }));
    }
    let kind = fields::game(field())?;
    let (width, height) = fields::size(field(), field())?;
    let (puzzle, covered) = puzzlink::read_body(kind, width, height, &unpack(field()))?;
    if covered != puzzle.area() {
        return Err(syntax(words::ShareCluesCut { covered, area: puzzle.area() }));
    }
    // The clues are whole, so damage further on costs only the marks or the view.
    let mut reading = Reading::new(puzzle);
    let [ink, pencil] = read_sketch(&mut reading, &mut parts);
    reading.pencil = pencil;
    ink.into_iter().for_each(|ink| reading.mark(ink));
    if parts.peek().is_some() && read_view(&mut reading, &mut parts).is_none() {
        reading.warnings.push(words::SHARE_VIEW_LOST.into());
    }
    Ok(reading)
}

type Fields<'a> = Peekable<Split<'a, char>>;

/// The marks in ink, and the board with those in pencil, where the next fields hold them.
fn read_sketch(reading: &mut Reading, fields: &mut Fields) -> [Option<Position>; 2] {
    ['m', 'p'].map(|letter| {
        let marks = read_marks(&reading.puzzle, &fields.next_if(|field| field.starts_with(letter))?[1..]);
        reading.warnings.extend(marks.is_none().then(|| words::SHARE_MARKS_LOST.into()));
        marks
    })
}

/// Reads the rest of a link, unless its view is damaged.
fn read_view(reading: &mut Reading, fields: &mut Fields) -> Option<()> {
    let view = match (fields.next()?, fields.next().map_or(Some(0), fields::whole)?) {
        ("logic", step) => View::Logic(step),
        ("search", step) => View::Search(step),
        ("classic", step) => View::Classic(step),
        ("compare", step) => View::Compare(step),
        ("edit", 0) => View::Edit,
        _ => return None,
    };
    let [ink, pencil] = read_sketch(reading, fields);
    // A technique that this version lacks is off anyway.
    let off = fields.next_if_eq(&"without").map_or(Some(""), |_| fields.next())?;
    if fields.next().is_some() {
        return None;
    }
    reading.view = Some(view);
    reading.moment = ink.map(|ink| Sketch { all: pencil.unwrap_or_else(|| ink.clone()), ink });
    reading.rules = RuleSet::from(off.split('_').filter_map(Rule::from_name).collect::<Vec<_>>());
    for (name, switch) in SWITCHES {
        *switch(&mut reading.switches) = !off.split('_').any(|own| own == name);
    }
    Some(())
}
