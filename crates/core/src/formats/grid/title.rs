//! Telling the titles above a grid from its rows.

use super::layout::{self, Layout, Lines, Style};
use crate::formats::fields;

/// The titles, and the lines from the first row to the last.
pub fn split(text: &str) -> (&str, Lines<'_>) {
    let is_margin = |line: &str| line.is_empty() || layout::is_fence(line);
    let tail: usize = text.rsplit('\n').take_while(|line| is_margin(line)).map(|line| line.len() + 1).sum();
    let text = &text[..text.len().saturating_sub(tail)];
    let last_row = text.rsplit('\n').find(|line| !line.trim_matches(' ').is_empty() && !is_margin(line));
    let last_row = Shape::of(last_row.unwrap_or_default());

    let mut rows = Lines { text, first: 1 };
    let mut rest = rows;
    while !rest.text.is_empty() {
        let line = fields::before(rest.text, '\n');
        let follows_titles = rest.first == rows.first;
        rest = rest.skip_first();
        if (is_margin(line) && follows_titles) || (is_title(line) && !last_row.matches_damaged(line)) {
            rows = rest;
        } else if !is_margin(line) && !line.chars().all(is_padding) {
            // A line of spaces or separators may be a row. It is dropped only if another title follows.
            break;
        }
    }
    (&text[..text.len() - rows.text.len()], rows)
}

pub fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"')
}

fn is_title(line: &str) -> bool {
    let has_word =
        line.chars().zip(line.chars().skip(1)).any(|(one, next)| one.is_alphabetic() && next.is_alphabetic());
    let size = line.trim_matches(is_padding).split_once(['x', 'X', '×']);
    has_word || size.is_some_and(|(one, other)| [one, other].iter().all(|side| fields::whole(side.trim()).is_some()))
}

/// How the last row divides into fields.
struct Shape {
    layout: Layout,
    fields: usize,
}

impl Shape {
    fn of(row: &str) -> Self {
        let layout = Layout::plain(layout::separator(row).map_or(Style::Spaced, Style::Separated));
        Self { layout, fields: layout.cells(row).count() }
    }

    /// Whether a line that holds a word is a row with one bad cell, such as `NaN`, rather than a title.
    fn matches_damaged(&self, line: &str) -> bool {
        let cells = || self.layout.cells(line);
        // A separator at the end of the line starts no cell.
        let filled = self.fields - usize::from(cells().last() == Some("") && self.fields > 0);
        cells().count() == self.fields
            && filled >= 3
            && !cells().take(filled).any(str::is_empty)
            && cells().filter(|cell| self.layout.value(cell).is_none()).count() == 1
    }
}
