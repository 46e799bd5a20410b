//! Opening a puzzle from pasted text, a file or a picture. Nothing here touches the game until a text has been read.

#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use shima_core::{Kind, formats};
use shima_jobs::job::read::{Contents, Item, Link, Read};
use shima_jobs::{Job, Output};
use shima_vision::Refusal;

use crate::books::{Entry, Volume};
use crate::context::{Context, Reply, Ticket, Topic};
use crate::outcome::Outcome;
use crate::photo::Photo;
use crate::words::open as words;
use crate::{Effect, Outgoing, Picker, games, print};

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
    Accept(Link),
    /// The game of a text that names none.
    Game(Kind),
    /// Lists more of the puzzles in a text.
    More,
    /// Adds them all to the book.
    Bind,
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
    /// The job that reads the text. Until it answers, `found` is of the text before.
    reading: Option<Ticket>,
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
    Either(Vec<(Kind, Result<Preview, String>)>),
    /// Those that are listed, and the rest with the next one last.
    Several(Vec<Result<Preview, String>>, Vec<Item>),
    Book(Volume),
    Fault(String),
    /// The worker was lost before it had read the text.
    NoWorker,
    UnreadableFile,
    BadPicture(Refusal),
}

struct Preview {
    link: Link,
    name: String,
    title: String,
    has_marks: bool,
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
                self.start = if text.len() <= BOX_LIMIT && !text.contains('\0') { text.clone() } else { String::new() };
                self.text = text;
                self.read(None, context);
            }
            Incoming::Picture(photo) => match photo.map_or(Err(Refusal::Damaged), Photo::reduced) {
                Ok(photo) => return Some(Outcome::Transcribe(Some(photo))),
                Err(refusal) => self.found = Found::BadPicture(refusal),
            },
            Incoming::Unread(bytes) => {
                let fault = formats::check_length(bytes).err().map(|error| error.message().text(context.language()));
                self.found = fault.map_or(Found::UnreadableFile, Found::Fault);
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
                (self.text, self.tried) = (text, false);
                self.read(None, context);
                entered.then(|| self.update(Message::Submit, context))?
            }
            Message::Submit => {
                self.tried = true;
                match &self.found {
                    _ if self.reading.is_some() => {}
                    Found::Puzzle(preview) => return self.update(preview.accept(), context),
                    Found::Book(volume) => return Some(Outcome::Shelve(volume.clone())),
                    Found::Either(_) | Found::Several(..) => context.focus(view::QUESTION),
                    Found::NoWorker => self.read(None, context),
                    Found::BadPicture(_) => {}
                    _ => context.focus(view::BOX),
                }
                None
            }
            Message::Game(kind) => {
                self.read(Some(kind), context);
                self.update(Message::Submit, context)
            }
            Message::More => {
                self.found.list_more(context);
                None
            }
            Message::Bind => {
                let Found::Several(listed, rest) = &self.found else { return None };
                let links = listed.iter().flatten().map(|preview| &preview.link).chain(rest.iter().rev().flatten());
                Some(Outcome::Bind(
                    links.filter_map(Link::reading).map(|read| Entry::new(&read.puzzle, &read.credit)).collect(),
                ))
            }
            Message::Pick(picker) => {
                context.perform(Effect::Send(Outgoing::Pick(picker)));
                None
            }
            Message::TypeItIn => Some(Outcome::Transcribe(None)),
            Message::Accept(link) => {
                let reading = link.reading()?;
                let name = crate::words::board_name(&reading.puzzle, context.language());
                context.announce(context.fill(words::Opened { name }));
                Some(Outcome::Open(Box::new(reading), link.warnings))
            }
        }
    }

    fn read(&mut self, kind: Option<Kind>, context: &mut Context) {
        if self.text.trim().is_empty() {
            (self.found, self.reading) = (Found::Nothing, None);
        } else if let Some(volume) = Volume::from_file(&self.text) {
            (self.found, self.reading) = (Found::Book(volume), None);
        } else {
            let job = Read { text: self.text.clone(), kind, can_ask: true, language: context.language() };
            self.reading = Some(context.start(Job::Read(job)));
        }
    }

    /// Shows what the worker has found, and opens it if that was asked for meanwhile.
    pub fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        let reply = self.reading.as_ref()?.news()?;
        self.reading = None;
        self.found = match reply {
            Reply::Done(Output::Read(contents)) => Found::new(contents, context),
            _ => Found::NoWorker,
        };
        (self.tried && !matches!(self.found, Found::NoWorker)).then(|| self.update(Message::Submit, context))?
    }
}

impl Preview {
    fn new(item: Item, context: &Context) -> Result<Self, String> {
        let link = item?;
        let reading = link.reading().ok_or_else(|| context.fill(words::UNREADABLE))?;
        let (name, marks) = (crate::words::board_name(&reading.puzzle, context.language()), games::marks_of(&reading));
        let picture = print::scene(&reading.puzzle, marks.as_ref()).svg(context.palette()).into();
        Ok(Self { link, name, title: reading.credit.title().into(), has_marks: marks.is_some(), picture })
    }

    fn accept(&self) -> Message {
        Message::Accept(self.link.clone())
    }
}

impl Found {
    fn new(contents: Contents, context: &Context) -> Self {
        match contents {
            Contents::One(item) => Preview::new(item, context).map_or_else(Self::Fault, Self::Puzzle),
            Contents::Either(games) => {
                Self::Either(games.into_iter().map(|(kind, item)| (kind, Preview::new(item, context))).collect())
            }
            Contents::Several(mut items) => {
                items.reverse();
                let mut found = Self::Several(Vec::new(), items);
                found.list_more(context);
                found
            }
        }
    }

    fn list_more(&mut self, context: &Context) {
        if let Self::Several(listed, rest) = self {
            listed.extend(std::iter::from_fn(|| rest.pop()).take(PAGE).map(|item| Preview::new(item, context)));
        }
    }
}
