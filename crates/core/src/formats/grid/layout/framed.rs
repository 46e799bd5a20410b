//! Rows that start and end with `|`: a drawn frame or a Markdown table.

use super::{Row, Sheet, characters, is_mark, trim_field};
use crate::Kind;
use crate::formats::grid::line::{self, Class, Line, MARKS};
use crate::formats::notation;

pub fn divide<'a>(lines: &'a [Line], kind: Kind) -> Option<Sheet<'a>> {
    let inside = |line: &'a Line| Some((line.number, line.text.trim().strip_prefix('|')?.strip_suffix('|')?));
    let insides: Vec<_> =
        line::rows(lines).map(inside).collect::<Option<_>>().filter(|rows: &Vec<_>| !rows.is_empty())?;
    let any = |test: &dyn Fn(&str) -> bool| insides.iter().any(|(_, text)| test(text));

    // A frame may also run only round the outside, with rows of another layout in it.
    let has_bars = any(&|text| text.contains('|'));
    let is_marked_inside = any(&|text| Line::new(0, text, Class::Row).has_mark());
    let is_spaced = any(&|text| text.trim().contains(' '));
    let joins_digits = notation::of(kind).has_long_clues && (!is_marked_inside || any(&|text| text.contains(MARKS)));
    let row = |&(line, text): &(usize, &'a str)| match (has_bars, is_marked_inside, is_spaced) {
        (true, ..) => Row::new(line, text.split('|').map(trim_field)),
        (false, true, true) => Row::new(line, text.split_whitespace()),
        (false, true, false) => characters::row(line, text.trim(), joins_digits),
        (false, false, _) => characters::row(line, text, joins_digits),
    };
    let rows: Vec<Row> = insides.iter().map(row).collect();
    let is_marked = rows.iter().any(|row| row.cells.iter().any(|cell| is_mark(cell)));

    let drawn: Vec<Class> =
        lines.iter().map(|line| line.class).filter(|class| matches!(class, Class::Row | Class::Border)).collect();
    let has_heading = matches!(&drawn[..], [Class::Row, Class::Border, body @ ..] if !body.is_empty() && !body.contains(&Class::Border));
    Some(Sheet { rows, is_marked, has_heading, ..Sheet::default() })
}
