//! The browser's side of the app: events in; the view, pictures and effects out. It knows nothing of the games.
//!
//! A shell runs one program inside one element. Only the page listens to the window; an [`Embedded`] board does not.

mod browser;
mod canvas;
mod dom;
mod embedded;
mod host;
mod page;
mod pointers;
mod presses;
mod reader;
mod screen;
mod shell;
mod transfer;
mod worker;

pub use embedded::{Embedded, Request};
pub use page::{start as start_page, starts_in_play};
