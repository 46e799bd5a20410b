//! The daily puzzles. Each is generated when it is first opened and then stored, so that no update can change it.

use chrono::{Datelike, NaiveDate};
use shima_core::generate::Request;
use shima_core::{Kind, Puzzle};
use shima_jobs::job::generate::{Generate, Made};
use shima_jobs::{Job, Output};

use crate::context::{Context, Record, Reply, Ticket};
use crate::games::puzzle_of;

/// The game and the date follow. The version is part of the key, so another version's record is never overwritten.
pub const PREFIX: &str = "shima.day.1.";

/// A day's puzzle that has been opened.
pub struct Day {
    pub date: NaiveDate,
    pub link: String,
}

pub fn list(context: &Context) -> Vec<Day> {
    let read = |record: &Record| {
        let mut parts = record.get("date")?.split('-').map(|part| part.parse::<u32>().ok());
        let date = NaiveDate::from_ymd_opt(parts.next()?? as i32, parts.next()??, parts.next()??)?;
        Some(Day { date, link: record.get("puzzle")?.into() })
    };
    context.load_all(PREFIX).iter().filter_map(|(_, record)| read(record)).collect()
}

pub fn request(kind: Kind, date: NaiveDate) -> Option<Request> {
    Request::daily(kind, date.year().try_into().ok()?, date.month(), date.day()).ok()
}

pub fn iso(date: NaiveDate) -> String {
    format!("{}-{:02}-{:02}", date.year(), date.month(), date.day())
}

/// A day's puzzle on its way to the board.
pub struct Fetch {
    kind: Kind,
    date: NaiveDate,
    job: Option<Ticket>,
}

impl Fetch {
    pub fn new(kind: Kind, date: NaiveDate, context: &mut Context) -> Self {
        let mut fetch = Self { kind, date, job: None };
        if let Some(request) = request(kind, date).filter(|_| fetch.stored(context).is_none()) {
            fetch.job =
                Some(context.start(Job::Generate(Generate { request, count: 1, language: context.language() })));
        }
        fetch
    }

    fn key(&self) -> String {
        format!("{PREFIX}{}.{}", self.kind.name(), iso(self.date))
    }

    fn stored(&self, context: &Context) -> Option<Puzzle> {
        puzzle_of(context.load(&self.key())?.get("puzzle")?)
    }

    /// Once it is over: the puzzle, unless the worker was lost.
    pub fn poll(&self, context: &mut Context) -> Option<Option<Puzzle>> {
        match self.job.as_ref().map(Ticket::news) {
            Some(None | Some(Reply::Progress(_))) => return None,
            // Another tab may have been quicker.
            Some(Some(Reply::Done(Output::Generate(Made::Puzzles(made))))) if self.stored(context).is_none() => {
                context.store(
                    &self.key(),
                    Record::default().with("date", iso(self.date)).with_any("puzzle", made.first()),
                );
            }
            _ => {}
        }
        Some(self.stored(context))
    }
}
