//! What comes into the app, and what goes out.

use shima_core::Language;
use shima_scene::{Point, Scene};

use crate::ui::Handler;
use crate::{Incoming, Surface};

/// Something that happened in the browser.
pub enum Event {
    /// The page has loaded, or its address has changed.
    Address {
        /// What follows `#`.
        fragment: String,
        /// What [`Effect::Address`] kept with this entry of the history.
        state: Option<String>,
    },
    /// An element of the view fired, with its value.
    Control(Handler, String),
    /// Text or a file was pasted, dropped or picked.
    Incoming(Incoming),
    /// Whether the browser took what [`Outgoing::Copy`] gave it.
    Copied(bool),
    /// The browser is about to lay the page out for paper.
    BeforePrint,
    Key(Key),
    Pointer(Surface, Contact),
    /// The wheel turned over a point, by this many pixels down.
    Wheel(Surface, Point, f32),
    /// A canvas has this width and height, in CSS pixels.
    Resize(Surface, f32, f32),
    /// The screen is about to be drawn.
    Frame,
    /// The time asked for by [`Effect::Wake`] has passed.
    Wake,
    /// The tab came into view, or went out of it.
    Visible(bool),
    System(System),
    /// A reload would bring a new version of the page.
    UpdateReady,
    /// A message from the worker.
    Worker(Vec<u8>),
    WorkerFailed,
}

/// Something for the shell to do, once the view is up to date.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Show this fragment in the address bar, and keep `state` with it. `push` makes a new entry in the history.
    Address {
        fragment: String,
        state: String,
        push: bool,
    },
    /// The app used the key, so the browser must not.
    KeyUsed,
    /// Focus the element with this id.
    Focus(&'static str),
    /// Scroll the element with this id into view.
    Reveal(&'static str),
    /// Scroll the list that holds the element with this id, and nothing else, to put it in the middle.
    Centre(&'static str),
    /// Send [`Event::Wake`] after this many milliseconds.
    Wake(u32),
    /// Hand something to the world outside the page.
    Send(Outgoing),
    Reload,
    /// End the worker, if there is one, and start another.
    StartWorker,
    /// Post a message to the worker.
    Post(Vec<u8>),
}

/// Something that leaves the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// Put text on the clipboard, and answer with [`Event::Copied`].
    Copy(String),
    /// Select the text of the field with this id, ready for the user to copy.
    Select(&'static str),
    /// Offer a link to the system's share sheet.
    ShareSheet {
        title: String,
        link: String,
    },
    /// Download text.
    File {
        name: String,
        mime: &'static str,
        text: String,
    },
    /// Download a picture.
    Png {
        name: String,
        scene: Scene,
    },
    Print,
}

/// The user's preferences, as the browser reports them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub language: Language,
    pub dark: bool,
    pub reduced_motion: bool,
    /// Whether the main pointer is a finger.
    pub touch: bool,
    /// Whether the system has a share sheet.
    pub shares: bool,
}

/// A key press that no form control has a use for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Key {
    /// As `KeyboardEvent.key`, with letters in lower case: `z`, `ArrowUp`, `Enter`, or a space.
    pub name: String,
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub command: bool,
}

/// One report of a mouse, finger or pen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub id: i32,
    pub motion: Motion,
    /// CSS pixels from the canvas's top left corner.
    pub at: Point,
    pub button: Button,
    pub touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Down,
    Move,
    Up,
    /// The browser took the pointer away, or it left the canvas with no button held.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    /// The right button, or the left with Control.
    Secondary,
    /// The middle button, or the left with Shift. It always pans.
    Middle,
}
