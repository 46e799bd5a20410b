//! Watch: the solver's reasoning, step by step, and its search, event by event.
//!
//! The worker streams either into a [`Film`]. The [`Transport`] moves about the film, and the views only read it.

mod controls;
mod film;
mod list;
mod logic;
mod mode;
mod search;
#[cfg(test)]
mod tests;
mod transport;
mod words;

use shima_core::explain::RuleSet;
use shima_core::formats::View;
use shima_core::solve::Strategy;
use shima_core::{Position, Puzzle, check};
use shima_jobs::{Job, JobId, Output, job};

use crate::App;
use crate::mode::Tab;
use crate::worker::Reply;
use film::Film;
use logic::Logic;
pub use mode::Watching;
use search::{Camera, Comparison, Search};
use transport::Transport;

/// What the viewer has chosen to watch.
#[derive(Clone, Default, PartialEq)]
struct Choice {
    search: bool,
    strategy: Strategy,
    rules: RuleSet,
    /// The player's marks, if it starts from them. They are a copy, so the game is never touched.
    marks: Option<Position>,
}

enum Show {
    Logic(Logic),
    Search(Search),
}

#[derive(Default)]
pub struct Watch {
    /// Whether the link that is being opened came with marks, from which its view then starts.
    pub link_has_marks: bool,
    choice: Choice,
    show: Option<Box<Show>>,
    transport: Transport,
    camera: Camera,
    comparison: Comparison,
    job: Option<JobId>,
    /// The parts that the worker has sent and has not been asked to follow, for want of memory.
    unanswered: u32,
    /// Whether the worker died before the end.
    interrupted: bool,
    /// The puzzle, the player's marks and the moment when Watch was last left.
    bookmark: Option<(Puzzle, Option<Position>, u64)>,
    /// The time of the last frame, while frames follow each other.
    last_frame: Option<f64>,
    /// The moment and the part of it that the list and the board were last scrolled to, and the list's reach then.
    revealed: Option<(u64, usize, usize)>,
}

impl Show {
    fn film(&self) -> &dyn Film {
        match self {
            Self::Logic(logic) => logic,
            Self::Search(search) => search,
        }
    }

    fn film_mut(&mut self) -> &mut dyn Film {
        match self {
            Self::Logic(logic) => logic,
            Self::Search(search) => search,
        }
    }
}

impl Watch {
    /// The marks that the view starts from. A link to its moment must hold them too.
    pub fn marks(&self) -> Option<&Position> {
        self.choice.marks.as_ref().filter(|_| self.show.is_some())
    }

    fn film(&self) -> Option<&dyn Film> {
        self.show.as_deref().map(Show::film)
    }

    /// Works the transport.
    fn drive(&mut self, action: impl FnOnce(&mut Transport, &mut dyn Film)) {
        if let Some(show) = &mut self.show {
            action(&mut self.transport, show.film_mut());
        }
    }

    /// Works the tree's camera.
    fn aim<T>(&mut self, action: impl FnOnce(&mut Camera, &Search) -> T) -> Option<T> {
        match self.show.as_deref()? {
            Show::Search(search) => Some(action(&mut self.camera, search)),
            Show::Logic(_) => None,
        }
    }

    /// Plays a step that the Logic view picks.
    fn find(&mut self, pick: impl FnOnce(&Logic) -> Option<u64>) {
        if let Some(Show::Logic(logic)) = self.show.as_deref_mut()
            && let Some(moment) = pick(logic)
        {
            self.transport.show(logic, moment);
        }
    }

    /// Plays one part of the Logic view's step.
    fn turn(&mut self, action: impl FnOnce(&mut Logic)) {
        if let Some(Show::Logic(logic)) = self.show.as_deref_mut() {
            action(logic);
            self.transport.settle();
        }
    }
}

/// The Step button: goes to Watch if need be, and shows the next step.
pub fn step(app: &mut App) {
    app.adopt_puzzle();
    app.switch_to(Tab::Watch);
    app.watch.drive(Transport::forward);
}

