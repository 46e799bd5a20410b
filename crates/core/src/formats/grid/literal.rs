//! Grids in programs: lists of lists, as JSON, Python, NumPy and C write them, and rows in quotes.
//!
//! Each becomes ordinary lines, so titles, comments and further puzzles around it are read as anywhere else.

use std::ops::Range;

use super::layout::is_cell;
use super::line::{Class, Line};
use super::tokens::{Token, Tokens};
use crate::MAX_SIDE;
use crate::formats::MAX_PUZZLES;
use crate::formats::fields::{self, has_word};

/// The lines of a text, with a line for each row of its literals.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let end = Literal { range: text.len()..text.len(), last_line: 0, rows: Vec::new() };
    let (mut done, mut number) = (0, 1);
    find(text).into_iter().chain([end]).flat_map(move |literal| {
        let above =
            (number..).zip(text[done..literal.range.start].split('\n')).flat_map(|(number, line)| plain(number, line));
        (done, number) = (literal.range.end, literal.last_line);
        let fence = || (!literal.rows.is_empty()).then(|| Line::new(0, "", Class::Remark));
        let (open, close) = (fence(), fence());
        above.chain(open).chain(literal.rows).chain(close)
    })
}

/// A line outside brackets. It may be a row in quotes, or several with `\n` between them.
fn plain(number: usize, line: &str) -> impl Iterator<Item = Line<'_>> {
    let rows = unquote(line).map(|inner| inner.strip_suffix("\\n").unwrap_or(inner).split("\\n"));
    let whole = rows.is_none().then_some(line);
    rows.into_iter().flatten().chain(whole).map(move |text| Line::classify(number, text))
}

/// The string in a line such as `rows = "2.3" +`, or the part of a long string that is on its first or last line.
fn unquote(line: &str) -> Option<&str> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let (lead, quoted) = line.split_at(line.find(QUOTES)?);
    let opens = lead.trim_end_matches([' ', '\t', '(', '[', '+']);
    let is_tail = |tail: &str| {
        let tail = tail.split("//").next().and_then(|tail| tail.split('#').next()).unwrap_or_default();
        matches!(tail.trim_matches([' ', '\t', ')', ']', '+', '\\']), "" | "," | ";")
    };
    let body = quoted.trim_start_matches(QUOTES);
    let is_long = quoted.len() - body.len() == 3 || quoted.starts_with('`');
    let (inner, tail) = match body.split_once(QUOTES) {
        _ if is_long && is_tail(body) && !opens.ends_with('=') => (lead, ""),
        _ if !(opens.is_empty() || opens.ends_with('=')) => return None,
        Some((inner, tail)) => (inner, tail.trim_start_matches(QUOTES)),
        None if is_long => (body, ""),
        None => return None,
    };
    // `"12",` is a spreadsheet's row of two cells.
    let is_one_cell =
        inner.len() < 2 || (!inner.starts_with('0') && inner.len() == 2 && fields::whole(inner).is_some());
    (is_tail(tail) && !is_one_cell && !has_word(&inner.replace("\\n", " "))).then_some(inner)
}

struct Literal<'a> {
    range: Range<usize>,
    last_line: usize,
    rows: Vec<Line<'a>>,
}

/// Brackets with no brackets inside.
struct List<'a> {
    start: usize,
    line: usize,
    /// Whether it is the first thing in another list.
    is_nested: bool,
    is_round: bool,
    items: Vec<Item<'a>>,
}

struct Item<'a> {
    text: &'a str,
    line: usize,
    is_quoted: bool,
    /// Whether a line break or a `;` comes before it.
    starts_row: bool,
}

impl<'a> Item<'a> {
    fn cell(&self) -> &'a str {
        match self.text.trim() {
            "" | "None" | "null" | "nil" => ".",
            text => text,
        }
    }
}

impl<'a> List<'a> {
    /// The rows, if each item is a string that holds one.
    fn as_strings(&self) -> Option<Vec<Line<'a>>> {
        let first = self.items.first()?.text;
        // Strings of digits are rows if they are too long for a clue and line up, or have spaces for empty cells.
        let is_numeral = |item: &Item| {
            let is_row = item.text.len() == first.len() || item.text.contains("  ");
            is_row && item.text.chars().all(|next| next.is_ascii_digit() || " ?".contains(next))
        };
        let are_numerals = first.len() > 2 && self.items.iter().all(is_numeral);
        let is_long = |item: &Item| item.text.len() > 1 && !has_word(item.text);
        let are_rows = self.items.iter().all(|item| item.is_quoted)
            && 2 * self.items.iter().filter(|item| is_long(item)).count() > self.items.len()
            && (are_numerals || self.items.iter().any(|item| is_long(item) && !is_cell(item.cell())));
        let line = |item: &Item<'a>| {
            Line::new(item.line, item.text, if item.text.trim().is_empty() { Class::Blank } else { Class::Row })
        };
        are_rows.then(|| self.items.iter().map(line).collect())
    }

    fn holds_cells(&self) -> bool {
        !self.items.is_empty() && 2 * self.items.iter().filter(|item| is_cell(item.cell())).count() >= self.items.len()
    }

    /// The rows, if the list is broken into lines of several cells each, as in C or MATLAB.
    fn as_broken_rows(&self) -> Option<Vec<Line<'a>>> {
        let rows: Vec<_> = self.items.chunk_by(|_, next| !next.starts_row).collect();
        let is_grid = self.holds_cells() && !self.is_nested && rows.len() > 1 && rows.iter().all(|row| row.len() > 1);
        is_grid.then(|| rows.into_iter().map(framed).collect())
    }
}

