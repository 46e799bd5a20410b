//! Help that starts from the player's own marks: Hint, in three presses, "Am I still right?" and "Fill in the obvious".

mod view;

use shima_board::{BLANK, Mark, Report};
use shima_core::explain::Step;
use shima_core::{Fact, Phrase};
use shima_jobs::job::hint::{Advice, Hint};
use shima_jobs::job::obvious::Obvious;
use shima_jobs::job::review::{Review, Standing};
use shima_jobs::{Job, Output};

use super::Play;
use crate::context::{Context, Reply, Ticket};
use crate::games::Act;
use crate::mode::Mode;
use crate::reasoning::Walk;
use crate::words::help as words;

/// The longest that help may take, in milliseconds.
const LIMIT: Option<u32> = Some(30_000);

#[derive(Clone)]
pub enum Message {
    /// "Am I still right?"
    Review,
    FillIn,
    /// Explains or shows, and then does it.
    GoOn,
    /// Shows one part of the reason.
    Beat(usize),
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
    Step { walk: Box<Walk>, explained: bool },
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
            Message::Review => self.review(0, context),
            Message::FillIn => {
                let (puzzle, position) = (self.puzzle().clone(), self.board.position().clone());
                self.ask(Job::Obvious(Obvious { puzzle, position }), 0, context);
            }
            Message::Beat(beat) => {
                let Help::Step { walk, .. } = &mut self.help else { return };
                walk.go_to(beat);
                self.look_at_help();
            }
            Message::GoOn => self.go_on(context),
            Message::Rewind(moves) => {
                self.change(context, |history| (0..moves).all(|_| history.undo()));
                self.help = Help::Said(words::REWOUND);
            }
            Message::Cancel => self.help = Help::None,
        }
    }

    /// Looks for mistakes, and for the way back to before them.
    fn review(&mut self, presses: u8, context: &mut Context) {
        let (puzzle, position) = (self.puzzle().clone(), self.board.position().clone());
        let facts = |marks: &[(usize, Mark)]| {
            let sites = marks.iter().filter(|(slot, _)| *slot < position.sites().len());
            sites.map(|&(site, mark)| Fact { site, bounds: self.board.game().meaning(mark) }).collect()
        };
        let undo = self.board.history().way_back().map(facts).collect();
        self.ask(Job::Review(Review { puzzle, position, undo, limit: LIMIT }), presses, context);
    }

    fn ask(&mut self, job: Job, presses: u8, context: &mut Context) {
        context.reveal_status();
        (self.help, self.remark) = (Help::Waiting { job: context.start(job), presses }, None);
    }

    pub(super) fn hear_help(&mut self, context: &mut Context) {
        let Help::Waiting { ref job, presses } = self.help else { return };
        self.help = match job.news() {
            None | Some(Reply::Progress(_) | Reply::Part(_)) => return,
            Some(Reply::Lost) => Help::None,
            Some(Reply::Done(output)) => match output {
                Output::Hint(Advice::Step { step, groundwork }) => {
                    Help::Step { walk: Box::new(Walk::new(&step, groundwork)), explained: false }
                }
                Output::Obvious(facts) => self.fill_in(&facts, context),
                Output::Hint(Advice::Mistake(_)) => return self.review(presses, context),
                Output::Review(Standing::Wrong { sites, rewind }) => {
                    Help::Mistake { sites, rewind, shown: false, hinted: presses > 0 }
                }
                Output::Review(Standing::Right) => Help::Said(words::RIGHT),
                Output::Hint(Advice::Complete) => Help::Said(words::COMPLETE),
                Output::Hint(Advice::Ambiguous) => Help::Said(words::AMBIGUOUS),
                Output::Hint(Advice::Unsolvable) | Output::Review(Standing::Unsolvable) => {
                    Help::Said(words::UNSOLVABLE)
                }
                _ => Help::Said(words::TOO_HARD),
            },
        };
        match &self.help {
            Help::Step { walk, .. } => self.note(Act::Hint(Some(walk.step().rule)), context),
            Help::Mistake { .. } => self.note(Act::Hint(None), context),
            Help::Said(said) if *said == words::RIGHT => self.note(Act::Hint(None), context),
            _ => {}
        }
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
            Help::Step { walk, .. } => {
                let (step, game) = (Box::new(walk.step().clone()), self.board.game());
                // A cross or a dot that took real thought is marked too, so that the next hint need not prove it again.
                let earned =
                    walk.groundwork().iter().filter(|earlier| earlier.tier() >= 2).flat_map(|earlier| &earlier.sets);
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

    /// Makes the marks as one move, but none at an island that she has locked.
    fn fill_in(&mut self, facts: &[Fact], context: &mut Context) -> Help {
        let (game, old) = (self.board.game(), &self.board.history().marks().0);
        let is_free = |fact: &&Fact| game.locks(self.puzzle(), fact.site).iter().all(|&lock| old[lock] == BLANK);
        let marks: Vec<_> = facts.iter().filter(is_free).map(|fact| (fact.site, game.mark_of(fact.bounds))).collect();
        let said = if marks.is_empty() { words::NOTHING_OBVIOUS } else { words::FILLED_IN };
        self.overrule(marks, context);
        Help::Said(said)
    }

    fn overrule(&mut self, marks: Vec<(usize, Mark)>, context: &mut Context) {
        let changed = self.board.overrule(context.now, marks);
        self.take(Report { changed, ..Report::default() }, context);
    }

    /// Brings what the help points at into view.
    fn look_at_help(&mut self) {
        let spot = self.help.walk().and_then(|walk| walk.spot(self.puzzle()));
        if let Some(cell) = spot.or_else(|| self.help.cells(self.puzzle()).first().copied()) {
            self.board.pane.viewport.look_at(cell);
        }
    }
}
