//! What the page does, with no browser in it.
//!
//! The shell passes each [`Event`] to [`App::update`], carries out the [`Effect`]s that come back, then shows
//! [`App::view`] as HTML and [`App::picture`] on each canvas. A feature is a folder with its own state, view and words.

mod alerts;
mod app;
mod course;
mod dialog;
mod edit;
mod event;
mod host;
mod layout;
mod mode;
mod new;
mod open;
mod play;
mod print;
mod route;
mod settings;
mod share;
mod solve;
mod surface;
#[cfg(test)]
mod testing;
pub mod ui;
mod update;
mod watch;
mod within;
mod words;
mod worker;

pub use app::App;
pub use event::{Button, Contact, Effect, Event, Key, Motion, Outgoing, System};
pub use host::{Host, StorageError};
pub use layout::Document;
pub use open::{BOX_LIMIT, Incoming};
pub use surface::{Surface, Viewport, damage, extent};
