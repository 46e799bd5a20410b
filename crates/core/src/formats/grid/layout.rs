//! How the lines of a grid divide into rows and cells.
//!
//! Nothing here collects, so a text that proves too large has cost no memory.

use super::Value;
use crate::Kind;
use crate::formats::fields;

/// Part of a text, and the number of its first line.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    pub text: &'a str,
    pub first: usize,
}

impl<'a> Lines<'a> {
    /// Each line and its number, without Markdown's code fences.
    pub fn iter(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (self.first..).zip(self.text.split('\n')).filter(|(_, line)| !is_fence(line))
    }

    pub fn skip_first(self) -> Self {
        Self { text: self.text.split_once('\n').map_or("", |(_, rest)| rest), first: self.first + 1 }
    }
}

pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    (line.starts_with("```") || line.starts_with("~~~"))
        && line.trim_start_matches(['`', '~', ' ']).chars().all(char::is_alphabetic)
}

/// The character that separates the fields of a text, if it is not a space.
pub fn separator(text: &str) -> Option<char> {
    [';', ',', '\t'].into_iter().find(|&separator| text.contains(separator))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Fields between separators, as from a spreadsheet.
    Separated(char),
    /// A character to a cell, with a mark for each empty one.
    Packed,
    /// Fields between runs of spaces.
    Spaced,
    /// A character to a cell, with a space for each empty one.
    Columns,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub style: Style,
    /// Whether empty cells are written out, so that a line of empty fields is no row.
    marks_empty: bool,
    /// Whether each row ends in a separator that starts no cell.
    terminated: bool,
    /// Whether a run of digits is one cell, where a character is otherwise a cell.
    joins_digits: bool,
}

impl Layout {
    pub fn plain(style: Style) -> Self {
        Self { style, marks_empty: false, terminated: false, joins_digits: false }
    }

    pub fn of(lines: Lines, kind: Kind) -> Self {
        let any = |test: &dyn Fn(&str) -> bool| lines.iter().any(|(_, line)| test(line));
        if let Some(separator) = separator(lines.text) {
            let mut layout = Self::plain(Style::Separated(separator));
            // Whole fields are tested, since the point and the zero of `2.0` mark no empty cell.
            let is_mark = |cell: &str| !cell.is_empty() && layout.value(cell) == Some(Value::Empty);
            layout.marks_empty = any(&|line| layout.cells(line).any(is_mark));
            layout.terminated = layout.marks_empty && layout.rows(lines).all(|(_, row)| row.ends_with(separator));
            return layout;
        }
        let punctuated = any(&|line| line.contains(['.', '-', '_']));
        let lone_zero = |line: &str| line.split(|other: char| !other.is_ascii_digit()).any(|run| run.starts_with('0'));
        let marks_empty = punctuated || any(&lone_zero);
        let has_gap =
            |line: &str| if marks_empty { line.trim_matches(' ') } else { line.trim_end_matches(' ') }.contains(' ');
        let style = match (any(&has_gap), marks_empty) {
            (false, _) => Style::Packed,
            (true, true) => Style::Spaced,
            (true, false) => Style::Columns,
        };
        Self { joins_digits: kind == Kind::Nurikabe && (style == Style::Columns || punctuated), ..Self::plain(style) }
    }

    /// The lines that are rows, each with its number.
    pub fn rows(self, lines: Lines<'_>) -> impl Iterator<Item = (usize, &str)> + Clone {
        lines.iter().filter_map(move |(number, line)| {
            let row = line.trim_matches(' ');
            match self.style {
                Style::Columns => Some((number, line)),
                Style::Separated(_) if self.marks_empty && self.cells(row).all(str::is_empty) => None,
                _ => (!row.is_empty()).then_some((number, row)),
            }
        })
    }

    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self.style {
            Style::Separated(separator) => {
                let row = row.strip_suffix(separator).filter(|_| self.terminated).unwrap_or(row);
                Box::new(row.split(separator).map(|field| field.trim_matches(' ').trim_matches('"').trim_matches(' ')))
            }
            Style::Spaced => Box::new(row.split(' ').filter(|field| !field.is_empty())),
            Style::Packed | Style::Columns => {
                let mut rest = row;
                Box::new(std::iter::from_fn(move || {
                    let run = if self.joins_digits { rest.bytes().take_while(u8::is_ascii_digit).count() } else { 0 };
                    let cell;
                    (cell, rest) = rest.split_at(run.max(rest.chars().next()?.len_utf8()));
                    Some(cell)
                }))
            }
        }
    }

    /// What a cell holds, if it is one.
    pub fn value(self, cell: &str) -> Option<Value> {
        let decimal = cell.split_once('.').filter(|&(whole, fraction)| {
            matches!(self.style, Style::Separated(_))
                && fields::whole(whole).is_some()
                && fields::whole(fraction) == Some(0)
        });
        match decimal.map_or(cell, |(whole, _)| whole) {
            "" | " " | "." | "-" | "_" | "0" => Some(Value::Empty),
            "?" => Some(Value::Any),
            digits => fields::whole(digits).map(Value::Number),
        }
    }
}
