//! What comes into the app.

use shima_board::{Contact, Input, Key, Motion, Zoom};
use shima_core::{Cell, Kind};

use super::{Order, Tab};
use crate::outcome::Outcome;
use crate::{
    Alarm, Entry, Incoming, ReaderNews, Surface, System, book, calendar, coach, edit, finish, new, open, play, recent,
    review, settings, share, solve, transcribe, watch,
};

/// Something that happened in the browser.
pub enum Event {
    /// The browser has gone to another entry of its history.
    Address(Entry),
    /// An element of the view fired.
    Control(Message),
    /// Text, a picture or a file was pasted, dropped or picked.
    Incoming(Incoming),
    /// Whether the browser took what [`Outgoing::Copy`](crate::Outgoing::Copy) gave it.
    Copied(bool),
    /// What [`Outgoing::Pixels`](crate::Outgoing::Pixels) asked for: red, green, blue and alpha, row by row.
    Pixels(Vec<u8>),
    /// The browser is about to lay the page out for paper.
    BeforePrint,
    Key(Key),
    Input(Surface, Input),
    /// The screen is about to be drawn.
    Frame,
    /// The time asked for by [`Effect::Wake`](crate::Effect::Wake) has passed.
    Wake(Alarm),
    /// The tab came into view, or went out of it.
    Visible(bool),
    /// Another tab has changed what is stored.
    Stored,
    System(System),
    /// The browser may clear what is stored if the site goes unused.
    Evictable,
    /// A reload would bring a new version of the page.
    UpdateReady,
    /// The rest of the page's code has come, or a try at fetching it has failed.
    Rest(bool),
    /// A message from the worker.
    Worker(Vec<u8>),
    WorkerFailed,
    Reader(ReaderNews),
    /// What the host of a board asks of it.
    Order(Order),
}

impl Event {
    /// Whether it can change only how the board is looked at.
    pub(super) fn is_glance(&self) -> bool {
        matches!(
            self,
            Self::Input(_, Input::Resize(..) | Input::Wheel(..) | Input::Contact(Contact { motion: Motion::Move, .. }))
        )
    }
}

/// What an element of the view says when it fires, and to whom.
#[derive(Clone)]
pub enum Message {
    Play(play::Message),
    Solve(solve::Message),
    Watch(watch::Message),
    Edit(edit::Message),
    Transcribe(transcribe::Message),
    Finish(finish::Message),
    Coach(coach::Message),
    Review(review::Message),
    Calendar(calendar::Message),
    Book(book::Message),
    New(new::Message),
    Open(open::Message),
    Share(share::Message),
    Recent(recent::Message),
    Settings(settings::Message),
    Outcome(Outcome),
    Page(Command),
}

/// The controls of the page's frame.
#[derive(Clone, Copy)]
pub enum Command {
    Hint,
    Step,
    Solve,
    Tab(Tab),
    Game(Kind),
    Zoom(Zoom),
    Focus(&'static str),
    /// The pointer is over the name of a cell, or has left it.
    Hover(Option<Cell>),
    Light(Cell),
    RaisePanel(bool),
    ShowOpen,
    ShowShare,
    ShowSettings,
    CloseDialog,
    DismissAlerts,
    DismissUpdate,
    DismissAdvice,
    Reload,
}
