//! Books as they are stored, and as text files. `docs/making.md` describes both formats.

use std::cmp::Reverse;

use shima_core::Puzzle;
use shima_core::formats::{self, Credit, Reading};

use crate::context::{Context, Record};
use crate::games;

/// The version is part of the key, so another version's record is never overwritten.
pub const PREFIX: &str = "shima.book.1.";
/// The first line of a book's file.
const HEADER: &str = "# Shima book 1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
    A5,
}

impl Paper {
    pub const ALL: [Self; 3] = [Self::A4, Self::Letter, Self::A5];

    pub fn name(self) -> &'static str {
        ["A4", "Letter", "A5"][self as usize]
    }
}

/// A puzzle in a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub credit: Credit,
}

impl Entry {
    pub fn new(puzzle: &Puzzle, credit: &Credit) -> Self {
        Self { puzzle: puzzle.clone(), credit: credit.clone() }
    }

    fn read(address: &str) -> Option<Self> {
        games::reading_of(address).map(|Reading { puzzle, credit, .. }| Self { puzzle, credit })
    }

    fn link(&self) -> String {
        let mut reading = Reading::new(self.puzzle.clone());
        reading.credit = self.credit.clone();
        formats::write_reading(&reading)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Volume {
    pub credit: Credit,
    pub paper: Paper,
    pub entries: Vec<Entry>,
}

/// The stored books with their keys, the one last worked on first. One that cannot be read is left out, and left alone.
pub fn list(context: &Context) -> Vec<(String, Volume)> {
    let mut records = context.load_all(PREFIX);
    records.sort_by_cached_key(|(_, record)| Reverse(record.parse::<u64>("saved")));
    records.into_iter().filter_map(|(key, record)| Some((key, Volume::read(&record)?))).collect()
}

pub fn new_key(context: &Context) -> String {
    format!("{PREFIX}{}", context.host.random())
}

impl Volume {
    pub fn read(record: &Record) -> Option<Self> {
        let is_named =
            |paper: &Paper| record.get("paper").is_some_and(|name| name.trim().eq_ignore_ascii_case(paper.name()));
        let entries = record.all("puzzle").map(Entry::read).collect::<Option<_>>()?;
        Some(Self {
            credit: record.credit(),
            paper: Paper::ALL.into_iter().find(is_named).unwrap_or_default(),
            entries,
        })
    }

    /// Stores it as the book last worked on, even if another was saved within the same second.
    pub fn store(&self, key: &str, context: &mut Context) {
        let others = context.load_all(PREFIX).into_iter().filter(|(other, _)| other != key);
        let latest = others.filter_map(|(_, record)| record.parse::<u64>("saved")).max();
        let saved = context.host.epoch().max(latest.map_or(0, |latest| latest.saturating_add(1)));
        let record = Record::default().with("saved", saved).with_credit(&self.credit).with("paper", self.paper.name());
        context.store(key, self.entries.iter().fold(record, |record, entry| record.with("puzzle", entry.link())));
    }

    /// Makes this the book in hand: the stored one that is the same, or else a new one.
    pub fn shelve(&self, context: &mut Context) {
        let same = list(context).into_iter().find(|(_, stored)| stored == self);
        self.store(&same.map_or_else(|| new_key(context), |(key, _)| key), context);
    }

    /// A line of comment for each of its details, and then an address for each puzzle.
    pub fn file(&self, context: &Context) -> String {
        let head = format!("{HEADER}\n{}# paper: {}\n", self.credit.above_grid(), self.paper.name());
        self.entries.iter().fold(head, |text, entry| text + &context.address_of(&entry.link()) + "\n")
    }

    /// The book in a file, if it is one and each of its puzzles is a link that the page can read by itself.
    pub fn from_file(text: &str) -> Option<Self> {
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty());
        lines.next().filter(|first| first.eq_ignore_ascii_case(HEADER))?;
        let record = lines.fold(Record::default(), |record, line| match line.strip_prefix('#') {
            Some(comment) => {
                let (name, value) = comment.split_once(':').unwrap_or_default();
                record.with(&name.trim().to_ascii_lowercase(), value)
            }
            None => record.with("puzzle", line),
        });
        Self::read(&record)
    }
}
