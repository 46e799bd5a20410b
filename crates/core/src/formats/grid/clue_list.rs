//! Lines of `x y clue`, which must not pass for a grid three cells wide.
//!
//! They are not read: nothing in them says which coordinate comes first, or whether counting starts at 0 or 1.

use std::collections::BTreeSet;

use super::line::{self, Line};
use crate::formats::fields::{self, unsupported};
use crate::formats::notation;
use crate::formats::words;
use crate::{Error, Kind, Message};

/// With more rows than this, a Hashi that has an island in every cell of its last column is not believed.
const BELIEVABLE_ROWS: usize = 3;

/// An error if the rows look like such a list, or a warning if they could as well be a small Hashi.
pub fn objection(lines: &[Line], kind: Kind, has_header: bool) -> Result<Option<Message>, Error> {
    let all: Vec<&Line> = line::rows(lines).collect();
    let is_heading =
        |line: &Line| triple(line).is_none() && !line.text.contains(line::MARKS) && parts(line).nth(3).is_none();
    // The size, the count or the names of the columns may come first.
    let headings = all.iter().take(3).take_while(|line| is_heading(line)).count();
    let list = [headings, headings + 1].into_iter().filter_map(|skipped| all.get(skipped..)).find(|rows| is_list(rows));
    let Some(list) = list else { return Ok(None) };
    let has_zero = list.iter().any(|row| row.has_mark());
    let skips_row = list.len() + headings < all.len();
    if (has_header && !has_zero)
        || (skips_row && triple(all[headings]).is_none_or(|[.., count]| fields::whole(count) != Some(list.len())))
    {
        return Ok(None);
    }
    if notation::of(kind).can_be_dense && (headings == 0 || has_header) && list.len() <= BELIEVABLE_ROWS {
        return Ok(Some(words::MAYBE_CLUE_LIST.into()));
    }
    Err(unsupported(words::CLUE_LIST))
}

fn parts<'a>(line: &'a Line) -> impl Iterator<Item = &'a str> {
    line.text.split([' ', '\t', ',', ';', '|', '"', '(', ')', ':', '=']).filter(|part| !part.is_empty())
}

fn triple<'a>(line: &'a Line) -> Option<[&'a str; 3]> {
    let [x, y, clue] = parts(line).take(4).collect::<Vec<_>>()[..] else { return None };
    (fields::whole(x).is_some() && fields::whole(y).is_some() && (clue == "?" || fields::whole(clue).is_some()))
        .then_some([x, y, clue])
}

/// Whether each row has a place of its own, and a clue.
fn is_list(rows: &[&Line]) -> bool {
    let mut places = BTreeSet::new();
    let is_entry = |row: &&Line| {
        triple(row).is_some_and(|[x, y, clue]| clue != "0" && places.insert((x.to_owned(), y.to_owned())))
    };
    rows.len() > 1 && rows.iter().all(is_entry) && !has_blank_cells(rows)
}

/// Whether the rows have three clues each, with blanks between them that no list would have.
fn has_blank_cells(rows: &[&Line]) -> bool {
    let blanks = |row: &Line| row.fields().filter(|field| field.is_empty()).count();
    let is_ragged = |row: &Line| row.text.starts_with(' ') || row.text.trim_end().contains("  ");
    match rows[0].shape().divider {
        Some(' ') => {
            let is_aligned = rows.iter().all(|row| row.text.trim_end().len() == rows[0].text.trim_end().len());
            !is_aligned && rows.iter().any(|row| is_ragged(row)) && !rows.iter().any(|row| row.has_mark())
        }
        Some('|') => rows.iter().any(|row| blanks(row) > 2),
        _ => rows.iter().any(|row| row.fields().take(3).any(str::is_empty)),
    }
}
