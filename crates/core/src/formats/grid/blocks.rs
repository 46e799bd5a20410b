//! Dividing a text's lines into one block for each puzzle.
//!
//! A block ends at a remark, where its header says, or before the next header. A blank line may divide two puzzles or
//! stand inside one, so there the shapes decide.

use std::ops::Range;

use super::header::{self, Header};
use super::line::{self, Class, Line};
use crate::formats::MAX_PUZZLES;
use crate::{Kind, MAX_SIDE};

pub struct Block<'a, 'b> {
    pub lines: &'a [Line<'b>],
    /// The lines between it and the block before.
    pub titles: &'a [Line<'b>],
    /// The game that the nearest title above names.
    pub game: Option<Kind>,
    /// The number of a line between rows that may as well be those of two puzzles.
    pub joined_at: Option<usize>,
}

pub fn split<'a, 'b>(lines: &'a [Line<'b>]) -> Vec<Block<'a, 'b>> {
    let (mut blocks, mut done, mut game) = (Vec::new(), 0, None);
    while let Some(first) = next_row(lines, done).filter(|_| blocks.len() <= 2 * MAX_PUZZLES) {
        let titles = &lines[done..first];
        game = line::game_named(titles).or(game);
        let is_answer =
            !blocks.is_empty() && titles.iter().rfind(|line| line.class != Class::Blank).is_some_and(heads_answer);
        let (end, joined_at) = match end_by_header(&lines[first..]) {
            Some(length) => (first + length, None),
            None => end_by_shape(lines, first),
        };
        let range = with_margins(lines, done, first..end);
        done = range.end;
        if !is_answer {
            blocks.push(Block { lines: &lines[range], titles, game, joined_at });
        }
    }
    without_strays(blocks)
}

fn next_row(lines: &[Line], from: usize) -> Option<usize> {
    (from..lines.len()).find(|&index| lines[index].class == Class::Row)
}

/// The next row, unless a remark comes first.
fn next_in_section(lines: &[Line], from: usize) -> Option<usize> {
    let next = (from..lines.len()).find(|&index| matches!(lines[index].class, Class::Row | Class::Remark));
    next.filter(|&index| lines[index].class == Class::Row)
}

fn heads_answer(title: &Line) -> bool {
    let title = title.text.trim_matches(|character: char| !character.is_alphabetic()).to_lowercase();
    ["solution", "answer", "解答", "答え", "答案"].contains(&title.as_str())
}

/// Adds the blank lines and borders around the rows, which may belong to the grid, but no empty line at either end.
fn with_margins(lines: &[Line], floor: usize, rows: Range<usize>) -> Range<usize> {
    let is_margin = |line: &&Line| matches!(line.class, Class::Blank | Class::Border | Class::Cut);
    let mut start = rows.start - lines[floor..rows.start].iter().rev().take_while(is_margin).count();
    let below = &lines[rows.end..];
    let mut below = &below[..below.iter().take_while(is_margin).count()];
    if next_in_section(lines, rows.end).is_some() {
        below = below.split(|line| line.text.is_empty()).next().unwrap_or_default();
    }
    start += lines[start..].iter().take_while(|line| line.text.is_empty()).count();
    start..rows.end + below.iter().rposition(|line| !line.text.is_empty()).map_or(0, |last| last + 1)
}

/// The end of the grid under a header, unless more rows follow so closely that the header is wrong.
fn end_by_header(lines: &[Line]) -> Option<usize> {
    let (end, is_sure) = header::reach(lines)?;
    let Some(next) = next_in_section(lines, end) else { return Some(end) };
    let (last, following) = (line::rows(&lines[..end]).next_back()?, &lines[next..]);
    let has_gap = lines[end..next].iter().any(|line| line.class != Class::Border);
    let is_new = header::reach(following).is_some()
        || (is_sure && lines[next].shape() != last.shape() && !Header::candidates(following).is_empty());
    if is_new {
        return Some(end);
    }
    end_of_bridges(lines, end).or((is_sure && has_gap).then_some(end))
}

/// The end of the block of numbers that gives the bridges in PencilBox text.
fn end_of_bridges(lines: &[Line], mut end: usize) -> Option<usize> {
    let [height, width] = Header::candidates(lines).first().filter(|header| header.lines == 2)?.sides;
    for _ in 0..height {
        end = next_in_section(lines, end)? + 1;
        let row = &lines[end - 1];
        if row.fields().count() != width || row.text.contains(line::MARKS) {
            return None;
        }
    }
    Some(end)
}

/// What is known of the rows of a block so far.
#[derive(Clone, Copy, Default)]
struct RowsSoFar {
    /// The rows that are more than a lone number.
    rows: usize,
    is_marked: bool,
    has_final_space: bool,
}

impl RowsSoFar {
    fn add(&mut self, row: &Line) {
        self.rows += usize::from(
            self.rows > 0 || row.lone_number().is_none_or(|number| number > MAX_SIDE) || row.text.starts_with(' '),
        );
        self.is_marked |= row.has_mark();
        self.has_final_space |= row.text.ends_with(' ');
    }

    /// Whether the lines between two rows are more than blank rows of the grid.
    fn is_gap(self, between: &[Line], row: &Line) -> bool {
        let keeps_spaces = between.iter().chain([row]).any(|line| line.text.ends_with(' '));
        between.iter().any(|line| match line.class {
            Class::Blank if self.is_marked => true,
            // An editor that strips final spaces leaves a blank row empty.
            Class::Blank => line.text.is_empty() && (row.is_separated() || self.has_final_space || keeps_spaces),
            class => class == Class::Comment,
        })
    }

