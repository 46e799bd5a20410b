//! What the app asks of the shell.

use shima_core::json::Marks;
use shima_scene::Scene;

use crate::photo::ReaderTask;

/// Something for the shell to do, once the view is up to date.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    History(Travel),
    /// The app used the key, so the browser must not.
    KeyUsed,
    /// Focus the element with this id.
    Focus(&'static str),
    /// Scroll the element with this id into view.
    Reveal(&'static str),
    /// Scroll the list that holds the element with this id, and nothing else, to put it in the middle.
    Centre(&'static str),
    /// Send [`Event::Wake`](crate::Event::Wake) after this many milliseconds.
    Wake(Alarm, u32),
    /// Hand something to the world outside the page.
    Send(Outgoing),
    Reload,
    /// End the worker, if there is one, and start another.
    StartWorker,
    /// Post a message to the worker.
    Post(Vec<u8>),
    /// End the picture reader's worker, if there is one, and start another on this task.
    Reader(Option<ReaderTask>),
    /// Tell the host of a board how it stands.
    Report(Box<Standing>),
}

/// What the host of a board can ask of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// Its puzzle, with the player's marks or the step on show.
    pub link: String,
    /// The marks in ink.
    pub marks: Marks,
    pub is_solved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The number of steps or events that have been played.
    pub step: u64,
    /// It changes with each move or step, even one that leaves the marks as they were.
    pub turn: u64,
}

/// Who has asked to be woken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// A view that changes with the time.
    View,
    Clock,
    Worker,
    Address,
}

/// An entry of the browser's history.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// What follows `#` in the address.
    pub fragment: String,
    /// What the app keeps with the entry, unseen.
    pub state: String,
}

/// A change to the browser's history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Travel {
    Push(Entry),
    Replace(Entry),
    /// Go back from this entry, if the browser is at it. Either way, answer with [`Event::Address`](crate::Event::Address).
    Back(Entry),
}

/// Something that leaves the page.
#[derive(Clone, Debug, PartialEq)]
pub enum Outgoing {
    /// Put text on the clipboard, and answer with [`Event::Copied`](crate::Event::Copied).
    Copy(String),
    /// Select the text of the field with this id, ready for the user to copy.
    Select(&'static str),
    /// Offer a link to the system's share sheet.
    ShareSheet {
        title: String,
        link: String,
    },
    /// Offer it a line of text.
    ShareText(String),
    /// Ask that storage is not cleared. If it may be, answer with [`Event::Evictable`](crate::Event::Evictable).
    Persist,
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
    /// Draw a picture whose units are pixels, and answer with [`Event::Pixels`](crate::Event::Pixels).
    Pixels(Scene),
    /// Download an animation.
    Gif {
        name: String,
        bytes: Vec<u8>,
    },
    Print,
    /// Let the user choose a file, through the file input that is on show.
    Pick(Picker),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picker {
    Camera,
    Photos,
    File,
}
