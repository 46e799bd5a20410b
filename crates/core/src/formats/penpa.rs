//! Penpa+ links. They hold a drawing, so all that is not a clue on a rectangle of square cells is refused or ignored.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::fields::{self, before, excerpt, syntax, unsupported};
use super::json_parts::{list, object, text_of};
use super::{MAX_INPUT, Reading, puzzlink, words};
use crate::{Cell, Clue, Error, ErrorCode, Kind, Puzzle};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// What may follow a `z`: each entry is that character, then the word that it stands for.
const ABBREVIATIONS: &str = "9qa Qpu_q Apu_a Ggrid Medit_mode Ssurface Lline ElineE Wwall Ccage Nnumber Ysymbol \
    Pspecial Bboard 1numberS Ffreeline 2freelineE Rcommand_redo Ucommand_undo 8command_replay Tthermo 3arrows \
    5polygon Ddirection 0squareframe 4deletelineE 6killercages 7nobulbthermo ___a";

/// The modes in which a number fills its cell.
const CELL_MODES: [&str; 5] = ["1", "5", "6", "8", "10"];
const CIRCLED: &str = "6";

const HEADER_LINE: usize = 0;
const DRAWING_LINE: usize = 3;
const CELLS_LINE: usize = 5;
const TAGS_LINE: usize = 17;

pub fn recognises(line: &str) -> bool {
    line.contains("m=edit") || line.contains("m=solve")
}

pub fn read(link: &str, chosen: Option<Kind>) -> Result<Reading, Error> {
    let start = ["&p=", "?p=", "#p="].iter().filter_map(|mark| link.find(mark)).min();
    let start = start.ok_or_else(|| unsupported(&words::LINK_WITHOUT_PUZZLE, &[]))?;
    let data = fields::unescape(before(&link[start + 3..], '&'));
    if data.starts_with("http") {
        return puzzlink::read(&data);
    }
    let text = inflate(&data)?;
    let line = |number| expand(text.split('\n').nth(number).unwrap_or_default());
    let header = line(HEADER_LINE)?;
    let field = |number| header.split(',').nth(number).unwrap_or_default();
    let columns = fields::whole(field(1)).filter(|_| fields::whole(field(2)).is_some());
    if field(0) != "square" && !text.is_empty() {
        return Err(unsupported(&words::PENPA_GRID, &[&excerpt(field(0))]));
    }
    let named = tagged_game(&line(TAGS_LINE)?)?.or_else(|| fields::game_in_title(field(15)));
    let board = Board::new(columns.ok_or_else(|| damaged(HEADER_LINE))?, &line(CELLS_LINE)?)?;
    let drawing = line(DRAWING_LINE)?;
    fields::as_game(named.or(chosen), &|kind| Ok(Reading::new(board.puzzle(kind, &drawing)?)))
}

fn too_large() -> Error {
    Error::new(ErrorCode::TooLarge, words::PENPA_TOO_LARGE.with(&[&(MAX_INPUT >> 20)]))
}

fn damaged(line: usize) -> Error {
    syntax(&words::PENPA_LINE, &[&(line + 1)])
}

fn inflate(data: &str) -> Result<String, Error> {
    let cut = || syntax(&words::PENPA_DATA, &[]);
    let packed = BASE64.decode(data.replace(' ', "+")).map_err(|_| cut())?;
    match decompress_to_vec_with_limit(&packed, MAX_INPUT + 1) {
        Ok(bytes) if bytes.len() <= MAX_INPUT => String::from_utf8(bytes).map_err(|_| cut()),
        Err(error) if error.status != TINFLStatus::HasMoreOutput => Err(cut()),
        _ => Err(too_large()),
    }
}

/// Undoes Penpa+'s abbreviations.
fn expand(line: &str) -> Result<String, Error> {
    let mut table = [None; 128];
    ABBREVIATIONS.split(' ').for_each(|entry| table[usize::from(entry.as_bytes()[0])] = Some(&entry[1..]));
    let (mut text, mut rest) = (String::new(), line);
    while let Some((plain, after)) = rest.split_once('z') {
        text += plain;
        rest = after.get(1..).unwrap_or_default();
        let code = after.bytes().next().unwrap_or_default();
        match (code, table.get(usize::from(code))) {
            (b'Z', _) => text.push('z'),
            (b'O', _) => text += "null",
            (_, Some(Some(word))) => text.extend(["\"", word, "\""]),
            _ => {
                text.push('z');
                rest = after;
            }
        }
        if text.len() > MAX_INPUT {
            return Err(too_large());
        }
    }
    Ok(text + rest)
}

