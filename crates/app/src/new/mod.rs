//! The New dialog: a generated puzzle, the day's puzzle, a blank board, or a sheet to print.

mod sheet;
#[cfg(test)]
mod tests;
mod view;

use shima_core::generate::{LEVELS, Request, Symmetry};
use shima_core::{Kind, Puzzle};
use shima_jobs::job::generate::{Generate, Made};
use shima_jobs::{Job, Output};

use crate::context::{Context, Reply, Ticket};
use crate::games::Source;
use crate::outcome::Outcome;
use crate::profile;
use crate::words::{as_sentence, new as words, sentence};

/// The last choices, as `width height level symmetry`. The version is part of the key.
const KEY: &str = "shima.new.1";

#[derive(Clone)]
pub enum Message {
    Kind(Kind),
    Square(usize),
    /// The width (0) or the height (1), as typed.
    Side(usize, String),
    Level(u8),
    Symmetry(Symmetry),
    Count(usize),
    Make,
    MakeDaily,
    MakeSheet,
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
    /// The number of puzzles on a sheet.
    count: usize,
    making: Option<Making>,
    /// Why the last request was not met.
    refusal: Option<String>,
}

struct Making {
    job: Ticket,
    /// How far it has come, from 0 to 99.
    percent: usize,
    is_sheet: bool,
}

impl Form {
    pub fn new(kind: Kind, context: &mut Context) -> Self {
        context.focus("make");
        let remembered = context.host.load(KEY).and_then(|record| read_choices(&record));
        let (sides, level, symmetry) =
            remembered.unwrap_or_else(|| (["10", "10"].map(String::from), 2, Symmetry::None));
        Self { kind, sides, level, symmetry, count: 6, making: None, refusal: None }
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
            Message::Make | Message::MakeSheet => {
                let request = self.take_request(context)?;
                self.make(request, matches!(message, Message::MakeSheet), context);
            }
            Message::MakeDaily => self.make(self.daily_request(context)?, false, context),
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
        let (reply, is_sheet) = (making.job.news()?, making.is_sheet);
        if let Reply::Progress(Output::Generate(Made::Percent(percent))) = reply {
            making.percent = making.percent.max(percent);
            return None;
        }
        self.making = None;
        context.focus("make");
        self.refusal = Some(match reply {
            Reply::Done(Output::Generate(Made::Puzzles(made))) if is_sheet => {
                return Some(Outcome::Print(sheet::pages(&made, self.level, context.language())));
            }
            Reply::Done(Output::Generate(Made::Puzzles(mut made))) => {
                return Some(Outcome::Play(Source::Puzzle(made.pop()?.puzzle)));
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
        let symmetry = if profile::of(self.kind).has_symmetry { self.symmetry } else { Symmetry::None };
        Some(Request::new(self.kind, width, height, self.level).seed(seed).symmetry(symmetry))
    }

    fn daily_request(&self, context: &Context) -> Option<Request> {
        let (year, month, day) = context.host.today();
        Request::daily(self.kind, year, month, day).ok()
    }

    fn make(&mut self, request: Request, is_sheet: bool, context: &mut Context) {
        let count = if is_sheet { self.count } else { 1 };
        let job = context.start(Job::Generate(Generate { request, count, language: context.language() }));
        self.making = Some(Making { job, percent: 0, is_sheet });
        context.focus("stop-making");
    }
}

fn read_choices(record: &str) -> Option<([String; 2], u8, Symmetry)> {
    let [width, height, level, symmetry] = record.split(' ').collect::<Vec<_>>()[..] else { return None };
    let level = level.parse().ok().filter(|level| LEVELS.contains(level))?;
    Some(([width, height].map(String::from), level, *Symmetry::ALL.iter().find(|known| known.name() == symmetry)?))
}
