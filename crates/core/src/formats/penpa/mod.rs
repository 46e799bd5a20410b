//! Penpa+ links. They hold a drawing, so all that is not a clue on a rectangle of square cells is refused, or
//! left out with a warning.

mod board;
mod drawing;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::fields::{self, before, excerpt, syntax, unsupported};
use super::{Credit, Found, MAX_INPUT, Reading, Request, puzzlink, words};
use crate::{Error, Kind};
use board::{Board, Orientation};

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

/// Tags that describe a puzzle of any genre.
const NO_GENRES: [&str; 3] = ["noconflict", "puzzlehunt", "non-alphanumeric"];

const HEADER_LINE: usize = 0;
const DRAWING_LINE: usize = 3;
const CELLS_LINE: usize = 5;
const TAGS_LINE: usize = 17;

pub fn recognises(line: &str) -> bool {
    line.contains("m=edit") || line.contains("m=solve")
}

pub fn read(link: &str, request: &Request) -> Found {
    let start = ["&p=", "?p=", "#p="].iter().filter_map(|mark| link.find(mark)).min();
    let start = start.ok_or_else(|| unsupported(words::LINK_WITHOUT_PUZZLE))?;
    let data = fields::unescape(before(&link[start + 3..], '&'));
    if data.starts_with("http") {
        return puzzlink::read(&data);
    }
    let text = inflate(&data, request.inflatable.get())?;
    request.inflatable.set(request.inflatable.get() - text.len());
    let line = |number| expand(text.split('\n').nth(number).unwrap_or_default());
    let header = line(HEADER_LINE)?;
    let field = |number| header.split(',').nth(number).unwrap_or_default();
    let columns = fields::whole(field(1)).filter(|_| fields::whole(field(2)).is_some());
    if field(0) != "square" && !text.is_empty() {
        return Err(unsupported(words::PenpaGrid { grid: excerpt(field(0)) }));
    }
    let named = tagged_game(&line(TAGS_LINE)?)?.or_else(|| fields::game_in_title(&fields::unescape(field(15))));
    let orientation = Orientation::new(field(4), field(5), field(6));
    let board = Board::new(columns.ok_or_else(|| damaged(HEADER_LINE))?, &line(CELLS_LINE)?, orientation)?;
    let drawing = line(DRAWING_LINE)?;
    let reading = fields::as_game(named.or(request.chosen), &|kind| drawing::read(&drawing, &board, kind))?;
    let names = [field(15), field(16)].map(fields::unescape);
    Ok(Reading { credit: Credit::of_lines(names.iter().map(|name| &**name)), ..reading })
}

fn too_large() -> Error {
    fields::too_large(words::PenpaTooLarge { limit: MAX_INPUT >> 20 })
}

fn damaged(line: usize) -> Error {
    syntax(words::PenpaLine { line: line + 1 })
}

fn inflate(data: &str, limit: usize) -> Result<String, Error> {
    let cut = || syntax(words::PENPA_DATA);
    let packed = BASE64.decode(data.replace(' ', "+")).map_err(|_| cut())?;
    match decompress_to_vec_with_limit(&packed, limit + 1) {
        Ok(bytes) if bytes.len() <= limit => String::from_utf8(bytes).map_err(|_| cut()),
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
    if line.trim().is_empty() {
        return Ok(None);
    }
    let tags: Option<Vec<String>> = serde_json::from_str(line).map_err(|_| damaged(TAGS_LINE))?;
    let genres: Vec<&str> = tags.iter().flatten().map(String::as_str).filter(|tag| !NO_GENRES.contains(tag)).collect();
    match (genres.contains(&"nurikabe"), genres.contains(&"hashiwokakero (hashi/bridges)"), genres.first()) {
        (true, false, _) => Ok(Some(Kind::Nurikabe)),
        (false, true, _) => Ok(Some(Kind::Hashi)),
        (false, false, Some(other)) => Err(unsupported(words::OtherGame { game: excerpt(other) })),
        _ => Ok(None),
    }
}
