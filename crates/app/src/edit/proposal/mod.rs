//! Asking Shima for a better draft, and accepting or discarding what it proposes.

mod picture;
mod view;

use shima_core::Cell;
use shima_core::generate::Design;
use shima_core::solve::Verdict;
use shima_jobs::job::appraise::Appraisal;
use shima_jobs::job::design::{self, Designed};
use shima_jobs::job::draft::Rework;
use shima_jobs::{Job, Output};

use super::answer::LIMIT;
use super::{Editor, Shown};
use crate::context::{Context, Reply, Ticket};

/// How long a design is kept to exactly, in milliseconds, and how many times as long when the setter asks for more.
const DESIGN_LIMIT: u32 = 5_000;
const LONGER: u32 = 6;

/// What the setter asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    /// A small change that leaves one solution, at this level if there is one.
    Change(Option<u8>),
    Numbers,
    /// Clues for the painting.
    Clues,
}

#[derive(Clone)]
pub enum Message {
    Ask(Wish),
    AskLonger(Wish),
    Choose(usize),
    Accept,
    Drop,
}

#[derive(Default)]
pub enum Proposal {
    #[default]
    Unasked,
    /// The job, and how much of its time it has spent, in hundredths.
    Searching(Wish, Ticket, usize),
    Ready(Wish, Offers),
    /// With the cells that stayed undecided.
    NotFound(Wish, Vec<Cell>),
    Refused(String),
}

pub struct Offers {
    all: Vec<Appraisal>,
    chosen: usize,
    /// Whether the design had to bend.
    are_bent: bool,
}

impl Offers {
    fn chosen(&self) -> &Appraisal {
        &self.all[self.chosen]
    }
}

impl Editor {
    pub(super) fn update_proposal(&mut self, message: Message, context: &mut Context) {
        match (message, &mut self.answer.proposal) {
            (Message::Ask(wish), _) => self.ask(wish, 1, context),
            (Message::AskLonger(wish), _) => self.ask(wish, LONGER, context),
            (Message::Choose(chosen), Proposal::Ready(_, offers)) => offers.chosen = chosen.min(offers.all.len() - 1),
            (Message::Accept, Proposal::Ready(wish, offers)) => {
                let puzzle = offers.chosen().puzzle.clone();
                // He has painted this solution himself, and wants to see that it is there.
                self.asked = if *wish == Wish::Clues { Shown::Solution } else { self.asked };
                self.stop_painting();
                self.drop_proposal(context);
                self.board.change(Some(puzzle));
                context.focus("board");
            }
            (Message::Drop, _) => {
                self.drop_proposal(context);
                context.focus("repair");
            }
            _ => {}
        }
    }

    /// The search has the worker to itself, and so the check of the draft is taken up again afterwards.
    fn ask(&mut self, wish: Wish, times: u32, context: &mut Context) {
        let idea = match self.idea() {
            Ok(idea) => idea,
            Err(fault) => return self.answer.proposal = Proposal::Refused(context.fill(fault)),
        };
        let puzzle = self.board.puzzle().clone();
        let designing = |design: Design| {
            let design = design.keeping(&idea).level(self.brief.level).seed(context.host.random().into());
            Job::Design(design::Design { design, limit: times * DESIGN_LIMIT, language: context.language() })
        };
        let job = match (wish, &self.painting) {
            (Wish::Change(level), _) => Job::Rework(Rework { puzzle, idea: idea.clone(), level, limit: LIMIT }),
            (Wish::Clues, Some(painting)) => {
                designing(Design::answer(painting.board.puzzle(), painting.board.position()))
            }
            _ => designing(Design::pattern(&puzzle)),
        };
        (self.answer.job, self.answer.proposal) = (None, Proposal::Searching(wish, context.start(job), 0));
        context.focus("repair");
    }

    pub(super) fn drop_proposal(&mut self, context: &mut Context) {
        self.answer.proposal = Proposal::Unasked;
        if self.answer.job.is_none() && !self.board.is_blank() {
            self.assess_within(Some(LIMIT), context);
        }
    }

    pub(super) fn hear_proposal(&mut self, context: &Context) {
        let Proposal::Searching(wish, job, percent) = &mut self.answer.proposal else { return };
        let ready = |all: Vec<Appraisal>, are_bent| Proposal::Ready(*wish, Offers { all, chosen: 0, are_bent });
        self.answer.proposal = match job.news() {
            Some(Reply::Progress(Output::Design(Designed::Percent(spent)))) => return *percent = spent,
            Some(Reply::Progress(_) | Reply::Part(_)) | None => return,
            Some(Reply::Lost) => Proposal::Unasked,
            Some(Reply::Done(output)) => match output {
                Output::Rework(Some(puzzle)) => {
                    ready(vec![Appraisal { puzzle, verdict: Verdict::Unique, solution: None, level: None }], false)
                }
                Output::Design(Designed::Offers(all, are_bent)) if !all.is_empty() => ready(all, are_bent),
                Output::Design(Designed::Stuck(cells)) => Proposal::NotFound(*wish, cells),
                Output::Design(Designed::Refused(cause)) => {
                    Proposal::Refused(crate::words::as_sentence(&cause, context.language()))
                }
                _ => Proposal::NotFound(*wish, Vec::new()),
            },
        };
    }

    /// The cells at which the last search was stuck, the likeliest to help first.
    pub(super) fn trouble(&self) -> &[Cell] {
        if let Proposal::NotFound(_, cells) = &self.answer.proposal { cells } else { &[] }
    }
}
