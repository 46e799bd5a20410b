//! A board that can be played, as a value of its own: it has no storage, address, dialog or worker.
//!
//! A [`PlayBoard`] takes [`Input`] and [`Key`]s, says what happened in a [`Report`], and paints itself as a scene.
//! A board that is only looked at needs just a [`Pane`], which zooms and pans.

mod board;
mod damage;
pub mod game;
mod hand;
mod hashi;
mod history;
mod input;
mod marks;
mod nurikabe;
mod pane;
mod picture;
mod rule_card;
mod speech;
mod study;
#[cfg(test)]
mod tests;

/// The catalogue in `words/`.
pub mod words {
    shima_words::catalogue!();
}

pub use board::{PlayBoard, Report};
pub use damage::{damage, extent};
pub use hand::Hand;
pub use history::{History, Move};
pub use input::{Button, Contact, Direction, Input, Key, Motion};
pub use marks::{BLANK, Mark, Marks};
pub use pane::{Contacts, Gesture, Pane, Phase, Pointer, Viewport, Zoom};
pub use picture::{Helps, Look};
pub use rule_card::RuleCard;
pub use speech::Utterance;
