//! The one error type for bad input.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Language, Message};

/// The kind of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// Damaged or unrecognised input.
    Syntax,
    /// Past a stated limit.
    TooLarge,
    /// Another game, a rule variant, or something that Shima cannot make.
    Unsupported,
    /// The text does not name its game.
    Ambiguous,
}

impl ErrorCode {
    /// The name that JSON and JavaScript use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Syntax => "syntax",
            Self::TooLarge => "too-large",
            Self::Unsupported => "unsupported",
            Self::Ambiguous => "ambiguous",
        }
    }
}

/// Bad input, with a message that names the cause. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    message: Message,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: Message) -> Self {
        Self { code, message }
    }

    /// What kind of error this is.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// The cause, in words.
    pub fn message(&self) -> &Message {
        &self.message
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message.text(Language::English))
    }
}

impl std::error::Error for Error {}