fn framed(items: &[Item]) -> Line<'static> {
    let text = items.iter().fold(String::from("|"), |text, item| text + item.cell() + "|");
    Line::new(items[0].line, text, Class::Row)
}

/// Lists of cells that follow each other.
struct Matrix<'a> {
    literal: Literal<'a>,
    is_nested: bool,
    cells: usize,
    /// Whether it could be prose, such as `(1,2), (3,4)`.
    is_inline: bool,
}

#[derive(Default)]
struct Finder<'a> {
    found: Vec<Literal<'a>>,
    matrix: Option<Matrix<'a>>,
}

impl<'a> Finder<'a> {
    fn add(&mut self, list: List<'a>, end: usize, last_line: usize, is_closed: bool) {
        let literal = |rows| Literal { range: list.start..end, last_line, rows };
        let own_rows = || list.as_strings().or_else(|| list.as_broken_rows());
        if let Some(matrix) = self
            .matrix
            .as_mut()
            .filter(|matrix| is_closed && !list.items.is_empty() && (matrix.is_nested || list.holds_cells()))
        {
            matrix.is_inline |= list.is_round && list.line == matrix.literal.last_line;
            (matrix.literal.range.end, matrix.literal.last_line) = (end, last_line);
            matrix.cells += list.items.len();
            if matrix.literal.rows.len() <= MAX_SIDE + 1 {
                matrix.literal.rows.push(framed(&list.items));
            }
            return;
        }
        self.end_matrix(false);
        if let Some(mut rows) = own_rows().filter(|rows| rows.len() > 1) {
            rows.extend((!is_closed).then(|| Line::new(last_line, "[", Class::Cut)));
            self.found.push(literal(rows));
        } else if is_closed && list.holds_cells() {
            let (literal, cells) = (literal(vec![framed(&list.items)]), list.items.len());
            self.matrix = Some(Matrix { literal, is_nested: list.is_nested, cells, is_inline: false });
        }
    }

    fn end_matrix(&mut self, is_closed: bool) {
        let Some(Matrix { mut literal, is_nested, cells, is_inline }) = self.matrix.take() else { return };
        let rows = literal.rows.len();
        let is_grid =
            if is_nested { cells > 1 && (is_closed || rows > 1) } else { rows > 1 && cells > rows && !is_inline };
        literal.rows.extend((is_nested && !is_closed).then(|| Line::new(literal.last_line, "[", Class::Cut)));
        self.found.extend(is_grid.then_some(literal));
    }
}

fn find(text: &str) -> Vec<Literal<'_>> {
    let (mut finder, mut tokens) = (Finder::default(), Tokens::new(text));
    let (mut list, mut after_open, mut starts_row) = (None::<List>, false, false);
    while let Some((range, token)) = tokens.next().filter(|_| finder.found.len() <= MAX_PUZZLES) {
        let line = tokens.line();
        match (token, &mut list) {
            (Token::Open { is_round }, outer) => {
                if outer.as_ref().is_some_and(|outer| !outer.items.is_empty()) {
                    finder.end_matrix(false);
                }
                *outer = Some(List { start: range.start, line, is_nested: after_open, is_round, items: Vec::new() });
            }
            (Token::Close, _) => match list.take() {
                Some(list) => finder.add(list, range.end, line, true),
                None => finder.end_matrix(true),
            },
            (Token::Break { is_blank_line }, _) => {
                if is_blank_line && finder.matrix.as_ref().is_some_and(|matrix| !matrix.is_nested) {
                    finder.end_matrix(false);
                }
                starts_row = true;
                continue;
            }
            (Token::Item { text, is_quoted }, Some(list)) if list.items.len() <= (MAX_SIDE + 1).pow(2) => {
                list.items.push(Item { text, line, is_quoted, starts_row });
            }
            (Token::Item { .. }, Some(_)) => {}
            (Token::Item { .. }, None) => finder.end_matrix(false),
        }
        (after_open, starts_row) = (matches!(token, Token::Open { .. }), false);
    }
    // A bracket that prose leaves open, as in `:(`, starts no list.
    match list
        .filter(|list| !list.is_round && list.items.first().is_some_and(|item| item.is_quoted || is_cell(item.text)))
    {
        Some(list) => finder.add(list, text.len(), tokens.line(), false),
        None => finder.end_matrix(false),
    }
    finder.found
}
