//! Text whose language is still to be chosen.

use crate::Language;
use crate::template::{NEXT_LANGUAGE, Template};

/// One piece of text in every language, such as a rule's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(crate) &'static str);

impl Phrase {
    /// The text in one language.
    pub fn text(&self, language: Language) -> &'static str {
        self.0.split(NEXT_LANGUAGE).nth(language as usize).unwrap_or_default()
    }
}

/// A sentence about one case, such as an error's cause, that can be put into any language.
#[derive(Clone, PartialEq, Eq)]
pub struct Message(pub(crate) Box<Body>);

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Body {
    Fixed(Phrase),
    Filled(&'static Template, Vec<Value>),
}

impl Message {
    /// The message in one language.
    pub fn text(&self, language: Language) -> String {
        match &*self.0 {
            Body::Fixed(phrase) => phrase.text(language).into(),
            Body::Filled(template, values) => template.fill(template.texts.text(language), values, language),
        }
    }
}

impl std::fmt::Debug for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Message").field(&self.text(Language::English)).finish()
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self(Box::new(Body::Fixed(phrase)))
    }
}

impl From<&Phrase> for Message {
    fn from(phrase: &Phrase) -> Self {
        (*phrase).into()
    }
}

/// What fills an argument: a whole number, text, or other words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number in plain digits. It can choose a plural.
    Number(u64),
    /// A number and how it is written, such as `1,000`. It can choose a plural.
    Written(u64, String),
    /// Text that is the same in every language.
    Text(String),
    /// Words that take the language of the message around them.
    Message(Message),
}

impl Value {
    pub(crate) fn number(&self) -> Option<u64> {
        match *self {
            Self::Number(number) | Self::Written(number, _) => Some(number),
            Self::Text(_) | Self::Message(_) => None,
        }
    }

    pub(crate) fn text(&self, language: Language) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Written(_, text) | Self::Text(text) => text.clone(),
            Self::Message(message) => message.text(language),
        }
    }
}

macro_rules! values {
    ($($source:ty),* => |$value:ident| $convert:expr) => {
        $(impl From<$source> for Value {
            fn from($value: $source) -> Self {
                $convert
            }
        })*
    };
}

values!(u64 => |number| Self::Number(number));
values!(u8, u16, u32, usize => |number| Self::Number(number as u64));
values!(i32, i64 => |number| u64::try_from(number).map_or_else(|_| Self::Text(number.to_string()), Self::Number));
values!(String => |text| Self::Text(text));
values!(char, &str, &String => |text| Self::Text(text.into()));
values!(Message => |words| Self::Message(words));
values!(Phrase, &Phrase => |words| Self::Message(words.into()));
