//! Help that starts from the player's own marks: Hint, in three presses, and "Am I still right?".

mod view;

use shima_core::explain::Step;
use shima_core::{Cell, Fact, Kind, Phrase, Place, Position, Puzzle};
use shima_jobs::job::hint::{Advice, Hint};
use shima_jobs::job::review::{Review, Standing};
use shima_jobs::{Job, JobId, Output};
use shima_scene::{Board, Emphasis};
pub use view::{card, status};

use super::history::Move;
use super::marks::{self, BLANK, Mark};
use crate::mode::Tab;
use crate::words::help as words;
use crate::worker::Reply;
use crate::{App, Surface};

/// The longest that help may take, in milliseconds.
const LIMIT: Option<u32> = Some(30_000);

/// The help on show. Any move ends it.
#[derive(Default)]
pub enum Help {
    #[default]
    None,
    /// The worker is busy. `presses` counts those of Hint, which all take effect when it answers.
    Waiting { job: JobId, presses: u8 },
    /// Where to look and, once `explained`, why.
    Step { step: Box<Step>, groundwork: Vec<Step>, explained: bool },
    /// Some marks are wrong. Which they are is told only once `shown`.
    Mistake { sites: Vec<usize>, rewind: Option<usize>, shown: bool, hinted: bool },
    /// An answer that needs nothing more.
    Said(&'static Phrase),
    /// What the hint that has just been carried out said.
    Made(Box<Step>),
}

/// A press of Hint, in any mode.
pub fn hint(app: &mut App) {
    app.adopt_puzzle();
    app.switch_to(Tab::Play);
    app.close_solution();
    match &mut app.play.help {
        Help::Waiting { presses, .. } if *presses > 0 => *presses = (*presses + 1).min(3),
        Help::Step { .. } | Help::Mistake { .. } => go_on(app),
        _ => {
            let (puzzle, position) = (app.play.puzzle().clone(), app.play.position().clone());
            ask(app, Job::Hint(Hint { puzzle, position, near: app.play.input.cursor, limit: LIMIT }), 1);
        }
    }
}

/// "Am I still right?"
pub fn review(app: &mut App) {
    let (puzzle, position) = (app.play.puzzle().clone(), app.play.position().clone());
    let facts = |marks: &[(usize, Mark)]| {
        let sites = marks.iter().filter(|(slot, _)| *slot < position.sites().len());
        sites.map(|&(site, mark)| marks::fact(puzzle.kind(), site, mark)).collect()
    };
    let undo = app.play.game.history.way_back().map(facts).collect();
    ask(app, Job::Review(Review { puzzle, position, undo, limit: LIMIT }), 0);
}

fn ask(app: &mut App, job: Job, presses: u8) {
    app.end_help();
    app.play.notice = None;
    app.reveal_status();
    app.play.help = Help::Waiting { job: app.start(job, hear), presses };
}

fn hear(app: &mut App, reply: Reply) {
    let Help::Waiting { presses, .. } = app.play.help else { return };
    let mistake = |sites, rewind| Help::Mistake { sites, rewind, shown: false, hinted: presses > 0 };
    app.play.help = match reply {
        Reply::Progress(_) | Reply::Part(_) => return,
        Reply::Done(Output::Hint(Advice::Step { step, groundwork })) => {
            Help::Step { step, groundwork, explained: false }
        }
        Reply::Done(Output::Hint(Advice::Mistake(sites))) => mistake(sites, None),
        Reply::Done(Output::Review(Standing::Wrong { sites, rewind })) => mistake(sites, rewind),
        Reply::Done(Output::Review(Standing::Right)) => Help::Said(&words::RIGHT),
        Reply::Done(Output::Hint(Advice::Complete)) => Help::Said(&words::COMPLETE),
        Reply::Done(Output::Hint(Advice::Ambiguous)) => Help::Said(&words::AMBIGUOUS),
        Reply::Done(Output::Hint(Advice::Unsolvable) | Output::Review(Standing::Unsolvable)) => {
            Help::Said(&words::UNSOLVABLE)
        }
        Reply::Done(_) => Help::Said(&words::TOO_HARD),
        Reply::Lost => Help::None,
    };
    look(app);
    (1..presses).for_each(|_| go_on(app));
}

/// The second press explains or shows, and the third does it.
fn go_on(app: &mut App) {
    match &mut app.play.help {
        Help::Step { explained: told @ false, .. } | Help::Mistake { shown: told @ false, .. } => {
            *told = true;
            look(app);
        }
        Help::Step { step, groundwork, .. } => {
            let (step, kind) = (step.clone(), app.play.game.puzzle.kind());
            // A link that took real thought to rule out gets its cross, so that the next hint need not prove it again.
            let earned = groundwork.iter().filter(|earlier| earlier.tier() >= 2).flat_map(|earlier| &earlier.sets);
            let facts = earned.filter(|fact| fact.bounds.max == 0).chain(&step.sets);
            let marks = facts.map(|fact| (fact.site, marks::mark_of(kind, fact.bounds))).collect();
            overrule(app, marks);
            app.play.input.cursor = step.focus.first().copied().or(app.play.input.cursor);
            app.play.help = Help::Made(step);
        }
        Help::Mistake { sites, .. } => {
            let sites = std::mem::take(sites);
            overrule(app, sites.into_iter().map(|site| (site, BLANK)).collect());
            app.play.help = Help::Said(&words::REMOVED);
        }
        _ => {}
    }
}

fn rewind(app: &mut App, moves: usize) {
    app.change_history(|history| (0..moves).all(|_| history.undo()));
    app.play.help = Help::Said(&words::REWOUND);
}

/// Writes marks as one move, and unlocks the islands whose bridges it changes.
fn overrule(app: &mut App, mut written: Vec<(usize, Mark)>) {
    let (puzzle, old) = (app.play.puzzle(), app.play.game.history.marks());
    if puzzle.kind() == Kind::Hashi {
        let ends = |&(link, _): &(usize, Mark)| puzzle.graph().links()[link].ends();
        let changed = written.iter().filter(|&&(link, mark)| old.0[link] != mark);
        let locked: Vec<usize> = changed.flat_map(ends).filter(|&island| old.is_locked(puzzle, island)).collect();
        written.extend(locked.into_iter().map(|island| (marks::lock_slot(puzzle, island), BLANK)));
    }
    app.make_move(Move::Write(written));
}

/// Brings what the help points at into view.
fn look(app: &mut App) {
    if let Some(&cell) = app.play.help.cells(app.play.puzzle()).first() {
        app.viewport_mut(Surface::Board).look_at(cell);
    }
}

impl App {
    pub(super) fn end_help(&mut self) {
        if let Help::Waiting { job, .. } = std::mem::take(&mut self.play.help) {
            self.cancel(job);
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

    pub fn points_at(&self, puzzle: &Puzzle, cell: Cell) -> bool {
        self.cells(puzzle).contains(&cell)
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