/// Opens a link's view; or goes on from where Watch was left, if the game is as it was; or starts afresh.
fn enter(app: &mut App, view: Option<View>) {
    let (puzzle, marks) = (app.play.puzzle().clone(), app.marks().cloned());
    let watch = &mut app.watch;
    let bookmark = watch.bookmark.take().filter(|bookmark| bookmark.0 == puzzle);
    let linked = |search, strategy| {
        let marks = marks.clone().filter(|_| watch.link_has_marks);
        Choice { search, strategy, rules: RuleSet::ALL, marks }
    };
    let (choice, moment) = match (view, bookmark) {
        (Some(View::Logic(step)), _) => (linked(false, Strategy::Learning), step as u64),
        (Some(View::Search(event)), _) => (linked(true, Strategy::Learning), event as u64),
        (Some(View::Classic(event)), _) => (linked(true, Strategy::Classic), event as u64),
        (_, Some((_, then, moment))) if then == marks => (watch.choice.clone(), moment),
        // A finished game leaves nothing to watch, so it starts from the clues.
        _ => (Choice { marks: marks.filter(|marks| !check::is_solution(&puzzle, marks)), ..Choice::default() }, 0),
    };
    app.watch.choice = choice;
    restart(app, moment);
}

fn leave(app: &mut App) {
    let moment = app.watch.film().map_or(0, Film::moment);
    app.watch.bookmark = Some((app.play.puzzle().clone(), app.marks().cloned(), moment));
    stop(app);
    search::compare::clear(app);
    app.watch.show = None;
}

/// Changes what is watched, and goes to a moment of it.
fn choose(app: &mut App, moment: u64, change: impl FnOnce(&mut Choice)) {
    let old = app.watch.choice.clone();
    change(&mut app.watch.choice);
    if app.watch.choice.marks != old.marks {
        search::compare::clear(app);
    }
    if app.watch.choice != old {
        restart(app, moment);
    }
}

fn stop(app: &mut App) {
    if let Some(job) = app.watch.job.take() {
        app.cancel(job);
    }
    app.watch.transport.halt();
    (app.watch.unanswered, app.watch.interrupted, app.watch.revealed) = (0, false, None);
}

fn restart(app: &mut App, moment: u64) {
    stop(app);
    let (puzzle, Choice { search, strategy, rules, marks }) = (app.play.puzzle().clone(), app.watch.choice.clone());
    let from = marks.unwrap_or_else(|| Position::start(&puzzle));
    let (show, job) = if search {
        let show = Show::Search(Search::new(&puzzle, from.clone(), strategy));
        (show, Job::Search(job::search::Search { puzzle, from, strategy }))
    } else {
        (Show::Logic(Logic::new(&puzzle, from.clone())), Job::Explain(job::explain::Explain { puzzle, from, rules }))
    };
    (app.watch.show, app.watch.camera) = (Some(Box::new(show)), Camera::default());
    app.watch.transport.set_view(search);
    app.watch.job = Some(app.start(job, hear));
    app.watch.drive(|transport, film| transport.seek(film, moment));
}

fn hear(app: &mut App, reply: Reply) {
    let watch = &mut app.watch;
    let output = match reply {
        Reply::Progress(_) => return,
        Reply::Part(output) => {
            watch.unanswered += 1;
            output
        }
        Reply::Done(output) => {
            watch.job = None;
            output
        }
        Reply::Lost => {
            (watch.job, watch.interrupted) = (None, true);
            return watch.transport.halt();
        }
    };
    match (watch.show.as_deref_mut(), output) {
        (Some(Show::Logic(logic)), Output::Explain(steps)) => logic.append(steps),
        (Some(Show::Search(search)), Output::Search(events)) => search.append(&events),
        _ => {}
    }
    watch.drive(Transport::catch_up);
    ask_for_more(app);
}

/// Lets the worker go on, if there is room for what it will send.
fn ask_for_more(app: &mut App) {
    let watch = &mut app.watch;
    let (Some(job), Some(show)) = (watch.job, &mut watch.show) else { return };
    if watch.unanswered > 0 && show.film_mut().make_room() {
        (0..std::mem::take(&mut watch.unanswered)).for_each(|_| app.more(job));
    }
}
