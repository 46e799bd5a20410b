//! What a line is, as far as can be told from the line alone.

use std::borrow::Cow;

use super::layout::{self, SEPARATORS};
use crate::formats::fields::{self, has_word};
use crate::formats::{Credit, MAX_PUZZLES};
use crate::{Kind, MAX_SIDE};

/// The characters that stand for an empty cell, besides `0`.
pub const MARKS: [char; 4] = ['.', '-', '_', '*'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Row,
    /// Nothing but spaces or separators. It is a row only where empty cells are left blank.
    Blank,
    /// A title or prose. It ends a grid.
    Remark,
    /// A remark after `#` or `//`, which may also stand inside a grid.
    Comment,
    /// A rule of a frame, such as `+---+` or `|---|`.
    Border,
    /// A row or a comment, such as `-----` or `# 4 1`, until its neighbours settle it.
    Doubtful,
    /// The place where a list of rows breaks off.
    Cut,
}

pub struct Line<'a> {
    pub number: usize,
    pub text: Cow<'a, str>,
    pub class: Class,
}

/// What the rows of one grid have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape {
    /// A separator, a space, or none if the row is one run of characters.
    pub divider: Option<char>,
    pub fields: usize,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, text: impl Into<Cow<'a, str>>, class: Class) -> Self {
        Self { number, text: text.into(), class }
    }

    pub fn classify(number: usize, text: &'a str) -> Self {
        let text = without_comment(text);
        Self::new(number, text, class_of(text.trim_matches([' ', '\t'])))
    }

    /// The fields between separators or spaces, or the whole line if it has neither.
    pub fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        let divider = self.divider().unwrap_or(' ');
        self.text.split(divider).map(layout::trim_field).filter(move |field| divider != ' ' || !field.is_empty())
    }

    fn divider(&self) -> Option<char> {
        let spaced = || self.text.trim().contains(' ').then_some(' ');
        SEPARATORS.into_iter().find(|&separator| self.text.contains(separator)).or_else(spaced)
    }

    pub fn is_separated(&self) -> bool {
        self.text.contains(SEPARATORS)
    }

    pub fn shape(&self) -> Shape {
        let divider = self.divider();
        let fields = if divider.is_some() { self.fields().count() } else { self.text.trim().chars().count() };
        Shape { divider, fields }
    }

    /// Whether the line writes out an empty cell.
    pub fn has_mark(&self) -> bool {
        match self.divider() {
            Some(' ') | None => {
                let mut numbers = self.text.split(|other: char| !other.is_ascii_digit());
                self.text.contains(MARKS) || numbers.any(|number| number.starts_with('0'))
            }
            Some(_) => self.fields().any(layout::is_mark),
        }
    }

    /// The number, if the line is nothing but one.
    pub fn lone_number(&self) -> Option<usize> {
        let text = self.text.trim_start_matches(' ').trim_end_matches(is_padding);
        fields::whole(text).filter(|_| !text.starts_with('0'))
    }
}

pub fn rows<'a, 'b>(lines: &'a [Line<'b>]) -> impl DoubleEndedIterator<Item = &'a Line<'b>> + Clone {
    lines.iter().filter(|line| line.class == Class::Row)
}

/// The game that the remarks among these lines name. A puzzle's own title counts only if nothing else names one.
pub fn game_named(lines: &[Line]) -> Option<Kind> {
    let remarks = lines.iter().filter(|line| matches!(line.class, Class::Remark | Class::Comment));
    let named = remarks.filter_map(|line| Some((!Credit::is_line(&line.text), fields::game_in_title(&line.text)?)));
    named.max_by_key(|&(is_plain, kind)| (is_plain, kind == Kind::Nurikabe)).map(|(_, kind)| kind)
}

/// Keeps as many lines as the most puzzles can fill, and says whether that was all. Of a long stretch without a row
/// only the ends are kept, so that memory is bounded.
pub fn collect<'a>(mut all: impl Iterator<Item = Line<'a>>) -> (Vec<Line<'a>>, bool) {
    const KEPT: usize = MAX_SIDE + 1;
    let (mut lines, mut stretch) = (Vec::new(), 0);
    for line in all.by_ref() {
        stretch = if matches!(line.class, Class::Row | Class::Doubtful) { 0 } else { stretch + 1 };
        lines.push(line);
        if stretch == 3 * KEPT {
            lines.drain(lines.len() - 2 * KEPT..lines.len() - KEPT);
            stretch -= KEPT;
        }
        if lines.len() > 3 * KEPT * MAX_PUZZLES {
            break;
        }
    }
    (lines, all.next().is_none())
}

