//! How the rows of a grid divide into fields. Each layout is a file, and a line in [`LAYOUTS`].

mod characters;
mod framed;
mod separated;
pub mod spaced;

use super::line::{Line, MARKS};
use crate::formats::fields;
use crate::{Kind, MAX_SIDE, Message};

/// A layout divides the lines, or gives nothing if they are not written in its way.
type Layout = for<'a> fn(&'a [Line], Kind) -> Option<Sheet<'a>>;

/// In the order in which they are asked. What none of them takes has spaces for empty cells.
const LAYOUTS: [Layout; 4] = [framed::divide, separated::divide, characters::packed, spaced::if_marked];

/// The characters that divide fields, the surest first.
pub const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

pub fn divide<'a>(lines: &'a [Line], kind: Kind) -> Sheet<'a> {
    LAYOUTS.iter().find_map(|layout| layout(lines, kind)).unwrap_or_else(|| characters::columns(lines, kind))
}

/// Rows of fields.
#[derive(Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    /// Whether empty cells are written out.
    pub is_marked: bool,
    /// Whether a space is an empty cell, so that a short row has only lost its final spaces.
    pub spaces_are_cells: bool,
    /// Whether the first row is the heading of a Markdown table.
    pub has_heading: bool,
    pub warnings: Vec<Message>,
}

impl Sheet<'_> {
    pub fn width(&self) -> usize {
        self.rows.iter().map(|row| row.length).max().unwrap_or(0)
    }
}

pub struct Row<'a> {
    pub line: usize,
    /// The fields. Those far beyond the widest board are only counted.
    pub cells: Vec<&'a str>,
    pub length: usize,
}

impl<'a> Row<'a> {
    fn new(line: usize, mut fields: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<_> = fields.by_ref().take(2 * MAX_SIDE).collect();
        Self { line, length: cells.len() + fields.count(), cells }
    }

    pub fn remove(&mut self, index: usize) {
        self.length -= 1;
        self.cells.remove(index.min(self.cells.len() - 1));
    }
}

/// What a field holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value {
    Empty,
    Any,
    Number(usize),
    /// `a` or `A` is 10, and so on.
    Letter(usize),
    Shaded,
    Dot,
}

pub fn value(field: &str) -> Option<Value> {
    // Spreadsheets and NumPy write 2 as `2.0`, `2.` or `2.000e+00`.
    let is_decimal = field.contains('.') && field.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    let decimal = || field.parse::<f64>().ok().filter(|number| is_decimal && number.fract() == 0.0 && *number >= -1.0);
    match field {
        "" | " " | "0" | "-1" => Some(Value::Empty),
        "?" => Some(Value::Any),
        "#" => Some(Value::Shaded),
        "+" => Some(Value::Dot),
        _ if field.len() == 1 && field.starts_with(MARKS) => Some(Value::Empty),
        _ if field.len() == 1 && field.starts_with(char::is_alphabetic) => {
            usize::from_str_radix(field, 36).ok().map(Value::Letter)
        }
        _ => match fields::whole(field).or_else(|| decimal().map(|number| number as usize))? {
            0 => Some(Value::Empty),
            number => Some(Value::Number(number)),
        },
    }
}

pub fn is_cell(field: &str) -> bool {
    value(field).is_some()
}

pub fn is_empty(field: &str) -> bool {
    value(field) == Some(Value::Empty)
}

/// Whether a field is an empty cell that is written out.
pub fn is_mark(field: &str) -> bool {
    !field.trim().is_empty() && is_empty(field)
}

pub fn trim_field(field: &str) -> &str {
    field.trim_matches([' ', '\t']).trim_matches(['"', '\'']).trim_matches(' ')
}
