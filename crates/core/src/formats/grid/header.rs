//! Lines above a grid that give its size. They count as a header only if they fit the rows below them.

use super::layout::{self, Sheet};
use super::line::{self, Class, Line, is_padding};
use crate::formats::fields;
use crate::{Kind, MAX_SIDE};

/// A line of more bytes than this is no row, however it is padded. The search for a fit does not read on through it.
const LONGEST_ROW: usize = 100 * MAX_SIDE;

pub struct Header {
    /// The height and the width, in either order.
    pub sides: [usize; 2],
    clues: Option<usize>,
    /// The number of lines that it is written on.
    pub lines: usize,
    /// The index of the line after it.
    pub end: usize,
    pub is_one_number: bool,
    /// Whether it has no spaces around it, as a row with spaces for empty cells would.
    pub is_flush: bool,
}

/// A header, and the rows that fit it.
pub struct Fit<'a> {
    pub sheet: Sheet<'a>,
    /// The index of the line after the last row.
    pub end: usize,
}

impl Header {
    /// The ways to read the first rows as a header: two lines of one number, or one line of up to three.
    pub fn candidates(lines: &[Line]) -> Vec<Self> {
        let mut rows = (1..).zip(section(lines)).filter(|(_, line)| line.class == Class::Row);
        let Some((end, first)) = rows.next() else { return Vec::new() };
        let is_flush = first.text.trim() == first.text;
        let header = |sides, clues| Self { sides, clues, lines: 1, end, is_one_number: false, is_flush };
        if let Some(one) = first.lone_number() {
            let pair = rows.next().and_then(|(end, second)| {
                let is_flush = is_flush && second.text.trim() == second.text;
                Some(Self { lines: 2, end, is_flush, ..header([one, second.lone_number()?], None) })
            });
            return pair.into_iter().chain([Self { is_one_number: true, ..header([one, one], None) }]).collect();
        }
        let bare = Line::new(0, first.text.trim_end_matches(is_padding), Class::Row);
        let divider = bare.shape().divider;
        let numbers: Option<Vec<usize>> = bare.fields().take(4).map(fields::whole).collect();
        match numbers.as_deref().filter(|_| divider != Some('|')) {
            Some(&[one, other]) => vec![header([one, other], None)],
            Some(&[one, other, clues]) => vec![header([one, other], Some(clues))],
            _ => Vec::new(),
        }
    }

    fn fit<'a>(&self, lines: &'a [Line], kind: Kind) -> Option<Fit<'a>> {
        let (last, below) = (&lines[self.end - 1], section(&lines[self.end..]));
        let is_spaced = !self.is_one_number && self.lines == 1 && last.shape().divider == Some(' ');
        let [one, other] = self.sides;
        [(one, other), (other, one)].into_iter().find_map(|(height, width)| {
            let fits = |sheet: &Sheet| {
                let is_full = sheet.spaces_are_cells || sheet.rows.iter().all(|row| row.length == width);
                let clues =
                    || sheet.rows.iter().flat_map(|row| &row.cells).filter(|cell| !layout::is_empty(cell)).count();
                // Where a row could look like this header, it is one.
                let could_be_row = match last.shape().divider {
                    _ if sheet.spaces_are_cells => last.text.len() == width || last.text.starts_with(' '),
                    Some(' ') => false,
                    None => width == 1 || !(self.is_flush || sheet.is_marked),
                    Some(_) => {
                        !last.text.ends_with(is_padding)
                            && line::rows(below).next().map(Line::shape) == Some(last.shape())
                    }
                };
                (sheet.rows.len(), sheet.width()) == (height, width)
                    && is_full
                    && !could_be_row
                    && self.clues.is_none_or(|stated| stated == clues())
            };
            let through = |is_counted: fn(&Line) -> bool| {
                let from = below.iter().position(|line| !line.text.is_empty())?;
                let counted = (from..below.len()).filter(|&index| is_counted(&below[index]));
                // Most lines that only look like a header are found out at once, before any layout is tried.
                let counted = counted.take_while(|&index| may_have_width(&below[index], width));
                counted.skip(height.checked_sub(1)?).map(|index| index + 1).next()
            };
            let fit = |end: usize, sheet| Some(Fit { sheet, end: self.end + end }).filter(|fit| fits(&fit.sheet));
            let filled = through(|line| line.class == Class::Row).and_then(|end| {
                let own = Some(layout::divide(&below[..end], kind)).filter(|sheet| !sheet.spaces_are_cells);
                let spaced =
                    || fit(end, layout::spaced::divide(&below[..end])).filter(|_| is_spaced || self.lines == 2);
                own.and_then(|sheet| fit(end, sheet)).or_else(spaced)
            });
            filled.or_else(|| {
                let end = through(|line| matches!(line.class, Class::Row | Class::Blank))?;
                let goes_on = below.get(end).is_some_and(|line| line.class == Class::Blank && !line.text.is_empty());
                fit(end, layout::divide(&below[..end], kind)).filter(|_| !goes_on)
            })
        })
    }
}

/// Whether some layout could find so many cells in a line. A clue has up to five digits, and a frame adds two fields.
fn may_have_width(line: &Line, width: usize) -> bool {
    let most = width.saturating_mul(5).saturating_add(2);
    line.class == Class::Blank || (line.shape().fields <= most && (line.text.len() >= width || !line.has_mark()))
}

/// The lines up to the next remark, as far as a header's grid could reach.
fn section<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let within = lines.iter().take(4 * MAX_SIDE);
    &lines[..within.take_while(|line| line.class != Class::Remark && line.text.len() <= LONGEST_ROW).count()]
}

/// The grid under the first rows, if they are a header that fits it. More rows may follow.
pub fn fit<'a>(lines: &'a [Line], kind: Kind) -> Option<Fit<'a>> {
    Header::candidates(lines).iter().find_map(|header| header.fit(lines, kind))
}

/// The end of the grid under a header that fits, in either game, and whether the fit is sure: rows that are only numbers
/// and spaces may fit by chance.
pub fn reach(lines: &[Line]) -> Option<(usize, bool)> {
    let fit = fit(lines, Kind::Nurikabe).or_else(|| fit(lines, Kind::Hashi))?;
    Some((fit.end, fit.sheet.is_marked || line::rows(&lines[..fit.end]).next_back().is_some_and(Line::is_separated)))
}
