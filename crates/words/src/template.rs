//! The compiled form of a message. Only generated code needs this.

use crate::language::InEach;
use crate::message::Body;
use crate::{Language, Message, Phrase, Value};

/// A piece of a message in one language. An argument is known by its place among the message's values.
#[derive(Debug, PartialEq, Eq)]
pub enum Part {
    /// Fixed text.
    Text(&'static str),
    /// An argument's value.
    Argument(usize),
    /// One of several forms, chosen by an argument's number.
    Plural {
        /// The argument that chooses.
        argument: usize,
        /// For each [`slot`], the index of its form. What is not a number takes the last form.
        choices: &'static [u8; SLOTS],
        /// The forms, with the default last.
        forms: &'static [&'static [Part]],
    },
}

/// The number of different values of [`slot`].
pub const SLOTS: usize = 200;

/// A small number that has the same plural form as this one. From 100 on only the last two digits matter, so a table
/// made at build time can stand in for a language's rules. The build checks that this holds for each language.
pub fn slot(number: u64) -> usize {
    (if number < 100 { number } else { 100 + number % 100 }) as usize
}

/// A message that has no arguments.
pub const fn phrase(texts: InEach<&'static str>) -> Phrase {
    Phrase(texts)
}

/// A message with the values of its arguments.
pub fn message(parts: &'static InEach<&'static [Part]>, values: Vec<Value>) -> Message {
    Message(Box::new(Body::Filled(parts, values)))
}

pub(crate) fn write(text: &mut String, parts: &[Part], values: &[Value], language: Language) {
    for part in parts {
        match *part {
            Part::Text(fixed) => *text += fixed,
            Part::Argument(argument) => *text += &values[argument].text(language),
            Part::Plural { argument, choices, forms } => {
                let form = values[argument].number().map_or(forms.len() - 1, |number| choices[slot(number)].into());
                write(text, forms[form], values, language);
            }
        }
    }
}
