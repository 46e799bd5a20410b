//! The Book dialog: collecting puzzles, ordering them, and printing them.
//!
//! Every change is made to the stored book as it is at that moment, so two tabs do not undo each other's work.

mod pages;
mod study;
#[cfg(test)]
mod tests;
mod view;

use self::study::Study;
use crate::books::{self, Entry, Paper, Volume};
use crate::context::Context;
use crate::drafts::{self, Listed};
use crate::outcome::Outcome;
use crate::words::book as words;
use crate::{Effect, Outgoing, games};
use shima_core::formats::Credit;

/// How many puzzles are added to the list of those on offer at a time.
const PAGE: usize = 20;

/// Where puzzles are offered from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    Drafts,
    Games,
}

#[derive(Clone)]
pub enum Message {
    /// Types the title or the author.
    Name(usize, String),
    Paper(Paper),
    Add(Entry),
    /// Lists up to this many puzzles of a shelf, or closes the list.
    Browse(Option<(Shelf, usize)>),
    /// Moves a puzzle to a place, counted from 0.
    Move(Entry, usize),
    Remove(Entry),
    /// Takes up the book with this key, or a new one.
    Choose(Option<String>),
    Delete,
    /// Puts back the last puzzle or book that was taken away.
    Undo,
    Print(bool),
    Export,
    Ask(Outcome),
}

/// What has been taken away.
enum Loss {
    Entry(Entry, usize),
    Volume(String, Volume),
}

pub struct Book {
    key: String,
    volume: Volume,
    /// The title and the author as they are typed.
    names: [String; 2],
    /// Every stored book's key and title.
    all: Vec<(String, String)>,
    on_board: Entry,
    /// The shelf that is open, how many of its puzzles are wanted, and those puzzles.
    offered: Option<(Shelf, usize, Vec<Listed>)>,
    losses: Vec<Loss>,
    remark: Option<shima_core::Message>,
    study: Study,
}

impl Book {
    pub fn new(on_board: Entry, added: Vec<Entry>, context: &mut Context) -> Self {
        let (key, volume, names, all, offered, losses, remark, study) = Default::default();
        let mut book = Self { key, volume, names, all, on_board, offered, losses, remark, study };
        book.take_up(None, context);
        if !added.is_empty() {
            book.add(added, context);
        }
        book.study.go_on(&book.volume, context);
        book
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        (self.remark, self.study.is_for_print) = (None, false);
        if let Some(stored) = context.load(&self.key).and_then(|record| Volume::read(&record)) {
            self.volume = stored;
        }
        match message {
            Message::Name(which, text) => {
                self.names[which] = text;
                let [title, author] = [self.volume.credit.title(), self.volume.credit.author()];
                let typed = self.names[which].as_str();
                let credit = if which == 0 { Credit::new(typed, author) } else { Credit::new(title, typed) };
                self.change(context, |volume| volume.credit = credit);
            }
            Message::Paper(paper) => self.change(context, |volume| volume.paper = paper),
            Message::Add(entry) => self.add(vec![entry], context),
            Message::Browse(wanted) => {
                self.offered = wanted.map(|(shelf, count)| (shelf, count, offer(shelf, count, context)))
            }
            Message::Move(entry, to) => {
                self.take_out(&entry)?;
                self.put_in(entry, to, context);
            }
            Message::Remove(entry) => {
                let from = self.take_out(&entry)?;
                self.losses.push(Loss::Entry(entry, from));
                self.change(context, |_| {});
            }
            Message::Choose(key) => {
                self.losses.retain(|loss| matches!(loss, Loss::Volume(..)));
                self.take_up(Some(key.unwrap_or_else(|| books::new_key(context))), context);
                self.change(context, |_| {});
            }
            Message::Delete => {
                context.remove(&self.key);
                self.losses.push(Loss::Volume(self.key.clone(), self.volume.clone()));
                self.take_up(None, context);
                context.focus(view::UNDO_ID);
            }
            Message::Undo => match self.losses.pop()? {
                Loss::Entry(entry, _) if self.place_of(&entry).is_some() => {}
                Loss::Entry(entry, place) => self.put_in(entry, place, context),
                Loss::Volume(key, volume) => {
                    volume.store(&key, context);
                    self.take_up(Some(key), context);
                }
            },
            Message::Print(wanted) => self.study.is_for_print = wanted,
            Message::Export => {
                let file = Outgoing::File {
                    name: "shima-book.txt".into(),
                    mime: "text/plain",
                    text: self.volume.file(context),
                };
                context.perform(Effect::Send(file));
            }
            Message::Ask(outcome) => return Some(outcome),
        }
        self.hear(context)
    }