fn tagged_game(line: &str) -> Result<Option<Kind>, Error> {
    if matches!(line.trim(), "" | "null") {
        return Ok(None);
    }
    let tags = list(line).ok_or_else(|| damaged(TAGS_LINE))?;
    let has = |name: &str| tags.iter().any(|&tag| text_of(tag) == name);
    match (has("nurikabe"), has("hashiwokakero (hashi/bridges)"), tags.first()) {
        (true, false, _) => Ok(Some(Kind::Nurikabe)),
        (false, true, _) => Ok(Some(Kind::Hashi)),
        (false, false, Some(&other)) => Err(unsupported(&words::OTHER_GAME, &[&excerpt(&text_of(other))])),
        _ => Ok(None),
    }
}

/// Where the board lies among Penpa+'s cell ids.
struct Board {
    stride: usize,
    corner: Cell,
    width: usize,
    height: usize,
}

impl Board {
    fn new(columns: usize, line: &str) -> Result<Self, Error> {
        let stride = columns.saturating_add(4);
        let mut id = 0_usize;
        let next = |step: &str| {
            id = id.checked_add_signed(step.parse().ok()?)?;
            Some(id)
        };
        let ids = list(line).and_then(|steps| steps.into_iter().map(next).collect::<Option<Vec<_>>>());
        let ids = ids.filter(|ids| !ids.is_empty()).ok_or_else(|| damaged(CELLS_LINE))?;
        let extent = |part: &dyn Fn(usize) -> usize| {
            let (low, high) =
                ids.iter().fold((usize::MAX, 0), |(low, high), &id| (part(id).min(low), part(id).max(high)));
            (low, (high - low).saturating_add(1))
        };
        let ((top, height), (left, width)) = (extent(&|id| id / stride), extent(&|id| id % stride));
        if width.saturating_mul(height) <= ids.len() {
            Puzzle::check_size(width, height)?;
            let mut present = vec![false; width * height];
            ids.iter().for_each(|id| present[(id / stride - top) * width + (id % stride - left)] = true);
            if !present.contains(&false) {
                return Ok(Self { stride, corner: Cell::new(top, left), width, height });
            }
        }
        Err(unsupported(&words::PENPA_SHAPE, &[]))
    }

    fn cell(&self, key: &str) -> Option<Cell> {
        let id = fields::whole(key)?;
        let row = (id / self.stride).checked_sub(self.corner.row)?;
        let col = (id % self.stride).checked_sub(self.corner.col)?;
        (row < self.height && col < self.width).then_some(Cell::new(row, col))
    }

    fn puzzle(&self, kind: Kind, drawing: &str) -> Result<Puzzle, Error> {
        let layers = object(drawing).ok_or_else(|| damaged(DRAWING_LINE))?;
        let layer = |name| object(layers.get(name).copied().unwrap_or("{}")).ok_or_else(|| damaged(DRAWING_LINE));
        let part = |entry: &str, index| list(entry)?.get(index).map(|&part| text_of(part));
        // Circles come first, so that a number in one replaces it.
        let mut clues = Vec::new();
        if kind == Kind::Hashi {
            for (key, entry) in layer("symbol")? {
                let circle = part(entry, 1).is_some_and(|name| name.starts_with("circle"));
                clues.extend(self.cell(&key).filter(|_| circle).map(|cell| (cell, Clue::Any)));
            }
        }
        for (key, entry) in layer("number")? {
            let [value, style, mode] = [0, 1, 2].map(|index| part(entry, index));
            let value = value.ok_or_else(|| damaged(DRAWING_LINE))?;
            let value = match value.trim() {
                "" if kind == Kind::Hashi && style.as_deref() == Some(CIRCLED) => "?",
                "" => continue,
                value => value,
            };
            let cell = self.cell(&key).ok_or_else(|| unsupported(&words::PENPA_OUTSIDE, &[&excerpt(value)]))?;
            let fills_cell = mode.is_some_and(|mode| CELL_MODES.contains(&mode.as_str()));
            let clue = match fields::whole(value) {
                Some(number) if fills_cell => fields::clue(kind, cell, number)?,
                None if fills_cell && value == "?" => Clue::Any,
                _ => return Err(unsupported(&words::PENPA_TEXT, &[&(cell.row + 1), &(cell.col + 1), &excerpt(value)])),
            };
            clues.push((cell, clue));
        }
        Puzzle::new(kind, self.width, self.height, clues)
    }
}
