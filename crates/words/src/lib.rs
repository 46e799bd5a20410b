//! Shima's languages, and text that can be put into any of them.
//!
//! A crate keeps its words in Fluent files, `words/LANGUAGE/MODULE.ftl`. Its build script calls `build::catalogue`,
//! and it includes the result with [`catalogue!`]. Each file becomes a module, and each message an item:
//!
//! | in `words/en/edit.ftl` | in Rust |
//! |---|---|
//! | `clear = Clear` | `edit::CLEAR`, a [`Phrase`] |
//! | `at-most = Clues go up to { $limit }.` | `edit::AtMost { limit: 8 }`, a struct whose fields take any [`Value`] |
//! | `undo =` with an attribute `.title = Undo` | `edit::Undo::TITLE`, a [`Phrase`] |
//!
//! Each has `text(language)`, and goes `into()` a [`Message`], which keeps its values until a language is chosen.
//! Nothing is parsed at run time, and a binary links only the messages that it uses.

#![warn(missing_docs)]

#[cfg(feature = "build")]
pub mod build;
mod language;
mod message;
pub mod template;

pub use language::Language;
pub use message::{Message, Phrase, Value};

/// The modules that this crate's build script has made from its catalogue.
#[macro_export]
macro_rules! catalogue {
    () => {
        include!(concat!(env!("OUT_DIR"), "/words.rs"));
    };
}