    pub fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        let is_ready = self.study.go_on(&self.volume, context);
        (is_ready && std::mem::take(&mut self.study.is_for_print))
            .then(|| Outcome::Print(pages::print(&self.volume, &self.study, context)))
    }

    /// Takes up the book with this key, or with none the one last worked on. If there is no such book, it is a new one.
    fn take_up(&mut self, key: Option<String>, context: &Context) {
        let found = books::list(context).into_iter().find(|(own, _)| key.as_ref().is_none_or(|key| key == own));
        (self.key, self.volume) =
            found.unwrap_or_else(|| (key.unwrap_or_else(|| books::new_key(context)), Volume::default()));
        self.names = [self.volume.credit.title(), self.volume.credit.author()].map(String::from);
        self.list(context);
    }

    fn list(&mut self, context: &Context) {
        let titled = |(key, record): (String, crate::context::Record)| (key, record.credit().title().to_owned());
        self.all = context.load_all(books::PREFIX).into_iter().map(titled).collect();
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Volume)) {
        change(&mut self.volume);
        self.volume.store(&self.key, context);
        self.list(context);
    }

    fn place_of(&self, entry: &Entry) -> Option<usize> {
        self.volume.entries.iter().position(|own| own.puzzle == entry.puzzle)
    }

    fn take_out(&mut self, entry: &Entry) -> Option<usize> {
        self.place_of(entry).inspect(|&place| _ = self.volume.entries.remove(place))
    }

    fn put_in(&mut self, entry: Entry, place: usize, context: &mut Context) {
        self.change(context, |volume| volume.entries.insert(place.min(volume.entries.len()), entry));
    }

    /// A puzzle that is in the book already stays where it is, and takes any new title.
    fn add(&mut self, entries: Vec<Entry>, context: &mut Context) {
        let before = self.volume.entries.len();
        for entry in entries {
            match self.place_of(&entry) {
                None => self.volume.entries.push(entry),
                Some(place) if !entry.credit.is_empty() => self.volume.entries[place] = entry,
                Some(_) => {}
            }
        }
        let count = self.volume.entries.len() - before;
        self.remark = Some(if count == 0 { words::HAS_IT.into() } else { words::Added { count }.into() });
        self.change(context, |_| {});
    }
}

/// The latest puzzles of a shelf, and one more if there is one.
fn offer(shelf: Shelf, count: usize, context: &Context) -> Vec<Listed> {
    let played = |listing: games::Listing| {
        let (puzzle, credit) = (games::puzzle_of(listing.link())?, listing.record.credit());
        Some(Listed { saved: listing.played(), key: listing.id, puzzle, credit, thumbnail: Default::default() })
    };
    let all: Box<dyn Iterator<Item = Listed>> = match shelf {
        Shelf::Drafts => Box::new(drafts::list(context).into_iter()),
        Shelf::Games => Box::new(games::list(context).into_iter().filter_map(played)),
    };
    let mut offered: Vec<Listed> = Vec::new();
    for listed in all.filter(|listed| listed.puzzle.clues().next().is_some()) {
        if offered.len() > count {
            break;
        } else if offered.iter().all(|earlier| earlier.puzzle != listed.puzzle) {
            offered.push(listed);
        }
    }
    offered
}
