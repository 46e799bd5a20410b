//! What the worker finds out about a book's puzzles, one after another: level and solution, and for paper a QR code.

use shima_core::Puzzle;
use shima_core::solve::Verdict;
use shima_jobs::job::appraise::{Appraisal, Appraise};
use shima_jobs::job::qr::{Code, Qr};
use shima_jobs::{Job, Output};

use crate::books::Volume;
use crate::context::{Context, Reply, Ticket};
use crate::ui::Pictures;
use crate::words::{book as words, level};

/// The time allowed for one puzzle, in milliseconds.
const LIMIT: u32 = 5_000;

pub struct Facts {
    puzzle: Puzzle,
    pub thumbnail: Pictures,
    pub appraisal: Option<Appraisal>,
    /// Once it has been asked for: the code, unless the link is too long for one.
    pub code: Option<Option<Code>>,
}

#[derive(Default)]
pub struct Study {
    facts: Vec<Facts>,
    /// The job that runs, and which facts it is for.
    job: Option<(Ticket, usize)>,
    /// Whether the book is to be printed once all is known.
    pub is_for_print: bool,
}

impl Study {
    pub fn of(&self, puzzle: &Puzzle) -> Option<&Facts> {
        self.facts.iter().find(|facts| facts.puzzle == *puzzle)
    }

    /// Takes in any news, asks the next question, and returns whether there is none left.
    pub fn go_on(&mut self, volume: &Volume, context: &mut Context) -> bool {
        for entry in &volume.entries {
            if self.of(&entry.puzzle).is_none() {
                self.facts.push(Facts {
                    puzzle: entry.puzzle.clone(),
                    thumbnail: Pictures::default(),
                    appraisal: None,
                    code: None,
                });
            }
        }
        if let Some((job, index)) = &self.job {
            match job.news() {
                Some(Reply::Done(Output::Appraise(appraisal))) => self.facts[*index].appraisal = Some(appraisal),
                Some(Reply::Done(Output::Qr(code))) => self.facts[*index].code = Some(code),
                // The user has been told. Her next press tries again.
                Some(Reply::Lost) => {
                    (self.job, self.is_for_print) = (None, false);
                    return false;
                }
                _ => return false,
            }
        }
        let lacks =
            |facts: &Facts| !self.is_known(facts) && volume.entries.iter().any(|entry| entry.puzzle == facts.puzzle);
        self.job = self.facts.iter().position(lacks).map(|index| {
            let Facts { puzzle, appraisal, .. } = &self.facts[index];
            let job = match appraisal {
                None => Job::Appraise(Appraise { puzzle: puzzle.clone(), limit: LIMIT }),
                // Without its title, for a shorter link makes a code that is easier to scan.
                Some(_) => Job::Qr(Qr { link: context.address_of(&puzzle.to_string()) }),
            };
            (context.start(job), index)
        });
        self.job.is_none()
    }

    fn is_known(&self, facts: &Facts) -> bool {
        facts.appraisal.is_some() && (facts.code.is_some() || !self.is_for_print)
    }

    pub fn percent(&self) -> usize {
        100 * self.facts.iter().filter(|facts| self.is_known(facts)).count() / self.facts.len().max(1)
    }
}

impl Facts {
    /// Its level, or what is wrong with it.
    pub fn standing(&self, context: &Context) -> String {
        match self.appraisal.as_ref().map(|appraisal| (appraisal.verdict, appraisal.level)) {
            Some((_, Some(number))) => context.fill(words::Level { level: number, name: level(number) }),
            None | Some((Verdict::Unique, _)) => String::new(),
            Some((Verdict::Multiple, _)) => context.fill(words::SEVERAL),
            Some((Verdict::None, _)) => context.fill(words::NONE),
            Some(_) => context.fill(words::UNSETTLED),
        }
    }

    pub fn is_faulty(&self) -> bool {
        self.appraisal.as_ref().is_some_and(|appraisal| appraisal.verdict != Verdict::Unique)
    }
}