    fn width(self, row: &Line) -> usize {
        if self.is_marked || row.is_separated() { row.shape().fields } else { row.text.len() }
    }

    /// The numbers of rows above a gap and from there to the next, and the last of those.
    fn around_gap<'a, 'b>(mut self, lines: &'a [Line<'b>], above: usize, below: usize) -> ([usize; 2], &'a Line<'b>) {
        let (mut heights, mut last) = ([self.rows, 1], below);
        self.add(&lines[below]);
        while let Some(next) = next_in_section(lines, last + 1).filter(|_| heights[1] <= MAX_SIDE) {
            if self.is_gap(&lines[last + 1..next], &lines[next]) {
                break;
            }
            self.add(&lines[next]);
            (heights[1], last) = (heights[1] + 1, next);
        }
        if !self.is_marked {
            // Blank lines are rows too, on both sides of the rows that were counted.
            let is_row = |line: &&Line| matches!(line.class, Class::Row | Class::Blank) && !line.text.is_empty();
            let unbroken = |index: usize| {
                let (before, after) = (lines[..index].iter().rev(), lines[index..].iter());
                before.take(MAX_SIDE).take_while(is_row).count() + after.take(MAX_SIDE).take_while(is_row).count()
            };
            heights =
                [if heights[0] > 0 { heights[0].max(unbroken(above)) } else { 0 }, heights[1].max(unbroken(below))];
        }
        (heights, &lines[last])
    }
}

/// The end of a block that has no header, and a gap in it that may have divided two puzzles.
fn end_by_shape(lines: &[Line], first: usize) -> (usize, Option<usize>) {
    let (mut seen, mut last, mut joined_at, mut had_gap) = (RowsSoFar::default(), first, None, false);
    seen.add(&lines[first]);
    while let Some(next) = next_in_section(lines, last + 1) {
        let (above, row) = (&lines[last], &lines[next]);
        // A grid that is too large is not searched any further.
        let is_in_limit = seen.rows <= MAX_SIDE + 1 && next - first <= 4 * MAX_SIDE;
        if is_in_limit && starts_header(lines, first, last, next, seen) {
            break;
        }
        if is_in_limit && seen.is_gap(&lines[last + 1..next], row) {
            let (heights, below) = seen.around_gap(lines, last, next);
            let (width, height) = (seen.width(above), heights[0] + heights[1]);
            let are_two = width != seen.width(below) || height > width || above.text.contains('|');
            let is_stray = !had_gap && row.lone_number().is_some() && row.shape() != above.shape();
            if heights[0] > 1 && ((heights[1] > 1 && are_two) || is_stray) {
                break;
            }
            had_gap |= heights[0] > 1;
            joined_at = (heights[0] > 1 && heights[1] > 1 && height != width).then_some(lines[last + 1].number);
        }
        seen.add(row);
        last = next;
    }
    (last + 1, joined_at)
}

/// Whether the row at `next` is the header of another puzzle than that of the rows from `first` to `last`.
fn starts_header(lines: &[Line], first: usize, last: usize, next: usize, seen: RowsSoFar) -> bool {
    let (between, row) = (&lines[last + 1..next], &lines[next]);
    if seen.rows == 0 && last == first && row.lone_number().is_some() && is_second_side(lines, next) {
        return false;
    }
    let stands_apart = seen.is_gap(between, row) || between.iter().any(|line| line.text.is_empty());
    let breaks_shape =
        seen.rows == 0 || ((seen.is_marked || lines[last].is_separated()) && row.shape() != lines[last].shape());
    (stands_apart || breaks_shape) && header::reach(&lines[next..]).is_some_and(|(_, is_sure)| is_sure || stands_apart)
}

/// Whether a lone number is followed by rows, and so is the second of two sides and no header of its own.
fn is_second_side(lines: &[Line], index: usize) -> bool {
    Header::candidates(&lines[index..]).first().is_none_or(|header| header.is_one_number)
}

/// Drops blocks of one line, such as a year or a count of puzzles, unless they look like a row of the grid beside them.
fn without_strays<'a, 'b>(blocks: Vec<Block<'a, 'b>>) -> Vec<Block<'a, 'b>> {
    let is_size = |block: &Block| {
        let headers = Header::candidates(block.lines);
        let is_all = |header: &Header| header.is_flush && header.end == block.lines.len() && header.lines == header.end;
        headers.iter().any(is_all) && !block.lines.iter().any(Line::has_mark) && headers[0].sides[0] <= MAX_SIDE
    };
    let is_short = |block: &Block| line::rows(block.lines).nth(1).is_none() || is_size(block);
    let look = |row: &Line| (row.shape(), row.text.trim().bytes().all(|byte| byte.is_ascii_digit()));
    let shapes: Vec<_> = blocks.iter().map(|block| line::rows(block.lines).next_back().map(look)).collect();
    let short: Vec<bool> = blocks.iter().map(is_short).collect();
    let is_like_grid = |index: usize| {
        [index.wrapping_sub(1), index + 1]
            .iter()
            .any(|&near| short.get(near) == Some(&false) && shapes[near] == shapes[index])
    };
    let has_grid = short.contains(&false);
    let kept = |index: usize, block: &Block| {
        let is_number = line::rows(block.lines).all(|row| row.lone_number().is_some());
        let may_be_row = is_like_grid(index) || (!has_grid && !is_number);
        !short[index] || short.len() == 1 || (may_be_row && !is_size(block))
    };
    blocks.into_iter().enumerate().filter(|(index, block)| kept(*index, block)).map(|(_, block)| block).collect()
}
