//! The compiled form of a message. Only generated code needs this.
//!
//! A message is one string, with control characters between its languages and at its holes. A list of pieces would
//! take several pointers for each, which come to more than the words do.

use crate::message::Body;
use crate::{Language, Message, Phrase, Value};

/// Parts one language's text from the next, in the order of [`Language::ALL`].
pub(crate) const NEXT_LANGUAGE: char = '\u{3}';
/// A hole for a value. The next character's code is its place among the message's values.
pub(crate) const ARGUMENT: char = '\u{1}';
/// A hole for one of several forms. The next character's code is its place among the template's plurals.
pub(crate) const PLURAL: char = '\u{2}';
/// The code of the first place.
pub(crate) const FIRST_PLACE: u8 = b'0';

/// A message that has arguments.
#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    /// Its text, with holes.
    pub texts: Phrase,
    /// The plurals of all its languages.
    pub plurals: &'static [Plural],
}

/// Several forms, of which an argument's number chooses one.
#[derive(Debug, PartialEq, Eq)]
pub struct Plural {
    /// The place of the argument that chooses.
    pub argument: usize,
    /// For each [`slot`], the index of its form. What is not a number takes the last form.
    pub choices: &'static [u8; SLOTS],
    /// The forms, which may have holes, with the default last.
    pub forms: &'static [&'static str],
}

/// The number of different values of [`slot`].
pub const SLOTS: usize = 200;

/// A small number that has the same plural form as this one. From 100 on only the last two digits matter, so a table
/// made at build time can stand in for a language's rules. The build checks that this holds for each language.
pub fn slot(number: u64) -> usize {
    (if number < 100 { number } else { 100 + number % 100 }) as usize
}

/// A message that has no arguments.
pub const fn phrase(texts: &'static str) -> Phrase {
    Phrase(texts)
}

/// A message with the values of its arguments.
pub fn message<const COUNT: usize>(template: &'static Template, values: [Value; COUNT]) -> Message {
    Message(Box::new(Body::Filled(template, values.into())))
}

impl Template {
    /// One of its texts or forms, with the holes filled.
    pub(crate) fn fill(&self, text: &str, values: &[Value], language: Language) -> String {
        let (mut filled, mut rest) = (String::new(), text);
        while let Some(hole) = rest.find([ARGUMENT, PLURAL]) {
            filled += &rest[..hole];
            let place = usize::from(rest.as_bytes()[hole + 1] - FIRST_PLACE);
            filled += &if rest[hole..].starts_with(ARGUMENT) {
                values[place].text(language)
            } else {
                let Plural { argument, choices, forms } = self.plurals[place];
                let form = values[argument].number().map_or(forms.len() - 1, |number| choices[slot(number)].into());
                self.fill(forms[form], values, language)
            };
            rest = &rest[hole + 2..];
        }
        filled + rest
    }
}
