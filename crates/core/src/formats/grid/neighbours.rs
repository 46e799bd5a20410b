//! Judging a line by the rows beside it: `-----` may be a row or a rule, and `NaN,0,0` is a damaged row and no title.

use super::layout::{is_cell, is_mark};
use super::line::{self, Class, Line, MARKS, Shape};
use crate::formats::fields::game_in_title;

/// What a row tells about the lines beside it.
#[derive(Clone, Copy)]
struct Neighbour {
    shape: Shape,
    /// Its cells, if digits that run together are one.
    joined: usize,
    has_zero: bool,
    has_mark: bool,
}

impl Neighbour {
    fn of(line: &Line) -> Self {
        let shape = line.shape();
        let in_numbers = line.text.as_bytes().windows(2).filter(|pair| pair.iter().all(u8::is_ascii_digit)).count();
        let joins = shape.divider.is_none() && line.text.contains(MARKS);
        Self {
            shape,
            joined: shape.fields - if joins { in_numbers } else { 0 },
            has_zero: line.text.contains('0'),
            has_mark: line.has_mark(),
        }
    }

    /// By how many cells a line differs, if it is divided in the same way.
    fn distance(self, other: Self) -> Option<usize> {
        let apart = self.shape.fields.abs_diff(other.shape.fields).min(self.joined.abs_diff(other.joined));
        (self.shape.divider == other.shape.divider).then_some(apart)
    }
}

pub fn settle(lines: &mut [Line]) {
    lines.split_mut(|line| line.class == Class::Remark).for_each(settle_doubtful);
    let neighbours = neighbours_of(lines);
    for (line, [above, below]) in lines.iter_mut().zip(neighbours).filter(|(line, _)| line.class == Class::Remark) {
        if above.is_some_and(|row| is_damaged(line, row, true)) || below.is_some_and(|row| is_damaged(line, row, false))
        {
            line.class = Class::Row;
        }
    }
}

/// For each line, the nearest row above and the nearest below, unless a remark is nearer.
fn neighbours_of(lines: &[Line]) -> Vec<[Option<Neighbour>; 2]> {
    let own: Vec<_> = lines.iter().map(|line| (line.class == Class::Row).then(|| Neighbour::of(line))).collect();
    let mut neighbours = vec![[None; 2]; lines.len()];
    let mut sweep = |side: usize, order: &mut dyn Iterator<Item = usize>| {
        let mut nearest = None;
        for index in order {
            neighbours[index][side] = nearest;
            nearest = own[index].or(nearest).filter(|_| lines[index].class != Class::Remark);
        }
    };
    sweep(0, &mut (0..lines.len()));
    sweep(1, &mut (0..lines.len()).rev());
    neighbours
}

/// Settles the doubtful lines between two remarks.
fn settle_doubtful(lines: &mut [Line]) {
    if lines.iter().all(|line| line.class != Class::Doubtful) {
        return;
    }
    let in_use = |&mark: &char| line::rows(lines).any(|row| row.text.contains(mark));
    let used: Vec<char> = MARKS.into_iter().chain(['#']).filter(in_use).collect();
    let is_marked = line::rows(lines).any(Line::has_mark);
    let neighbours = neighbours_of(lines);
    for (index, neighbours) in neighbours.into_iter().enumerate() {
        let line = &lines[index];
        if line.class != Class::Doubtful {
            continue;
        }
        let (text, own) = (line.text.trim(), Neighbour::of(line));
        let first = text.chars().find(|&character| character != '|').unwrap_or_default();
        let distance = neighbours.iter().flatten().filter_map(|&row| own.distance(row)).min();
        let has_twin = [index.wrapping_sub(1), index + 1]
            .iter()
            .any(|&near| lines.get(near).is_some_and(|near| near.text == line.text));
        let is_alone = neighbours.iter().all(Option::is_none);
        let is_row = match first {
            '-' | '_' | '*' if used.contains(&first) => distance.is_some_and(|cells| cells <= 1),
            '-' | '_' | '*' => !is_marked && (has_twin || (distance == Some(0) && !text.starts_with('|'))),
            '#' if text.len() > 2 && is_serial_number(&text[1..]) => false,
            '#' if used.contains(&'#') => !is_marked || distance.is_some_and(|cells| cells <= 1),
            '=' => false,
            _ if first != '#' && text.contains(char::is_numeric) => distance == Some(0) || is_alone,
            _ => neighbours.iter().flatten().any(|&row| row.has_mark && own.distance(row) == Some(0)),
        };
        let is_border = text.starts_with('|');
        lines[index].class = if is_row {
            Class::Row
        } else if is_border {
            Class::Border
        } else {
            Class::Comment
        };
    }
}

