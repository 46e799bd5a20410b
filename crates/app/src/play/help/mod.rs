//! Help that starts from the player's own marks: Hint, in three presses, and "Am I still right?".

mod view;

use shima_board::{BLANK, Mark, Report};
use shima_core::explain::Step;
use shima_core::{Cell, Fact, Phrase, Place, Position, Puzzle};
use shima_jobs::job::hint::{Advice, Hint};
use shima_jobs::job::review::{Review, Standing};
use shima_jobs::{Job, Output};
use shima_scene::{Board, Emphasis};

use super::Play;
use crate::context::{Context, Reply, Ticket};
use crate::mode::Mode;
use crate::words::help as words;

/// The longest that help may take, in milliseconds.
const LIMIT: Option<u32> = Some(30_000);

#[derive(Clone)]
pub enum Message {
    /// "Am I still right?"
    Review,
    /// Explains or shows, and then does it.
    GoOn,
    /// Undoes this many moves.
    Rewind(usize),
    Cancel,
}

/// The help on show. Any move ends it.
#[derive(Default)]
pub enum Help {
    #[default]
    None,
    /// The worker is busy. `presses` counts those of Hint, which all take effect when it answers.
    Waiting { job: Ticket, presses: u8 },
    /// Where to look and, once `explained`, why.
    Step { step: Box<Step>, groundwork: Vec<Step>, explained: bool },
    /// Some marks are wrong. Which they are is told only once `shown`.
    Mistake { sites: Vec<usize>, rewind: Option<usize>, shown: bool, hinted: bool },
    /// An answer that needs nothing more.
    Said(Phrase),
    /// What the hint that has just been carried out said.
    Made(Box<Step>),
}

impl Play {
    pub(super) fn hint(&mut self, context: &mut Context) {
        match &mut self.help {
            Help::Waiting { presses, .. } if *presses > 0 => *presses = (*presses + 1).min(3),
            Help::Step { .. } | Help::Mistake { .. } => self.go_on(context),
            _ => {
                let (puzzle, position) = (self.puzzle().clone(), self.board.position().clone());
                self.ask(Job::Hint(Hint { puzzle, position, near: self.board.hand.cursor, limit: LIMIT }), 1, context);
            }
        }
    }

    pub(super) fn update_help(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Review => {
                let (puzzle, position) = (self.puzzle().clone(), self.board.position().clone());
                let facts = |marks: &[(usize, Mark)]| {
                    let sites = marks.iter().filter(|(slot, _)| *slot < position.sites().len());
                    sites.map(|&(site, mark)| Fact { site, bounds: self.board.game().meaning(mark) }).collect()
                };
                let undo = self.board.history().way_back().map(facts).collect();
                self.ask(Job::Review(Review { puzzle, position, undo, limit: LIMIT }), 0, context);
            }
            Message::GoOn => self.go_on(context),
            Message::Rewind(moves) => {
                self.change(context, |history| (0..moves).all(|_| history.undo()));
                self.help = Help::Said(words::REWOUND);
            }
            Message::Cancel => self.help = Help::None,
        }
    }

    fn ask(&mut self, job: Job, presses: u8, context: &mut Context) {
        context.reveal_status();
        (self.help, self.remark) = (Help::Waiting { job: context.start(job), presses }, None);
    }

    pub(super) fn hear_help(&mut self, context: &mut Context) {
        let Help::Waiting { ref job, presses } = self.help else { return };
        let mistake = |sites, rewind| Help::Mistake { sites, rewind, shown: false, hinted: presses > 0 };
        self.help = match job.news() {
            None | Some(Reply::Progress(_) | Reply::Part(_)) => return,
            Some(Reply::Lost) => Help::None,
            Some(Reply::Done(output)) => match output {
                Output::Hint(Advice::Step { step, groundwork }) => Help::Step { step, groundwork, explained: false },
                Output::Hint(Advice::Mistake(sites)) => mistake(sites, None),
                Output::Review(Standing::Wrong { sites, rewind }) => mistake(sites, rewind),
                Output::Review(Standing::Right) => Help::Said(words::RIGHT),
                Output::Hint(Advice::Complete) => Help::Said(words::COMPLETE),
                Output::Hint(Advice::Ambiguous) => Help::Said(words::AMBIGUOUS),
                Output::Hint(Advice::Unsolvable) | Output::Review(Standing::Unsolvable) => {
                    Help::Said(words::UNSOLVABLE)
                }
                _ => Help::Said(words::TOO_HARD),
            },
        };
        self.look_at_help();
        (1..presses).for_each(|_| self.go_on(context));
    }

    /// The second press explains or shows, and the third does it.
    fn go_on(&mut self, context: &mut Context) {
        match &mut self.help {
            Help::Step { explained: told @ false, .. } | Help::Mistake { shown: told @ false, .. } => {
                *told = true;
                self.look_at_help();
            }
            Help::Step { step, groundwork, .. } => {
                let (step, game) = (step.clone(), self.board.game());
                // A link that took real thought to rule out gets its cross, so that the next hint need not prove it again.
                let earned = groundwork.iter().filter(|earlier| earlier.tier() >= 2).flat_map(|earlier| &earlier.sets);
                let facts = earned.filter(|fact| fact.bounds.max == 0).chain(&step.sets);
                let marks = facts.map(|fact| (fact.site, game.mark_of(fact.bounds))).collect();
                self.overrule(marks, context);
                self.board.hand.cursor = step.focus.first().copied().or(self.board.hand.cursor);
                self.help = Help::Made(step);
            }
            Help::Mistake { sites, .. } => {
                let marks = sites.iter().map(|&site| (site, BLANK)).collect();
                self.overrule(marks, context);
                self.help = Help::Said(words::REMOVED);
            }
            _ => {}
        }
    }

    fn overrule(&mut self, marks: Vec<(usize, Mark)>, context: &mut Context) {
        let changed = self.board.overrule(context.now, marks);
        self.take(Report { changed, ..Report::default() }, context);
    }

    /// Brings what the help points at into view.
    fn look_at_help(&mut self) {
        if let Some(&cell) = self.help.cells(self.puzzle()).first() {
            self.board.pane.viewport.look_at(cell);
        }
    }
}

