//! The brackets and items of a program's text, in any of the usual languages. Commas and comments are passed over.

use std::ops::Range;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Open {
        is_round: bool,
    },
    Close,
    /// The end of a line, or a `;`.
    Break {
        is_blank_line: bool,
    },
    Item {
        text: &'a str,
        is_quoted: bool,
    },
}

pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        // Most grids have no bracket at all.
        Self { text, at: if text.contains(['[', '(', '{']) { 0 } else { text.len() }, line: 1 }
    }

    /// The number of the line that the last token ended on.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The token at the start of `rest`, unless there is only something to pass over, and its length.
    fn token(&self, rest: &'a str) -> (Option<Token<'a>>, usize) {
        let before = &self.text[..self.at];
        let follows_space = before.is_empty() || before.ends_with([' ', '\t', '\n']);
        let is_comment = (rest.starts_with("//") && !before.ends_with(':'))
            || rest.strip_prefix("# ").is_some_and(|text| follows_space && text.starts_with(char::is_alphabetic))
            || (rest.starts_with('#')
                && (before.ends_with(", ") || before.ends_with("  "))
                && !rest[1..].starts_with([',', ']']));
        if is_comment {
            return (None, rest.find('\n').unwrap_or(rest.len()));
        }
        match rest.as_bytes()[0] {
            open @ (b'[' | b'(' | b'{') => (Some(Token::Open { is_round: open == b'(' }), 1),
            b']' | b')' | b'}' => (Some(Token::Close), 1),
            end @ (b'\n' | b';') => (Some(Token::Break { is_blank_line: end == b'\n' && before.ends_with('\n') }), 1),
            b' ' | b'\t' | b',' => (None, 1),
            quote @ (b'"' | b'\'') => match rest[1..].find([char::from(quote), '\n']) {
                Some(end) if rest.as_bytes()[end + 1] == quote => {
                    (Some(Token::Item { text: &rest[1..=end], is_quoted: true }), end + 2)
                }
                _ => (None, 1),
            },
            _ => {
                let length = rest.find(|next| "[](){};, \t\n".contains(next)).unwrap_or(rest.len());
                // A name directly before a bracket, as in `vec![` or `array(`, belongs to the bracket.
                let is_name = rest[length..].starts_with(['[', '(', '{']);
                ((!is_name).then_some(Token::Item { text: &rest[..length], is_quoted: false }), length)
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Range<usize>, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        while self.at < self.text.len() {
            let (start, rest) = (self.at, &self.text[self.at..]);
            let (token, length) = self.token(rest);
            self.at += length;
            self.line += usize::from(rest.starts_with('\n'));
            if let Some(token) = token {
                return Some((start..self.at, token));
            }
        }
        None
    }
}