/// Whether the text after a `#` numbers a puzzle, and is no row of zeros that starts with a shaded cell.
fn is_serial_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit()) && !text.contains("00")
}

/// Whether a line that holds a word is a row like the neighbour with a bad cell, or with words before or after it.
fn is_damaged(line: &Line, neighbour: Neighbour, follows_rows: bool) -> bool {
    let Shape { divider, fields: width } = neighbour.shape;
    if width < 3 || line.text.len() > 100 * width {
        return false;
    }
    let is_empty_mark = |field: &str| is_mark(field) && (neighbour.has_zero || !field.contains('0'));
    let Some(divider) = divider else {
        return [line.text.split_whitespace().next(), line.text.split_whitespace().last()].iter().flatten().any(
            |run| {
                let marks = run.split("").filter(|&cell| is_empty_mark(cell)).count();
                let length = run.chars().count();
                (length == width || length == neighbour.joined) && marks >= 2 && 2 * marks >= length && marks < length
            },
        );
    };
    let fields: Vec<&str> = line.text.split(divider).map(super::layout::trim_field).collect();
    let fields: Vec<&str> = fields.into_iter().filter(|field| divider != ' ' || !field.is_empty()).collect();
    if fields.len() > width {
        let is_row = |cells: &[&str]| {
            let has = |test: &dyn Fn(&str) -> bool| cells.iter().any(|cell| test(cell));
            !has(&|cell| !is_cell(cell)) && has(&is_empty_mark) && has(&|cell| !is_mark(cell) && !cell.is_empty())
        };
        return is_row(&fields[..width]) || is_row(&fields[fields.len() - width..]);
    }
    // A separator at either end of the line starts no cell.
    let inner = fields.strip_suffix(&[""]).unwrap_or(&fields);
    let inner = inner.strip_prefix(&[""]).filter(|_| divider == '|').unwrap_or(inner);
    let filled: Vec<&str> = inner.iter().copied().filter(|field| !field.is_empty()).collect();
    let bad = filled.iter().filter(|field| !is_cell(field)).count();
    // A spreadsheet pads a title with blank cells.
    let is_title = filled.len() < inner.len().max(3) && !(filled.len() > 1 && (follows_rows || is_cell(filled[0])));
    fields.len() == width
        && ((bad == 1 && !is_title) || filled.iter().filter(|field| is_empty_mark(field)).count() > bad)
}

/// The number of a remark that touches a block of a spreadsheet and has its words in the middle of a row. It may be a
/// centred title, or a row whose one clue is damaged.
pub fn doubtful_title(lines: &[Line], block: &[Line]) -> Option<usize> {
    let (first, last) = (block.first()?, block.last()?);
    let beside = [(first.number.wrapping_sub(1), first), (last.number + 1, last)];
    beside.into_iter().find_map(|(number, row)| {
        let line = &lines[lines.binary_search_by_key(&number, |line| line.number).ok()?];
        let is_inset = line.is_separated() && line.shape() == row.shape() && line.fields().next() == Some("");
        (line.class == Class::Remark && is_inset && game_in_title(&line.text).is_none()).then_some(number)
    })
}