/// The first cell of a site.
fn cell_of(puzzle: &Puzzle, site: usize) -> Option<Cell> {
    puzzle.place(site).map(|(Place::Cell(cell) | Place::Link(cell, _))| cell)
}

impl Help {
    /// The cells that the help points at.
    pub fn cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Self::Step { step, .. } if !step.focus.is_empty() => step.focus.clone(),
            Self::Step { step, .. } => step.sets.iter().filter_map(|fact| cell_of(puzzle, fact.site)).collect(),
            Self::Mistake { sites, shown: true, .. } => {
                sites.iter().filter_map(|&site| cell_of(puzzle, site)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The position with what an explanation takes as known, or supposes, added in pencil.
    pub fn supposed(&self, position: &Position) -> Option<Position> {
        let Self::Step { step, groundwork, explained: true } = self else { return None };
        let mut facts: Vec<Fact> = groundwork.iter().flat_map(|earlier| earlier.sets.clone()).collect();
        if let [branch] = step.branches.as_slice() {
            facts.extend(branch.suppose.iter().chain(branch.chain.iter().flat_map(|link| &link.sets)));
        }
        let mut position = position.clone();
        facts.iter().for_each(|&fact| position.set(fact));
        Some(position)
    }

    pub fn emphasise<'a>(&self, puzzle: &Puzzle, board: Board<'a>) -> Board<'a> {
        let sets = |step: &Step| step.sets.iter().map(|fact| fact.site).collect::<Vec<_>>();
        match self {
            Self::Step { explained: false, .. } => board.cells(Emphasis::Premise, 1.0, self.cells(puzzle)),
            Self::Step { step, .. } => {
                let dead_end = step.branches.iter().filter_map(|branch| branch.chain.last());
                let dead_end = dead_end.filter(|last| step.branches.len() == 1 && last.is_contradiction());
                let others = step.premises.iter().filter(|cell| !step.focus.contains(cell));
                board
                    .cells(Emphasis::Premise, 0.4, others.copied())
                    .cells(Emphasis::Premise, 1.0, step.focus.iter().copied())
                    .cells(Emphasis::Error, 1.0, dead_end.flat_map(|last| last.focus.iter().copied()))
                    .sites(Emphasis::Target, 1.0, sets(step))
            }
            Self::Made(step) => board.sites(Emphasis::Target, 0.7, sets(step)),
            Self::Mistake { sites, shown: true, .. } => board.sites(Emphasis::Error, 1.0, sites.iter().copied()),
            _ => board,
        }
    }
}