/// The text with ASCII for middle dots, dashes, curly quotes and box drawing.
pub fn plain_marks(text: &str) -> Cow<'_, str> {
    let plain = |character| match character {
        '·' | '・' | '･' | '•' | '∙' | '⋅' => '.',
        '−' | '–' | '─' | '━' | '═' => '-',
        '│' | '┃' | '║' => '|',
        '\u{250c}'..='\u{254b}' | '\u{2552}'..='\u{2570}' => '+',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        other => other,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(plain).collect() }
}

pub fn is_padding(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | '"')
}

/// A row without the comment that follows it.
fn without_comment(line: &str) -> &str {
    let first_word = line.as_bytes().windows(2).position(|pair| pair.iter().all(u8::is_ascii_alphabetic));
    let head = &line[..first_word.unwrap_or(0)];
    let row = head.rfind(" //").or_else(|| head.rfind(" #")).map(|at| &line[..at]);
    row.filter(|row| !row.trim_matches([' ', '\t', '#', '/']).is_empty()).unwrap_or(line)
}

fn class_of(line: &str) -> Class {
    let made_of = |characters: &str| line.chars().all(|character| characters.contains(character));
    let after_hash = line.strip_prefix('#').map(|rest| rest.trim_start_matches('#').trim_start());
    if line.chars().all(is_padding) {
        Class::Blank
    } else if line.starts_with("//") {
        Class::Comment
    } else if has_word(line) {
        let is_comment = after_hash.is_some_and(|rest| !rest.starts_with(['#', '.', ',', ';']));
        if is_comment { Class::Comment } else { Class::Remark }
    } else if line.starts_with("```") || line.starts_with("~~~") || is_size(line) || is_label(line) {
        Class::Remark
    } else if made_of("+-=|: ")
        && line.contains(['+', '|'])
        && ["--", "==", "+-+", ":-", "-:"].iter().any(|rule| line.contains(rule))
    {
        Class::Border
    } else if after_hash.is_some_and(|rest| is_size(rest) || is_label(rest)) {
        Class::Comment
    } else if is_doubtful(line, after_hash) {
        Class::Doubtful
    } else {
        Class::Row
    }
}

/// Such as `10x10`.
fn is_size(line: &str) -> bool {
    let sides = line.trim_matches(is_padding).trim_matches(['(', ')', '[', ']']).split_once(['x', 'X', '×']);
    sides.is_some_and(|(one, other)| [one, other].iter().all(|side| fields::whole(side.trim()).is_some()))
}

/// A date, a time, or a puzzle's number such as `(3)` or `3/20`.
fn is_label(line: &str) -> bool {
    let line = line.trim_end_matches(is_padding);
    if !line.contains(char::is_numeric) {
        return false;
    }
    let is_numeral = |character: char| character.is_ascii_digit() || "()[]/:".contains(character);
    let parts: Vec<&str> = line.split(['-', '.']).take(4).collect();
    let is_year = |part: &str| matches!(fields::whole(part), Some(1900..2100));
    let is_date = matches!(parts[..], [first, _, last] if is_year(first) || is_year(last))
        && parts.iter().all(|part| fields::whole(part).is_some());
    is_date || (line.chars().all(is_numeral) && fields::whole(line).is_none())
}

fn is_doubtful(line: &str, after_hash: Option<&str>) -> bool {
    let is_rule = |text: &str| ["-|", "_", "*", "="].iter().any(|rule| text.chars().all(|next| rule.contains(next)));
    let is_numbers =
        |text: &str| text.split([' ', ',']).all(|part| part != "0" && part.bytes().all(|byte| byte.is_ascii_digit()));
    // Such as `7.` or `Q7`.
    let digits = line.strip_suffix('.').or_else(|| line.strip_prefix(|first: char| first.is_ascii_alphabetic()));
    let is_ornament =
        !line.contains(|next: char| next.is_ascii_alphanumeric() || MARKS.contains(&next) || "?#|+".contains(next));
    (is_rule(line) && line.contains(|next| next != '|'))
        || after_hash.is_some_and(|rest| is_numbers(rest) || (rest.len() > 2 && line.contains(' ') && is_rule(rest)))
        || digits.and_then(fields::whole).is_some()
        || is_ornament
}
