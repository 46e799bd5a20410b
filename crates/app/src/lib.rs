//! What the page does, with no browser in it.
//!
//! The shell passes each [`Event`] to [`App::update`], carries out the [`Effect`]s that come back, then shows
//! [`App::view`] as HTML and [`App::picture`] on each canvas.
//!
//! A feature owns its state. It hears its own messages, gets a `Context`, and returns an `Outcome`. No feature knows
//! another, and only `root` knows them all. It also has the [`Guest`]: one feature alone, as a board in another page.

// The features.
mod book;
mod calendar;
mod coach;
mod course;
mod edit;
mod finish;
mod manual;
mod new;
mod open;
mod play;
mod recent;
mod review;
mod settings;
mod share;
mod solve;
mod transcribe;
mod watch;

// What they are built on.
mod backup;
mod books;
mod clues;
mod context;
mod days;
mod drafts;
mod games;
mod lessons;
mod mode;
mod names;
mod outcome;
mod photo;
mod places;
mod print;
mod profile;
mod reasoning;
mod results;
pub mod ui;
mod words;

mod root;
#[cfg(test)]
mod testing;

pub use context::{Alarm, Effect, Entry, Host, Outgoing, Picker, Standing, StorageError, System, Travel};
pub use mode::{Controls, Surface};
pub use open::{BOX_LIMIT, Incoming};
pub use photo::{Photo, ReaderNews, ReaderTask};
pub use root::{App, Document, Event, Guest, Message, Order, Program, Setup};
