//! The New dialog: a generated puzzle, the day's puzzle, a blank board, or several puzzles for a book.

#[cfg(test)]
mod tests;
mod view;

use shima_core::generate::{LEVELS, Request, Symmetry};
use shima_core::{Kind, Puzzle};
use shima_jobs::job::generate::{Generate, Made};
use shima_jobs::{Job, Output};

use crate::books::Entry;
use crate::context::{Context, Reply, Ticket};
use crate::games::Source;
use crate::outcome::Outcome;
use crate::words::{as_sentence, new as words, sentence};

/// The last choices, as `width height level symmetry`. The version is part of the key.
const KEY: &str = "shima.new.1";
/// The most puzzles that are made at once.
const MOST: usize = 100;

#[derive(Clone)]
pub enum Message {
    Kind(Kind),
    Square(usize),
    /// The width (0) or the height (1), as typed.
    Side(usize, String),
    Level(u8),
    Symmetry(Symmetry),
    /// How many to make for the book, as typed.
    Count(String),
    Make,
    Daily,
    MakeMany,
    Blank,
    Cancel,
    Course,
}

pub struct Form {
    kind: Kind,
    /// The width and the height, as typed.
    sides: [String; 2],
    level: u8,
    symmetry: Symmetry,
    count: String,
    /// Whether the book has sent the user here.
    is_for_book: bool,
    making: Option<Making>,
    /// Why the last request was not met.
    refusal: Option<String>,
}

struct Making {
    job: Ticket,
    /// How far it has come, from 0 to 99.
    percent: usize,
    is_many: bool,
}

impl Form {
    pub fn new(kind: Kind, is_for_book: bool, context: &mut Context) -> Self {
        context.focus(if is_for_book { "make-many" } else { "make" });
        let remembered = context.host.load(KEY).and_then(|record| read_choices(&record));
        let (sides, level, symmetry) =
            remembered.unwrap_or_else(|| (["10", "10"].map(String::from), 2, Symmetry::None));
        Self { kind, sides, level, symmetry, count: "6".into(), is_for_book, making: None, refusal: None }
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        // A change of mind ends the job that was started before it.
        (self.making, self.refusal) = (None, None);
        match message {
            Message::Kind(kind) => self.kind = kind,
            Message::Square(side) => self.sides = [side.to_string(), side.to_string()],
            Message::Side(which, typed) => self.sides[which] = typed,
            Message::Level(level) => self.level = level,
            Message::Symmetry(symmetry) => self.symmetry = symmetry,
            Message::Count(count) => self.count = count,
            Message::Make => {
                let request = self.take_request(context)?;
                self.make(request, None, context);
            }
            Message::MakeMany => {
                let (request, count) = (self.take_request(context)?, self.count.trim().parse().ok());
                match count.filter(|count| (1..=MOST).contains(count)) {
                    None => self.refusal = Some(context.fill(words::NotACount { most: MOST })),
                    count => self.make(request, count, context),
                }
            }
            Message::Daily => return Some(Outcome::PlayDay(self.kind, None)),
            Message::Blank => {
                let (width, height) = self.take_size(context)?;
                let blank = Puzzle::new(self.kind, width, height, []);
                let blank = blank.map_err(|error| self.refusal = Some(sentence(error.message(), context.language())));
                return blank.ok().map(Outcome::Edit).inspect(|_| context.focus("board"));
            }
            Message::Cancel => context.focus("make"),
            Message::Course => return Some(Outcome::ShowCourse(self.kind)),
        }
        None
    }

    pub fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        let making = self.making.as_mut()?;
        let (reply, is_many) = (making.job.news()?, making.is_many);
        if let Reply::Progress(Output::Generate(Made::Percent(percent))) = reply {
            making.percent = making.percent.max(percent);
            return None;
        }
        self.making = None;
        context.focus("make");
        self.refusal = Some(match reply {
            Reply::Done(Output::Generate(Made::Puzzles(made))) if is_many => {
                return Some(Outcome::Bind(
                    made.iter().map(|puzzle| Entry::new(puzzle, &Default::default())).collect(),
                ));
            }
            Reply::Done(Output::Generate(Made::Puzzles(mut made))) => {
                return Some(Outcome::Play(Source::Puzzle(made.pop()?)));
            }
            Reply::Done(Output::Generate(Made::Refused(cause))) => as_sentence(&cause, context.language()),
            _ => context.fill(words::INTERRUPTED),
        });
        None
    }

    /// The size that was typed, which is then remembered with the other choices.
    fn take_size(&mut self, context: &Context) -> Option<(usize, usize)> {
        let [Ok(width), Ok(height)] = self.sides.each_ref().map(|side| side.trim().parse()) else {
            self.refusal = Some(context.fill(words::NOT_A_SIZE));
            return None;
        };
        // Forgetting these is not worth a warning.
        _ = context.host.save(KEY, &format!("{width} {height} {} {}", self.level, self.symmetry.name()));
        Some((width, height))
    }

    fn take_request(&mut self, context: &Context) -> Option<Request> {
        let (width, height) = self.take_size(context)?;
        let seed = u64::from(context.host.random()) << 32 | u64::from(context.host.random());
        Some(Request::new(self.kind, width, height, self.level).seed(seed).symmetry(self.symmetry))
    }

    fn make(&mut self, request: Request, many: Option<usize>, context: &mut Context) {
        let (count, is_many) = (many.unwrap_or(1), many.is_some());
        let job = context.start(Job::Generate(Generate { request, count, language: context.language() }));
        self.making = Some(Making { job, percent: 0, is_many });
        context.focus("stop-making");
    }
}

fn read_choices(record: &str) -> Option<([String; 2], u8, Symmetry)> {
    let [width, height, level, symmetry] = record.split(' ').collect::<Vec<_>>()[..] else { return None };
    let level = level.parse().ok().filter(|level| LEVELS.contains(level))?;
    Some(([width, height].map(String::from), level, *Symmetry::ALL.iter().find(|known| known.name() == symmetry)?))
}
