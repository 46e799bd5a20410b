//! Opening a puzzle from pasted text, a file or a picture. Nothing here touches the game until a text has been read.

#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use shima_core::formats::{self, Reading};
use shima_core::{Error, ErrorCode, Kind};
use shima_vision::Refusal;

use crate::context::{Context, Topic};
use crate::outcome::Outcome;
use crate::photo::Photo;
use crate::words::open as words;
use crate::{Effect, Outgoing, Picker, games, print, profile};

/// The most bytes that are put in the box. A browser takes seconds to lay out much more.
pub const BOX_LIMIT: usize = 200_000;

/// How many puzzles of a text are added to the list at a time.
const PAGE: usize = 12;

/// Something that was pasted, dropped or picked.
pub enum Incoming {
    Text(String),
    /// A picture, or nothing if the browser cannot show the file that claims to be one.
    Picture(Option<Photo>),
    /// A file of this many bytes was not read: it is too large, or a folder, or gone.
    Unread(u64),
}

#[derive(Clone)]
pub enum Message {
    Typed(String),
    Submit,
    Accept(Box<Reading>),
    /// The game of a text that names none.
    Game(Kind),
    /// Lists more of the puzzles in a text.
    More,
    Pick(Picker),
    TypeItIn,
}

/// The state of the dialog.
#[derive(Default)]
pub struct Open {
    /// What the box started with. From then on the browser keeps its text.
    start: String,
    /// Tells this dialog's box from the last one's, so that the browser fills it afresh.
    key: u32,
    /// The box's text now, or a file's.
    text: String,
    found: Found,
    /// Whether the user has asked to open the text, so that a fault in it is an error rather than a remark.
    tried: bool,
}

/// What the text holds.
#[derive(Default)]
enum Found {
    #[default]
    Nothing,
    Puzzle(Preview),
    /// A puzzle that names no game, as each game reads it.
    Either(Box<[(Kind, Result<Preview, Error>); 2]>),
    /// Those that are listed, and the rest with the next one last.
    Several(Vec<Result<Preview, Error>>, Vec<Result<Reading, Error>>),
    Fault(Error),
    UnreadableFile,
    BadPicture(Refusal),
}

struct Preview {
    reading: Reading,
    picture: Rc<str>,
}

impl Open {
    pub fn new(context: &mut Context) -> Self {
        context.alerts.dismiss(Topic::Open);
        // A phone's keyboard would cover the other ways in.
        if !context.system.touch {
            context.focus(view::BOX);
        }
        Self { key: context.host.random(), ..Self::default() }
    }

    /// Opens what has come in, or else shows it with the question or the error.
    pub fn receive(&mut self, incoming: Incoming, context: &mut Context) -> Option<Outcome> {
        match incoming {
            Incoming::Text(text) => {
                self.found = examine(&text, None, context);
                self.start = if text.len() <= BOX_LIMIT && !text.contains('\0') { text.clone() } else { String::new() };
                self.text = text;
            }
            Incoming::Picture(photo) => match photo.map_or(Err(Refusal::Damaged), Photo::reduced) {
                Ok(photo) => return Some(Outcome::Transcribe(Some(photo))),
                Err(refusal) => self.found = Found::BadPicture(refusal),
            },
            Incoming::Unread(bytes) => {
                self.found = formats::check_length(bytes).map_or_else(Found::Fault, |()| Found::UnreadableFile);
            }
        }
        self.update(Message::Submit, context)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        match message {
            Message::Typed(text) => {
                // Enter after a link opens it. In a grid it starts the next row.
                let is_link =
                    self.text.contains(['/', ':']) && !self.text.contains('\n') && !self.text.trim().contains(' ');
                let entered = is_link && text.strip_suffix('\n') == Some(&self.text);
                self.found = if text.trim().is_empty() { Found::Nothing } else { examine(&text, None, context) };
                (self.text, self.tried) = (text, false);
                entered.then(|| self.update(Message::Submit, context))?
            }
            Message::Submit => {
                self.tried = true;
                match &self.found {
                    Found::Puzzle(preview) => return self.update(preview.accept(), context),
                    Found::Either(_) | Found::Several(..) => context.focus(view::QUESTION),
                    Found::BadPicture(_) => {}
                    _ => context.focus(view::BOX),
                }
                None
            }
            Message::Game(kind) => {
                self.found = examine(&self.text, Some(kind), context);
                self.update(Message::Submit, context)
            }
            Message::More => {
                self.found.list_more(context);
                None
            }
            Message::Pick(picker) => {
                context.perform(Effect::Send(Outgoing::Pick(picker)));
                None
            }
            Message::TypeItIn => Some(Outcome::Transcribe(None)),
            Message::Accept(reading) => {
                let name = crate::words::board_name(&reading.puzzle, context.language());
                context.announce(context.fill(words::Opened { name }));
                Some(Outcome::Open(reading))
            }
        }
    }
}

impl Preview {
    fn new(reading: Reading, context: &Context) -> Self {
        let scene = print::scene(&reading.puzzle, games::marks_of(&reading).as_ref());
        Self { picture: scene.svg(context.palette()).into(), reading }
    }

    fn accept(&self) -> Message {
        Message::Accept(Box::new(self.reading.clone()))
    }
}

impl Found {
    fn list_more(&mut self, context: &Context) {
        if let Self::Several(listed, rest) = self {
            let more = std::iter::from_fn(|| rest.pop()).take(PAGE);
            listed.extend(more.map(|read| read.map(|reading| Preview::new(reading, context))));
        }
    }
}

fn examine(text: &str, kind: Option<Kind>, context: &Context) -> Found {
    let mut all = formats::read_all(text, kind);
    all.reverse();
    if all.iter().any(|read| read.as_ref().is_err_and(|error| error.code() == ErrorCode::Ambiguous)) {
        let first = |kind| formats::read(text, Some(kind)).map(|reading| Preview::new(reading, context));
        return Found::Either(Box::new(profile::KINDS.map(|kind| (kind, first(kind)))));
    }
    if all.len() > 1 && all.iter().any(Result::is_ok) {
        let mut found = Found::Several(Vec::new(), all);
        found.list_more(context);
        return found;
    }
    all.pop().map_or(Found::Nothing, |read| {
        read.map_or_else(Found::Fault, |reading| Found::Puzzle(Preview::new(reading, context)))
    })
}
