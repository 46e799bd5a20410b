//! Finds the puzzles in a text of any format. The page itself reads only Shima's own links.

use serde::{Deserialize, Serialize};
use shima_core::formats::{self, Reading};
use shima_core::{Error, ErrorCode, Kind, Language};

/// Answers [`Output::Read`](crate::Output::Read), once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Read {
    pub text: String,
    /// The game to assume where the text names none.
    pub kind: Option<Kind>,
    /// Whether the user can choose between puzzles or games. If not, the answer is what [`formats::read`] gives.
    pub can_ask: bool,
    /// The language of warnings and faults.
    pub language: Language,
}

/// What a text holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contents {
    One(Item),
    /// It names no game: its first puzzle, as each game reads it.
    Either(Vec<(Kind, Item)>),
    /// Several, of which at least one can be read.
    Several(Vec<Item>),
}

/// A puzzle, or why it cannot be read.
pub type Item = Result<Link, String>;

/// A reading, as the share link that holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    link: String,
    /// What may have been lost or misread.
    pub warnings: Vec<String>,
}

impl Link {
    /// The reading, without its warnings.
    pub fn reading(&self) -> Option<Reading> {
        formats::read_share(&self.link)
    }
}

impl Read {
    pub fn run(self) -> Contents {
        let Self { text, kind, can_ask, language } = self;
        let item = |read: Result<Reading, Error>| match read {
            Ok(reading) => Ok(Link {
                link: formats::write_reading(&reading),
                warnings: reading.warnings.iter().map(|warning| warning.text(language)).collect(),
            }),
            Err(error) => Err(error.message().text(language)),
        };
        let first = |kind| item(formats::read(&text, kind));
        if !can_ask {
            return Contents::One(first(kind));
        }
        let mut all = formats::read_all(&text, kind);
        if all.iter().any(|read| read.as_ref().is_err_and(|error| error.code() == ErrorCode::Ambiguous)) {
            Contents::Either([Kind::Hashi, Kind::Nurikabe].map(|kind| (kind, first(Some(kind)))).into())
        } else if all.len() > 1 && all.iter().any(Result::is_ok) {
            Contents::Several(all.into_iter().map(item).collect())
        } else {
            Contents::One(item(all.swap_remove(0)))
        }
    }
}
