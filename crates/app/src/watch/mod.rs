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
mod view;
mod words;

use shima_board::{Contacts, Pane, Viewport};
use shima_core::explain::RuleSet;
use shima_core::formats::{Reading, Sketch, View};
use shima_core::solve::Strategy;
use shima_core::{Position, Puzzle, check};
use shima_jobs::{Job, Output, job};

use self::film::Film;
use self::logic::Logic;
use self::search::{Camera, Comparison, Search};
use self::transport::Transport;
use crate::context::{Context, Reply, Ticket};
use crate::{games, ui};

type Node = ui::Node<Message>;

#[derive(Clone)]
pub enum Message {
    /// Works the transport.
    Drive(fn(&mut Transport, &mut dyn Film)),
    /// The same from within the list, which keeps the focus.
    DriveList(fn(&mut Transport, &mut dyn Film)),
    Scrub(u64),
    Speed(usize),
    /// Plays a moment. The flag is set if it was picked from the list.
    Show(u64, bool),
    /// Plays one part of the Logic view's step, likewise.
    Beat(usize, bool),
    /// Works the tree's camera.
    Aim(fn(&mut Camera, &Search)),
    Search(bool),
    Strategy(Strategy),
    Rules(RuleSet),
    FromMarks(bool),
    Compare(bool),
    Retry,
}

impl Message {
    pub const STEP: Self = Self::Drive(Transport::forward);
}

/// What the viewer has chosen to watch.
#[derive(Clone, Default, PartialEq)]
struct Choice {
    search: bool,
    strategy: Strategy,
    rules: RuleSet,
    /// The marks that it starts from. They are a copy, so the game is never touched.
    marks: Option<Sketch>,
    /// The moment at which each view was last left; see [`Choice::view`].
    places: [u64; 3],
}

impl Choice {
    /// The index of the view in `places`, and how a link names its moments.
    fn view(&self) -> (usize, fn(usize) -> View) {
        match (self.search, self.strategy) {
            (false, _) => (0, View::Logic),
            (true, Strategy::Classic) => (1, View::Classic),
            (true, _) => (2, View::Search),
        }
    }

    fn of_link(link: &Reading) -> Self {
        let (search, strategy, moment) = match link.view {
            Some(View::Search(event)) => (true, Strategy::Learning, event),
            Some(View::Classic(event)) => (true, Strategy::Classic, event),
            Some(View::Logic(step)) => (false, Strategy::Learning, step),
            _ => (false, Strategy::Learning, 0),
        };
        let mut choice = Self { search, strategy, rules: link.rules, marks: games::marks_of(link), places: [0; 3] };
        choice.places[choice.view().0] = moment as u64;
        choice
    }
}

enum Show {
    Logic(Logic),
    Search(Search),
}

impl Show {
    fn new(puzzle: &Puzzle, choice: &Choice, context: &mut Context) -> (Self, Ticket) {
        let (puzzle, &Choice { strategy, rules, .. }) = (puzzle.clone(), choice);
        let from = choice.marks.as_ref().map_or_else(|| Position::start(&puzzle), |marks| marks.all.clone());
        if choice.search {
            let show = Self::Search(Search::new(&puzzle, from.clone(), strategy));
            (show, context.start(Job::Search(job::search::Search { puzzle, from, strategy })))
        } else {
            let show = Self::Logic(Logic::new(&puzzle, from.clone()));
            (show, context.start(Job::Explain(job::explain::Explain { puzzle, from, rules })))
        }
    }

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

/// Where Watch was left. It goes on from there if the game is as it was.
pub struct Bookmark {
    puzzle: Puzzle,
    player: Option<Sketch>,
    choice: Choice,
    transport: Transport,
}

pub struct Watch {
    puzzle: Puzzle,
    /// The player's marks.
    player: Option<Sketch>,
    choice: Choice,
    show: Show,
    transport: Transport,
    job: Option<Ticket>,
    /// The parts that the worker has sent and has not been asked to follow, for want of memory.
    unanswered: u32,
    /// Whether the worker died before the end.
    interrupted: bool,
    /// The board that a link says its moment shows, until that moment has arrived.
    promised: Option<Sketch>,
    /// Whether the moment showed another, so that the view has started again from the link's board.
    rebased: bool,
    /// The search for a mistake in the marks that it starts from, and whether it has found one.
    review: Option<Ticket>,
    starts_wrong: bool,
    pane: Pane,
    tree: TreePane,
    comparison: Comparison,
    /// The time of the last frame, while frames follow each other.
    last_frame: Option<f64>,
    /// The moment and the part of it that the list and the board were last scrolled to, and the list's reach then.
    revealed: Option<(u64, usize, usize)>,
}

/// The canvas of a search's tree. Its picture is in pixels, so its camera moves and its viewport does not.
#[derive(Default)]
struct TreePane {
    viewport: Viewport,
    contacts: Contacts,
    camera: Camera,
}

impl Watch {
    /// Opens a link's view; or goes on from where Watch was left; or starts afresh.
    pub fn new(
        puzzle: &Puzzle,
        player: Option<Sketch>,
        link: Option<&Reading>,
        bookmark: Option<Bookmark>,
        context: &mut Context,
    ) -> Self {
        let left = bookmark.as_ref().filter(|left| left.puzzle == *puzzle && left.player == player);
        let choice = link.map(Choice::of_link).or_else(|| Some(left?.choice.clone())).unwrap_or_else(|| {
            // A finished game leaves nothing to watch, so it starts from the clues.
            Choice {
                marks: player.clone().filter(|marks| !check::is_solution(puzzle, &marks.all)),
                ..Choice::default()
            }
        });
        let (show, job) = Show::new(puzzle, &choice, context);
        let (unanswered, interrupted, rebased, pane, tree, comparison, last_frame, revealed) = Default::default();
        let mut watch = Self {
            puzzle: puzzle.clone(),
            transport: bookmark.map(|left| left.transport).unwrap_or_default(),
            job: Some(job),
            promised: link.and_then(|link| link.moment.clone()),
            player,
            choice,
            show,
            unanswered,
            interrupted,
            rebased,
            review: None,
            starts_wrong: false,
            pane,
            tree,
            comparison,
            last_frame,
            revealed,
        };
        watch.go_to_place();
        watch.review_marks(context);
        watch
    }

    pub fn bookmark(mut self) -> Bookmark {
        self.choice.places[self.choice.view().0] = self.moment();
        Bookmark { puzzle: self.puzzle, player: self.player, choice: self.choice, transport: self.transport }
    }

    pub fn is_racing(&self) -> bool {
        self.transport.is_racing()
    }

    pub fn update(&mut self, message: Message, context: &mut Context) {
        if matches!(message, Message::DriveList(_) | Message::Show(_, true) | Message::Beat(_, true)) {
            context.focus(list::CURRENT);
        }
        match message {
            Message::Drive(action) | Message::DriveList(action) => self.drive(action),
            Message::Show(moment, _) => self.drive(|transport, film| transport.show(film, moment)),
            Message::Scrub(moment) => self.drive(|transport, film| transport.scrub(film, moment)),
            Message::Speed(speed) => self.transport.set_speed(speed),
            Message::Beat(beat, _) => self.turn(|logic| logic.pick_beat(beat)),
            Message::Aim(action) => _ = self.aim(action),
            Message::Search(search) => self.choose(context, |choice| choice.search = search),
            Message::Strategy(strategy) => self.choose(context, |choice| choice.strategy = strategy),
            // It goes to the end, to show at once how far the rules that are on get.
            Message::Rules(rules) => {
                self.choose(context, |choice| (choice.rules, choice.places[0]) = (rules, u64::MAX))
            }
            Message::FromMarks(on) => self.start_from(self.player.clone().filter(|_| on), context),
            Message::Compare(true) => {
                self.comparison = Comparison::start(&self.puzzle, self.choice.marks.as_ref(), context)
            }
            Message::Compare(false) => self.comparison = Comparison::default(),
            Message::Retry => self.choose(context, |_| {}),
        }
    }

    /// The moment that shows, or that will as soon as it has arrived.
    fn moment(&self) -> u64 {
        self.transport.destination().unwrap_or_else(|| self.show.film().moment())
    }

    fn drive(&mut self, action: impl FnOnce(&mut Transport, &mut dyn Film)) {
        self.promised = None;
        action(&mut self.transport, self.show.film_mut());
    }

    fn aim<T>(&mut self, action: impl FnOnce(&mut Camera, &Search) -> T) -> Option<T> {
        let Show::Search(search) = &self.show else { return None };
        Some(action(&mut self.tree.camera, search))
    }

    /// Plays one part of the Logic view's step.
    fn turn(&mut self, action: impl FnOnce(&mut Logic)) {
        if let Show::Logic(logic) = &mut self.show {
            action(logic);
            self.transport.settle();
        }
    }

    fn start_from(&mut self, marks: Option<Sketch>, context: &mut Context) {
        self.comparison = Comparison::default();
        self.choose(context, |choice| (choice.marks, choice.places) = (marks, [0; 3]));
        self.review_marks(context);
    }

    fn review_marks(&mut self, context: &mut Context) {
        let review = |marks: &Sketch| job::review::Review {
            puzzle: self.puzzle.clone(),
            position: marks.all.clone(),
            undo: Vec::new(),
            limit: Some(10_000),
        };
        self.review = self.choice.marks.as_ref().map(|marks| context.start(Job::Review(review(marks))));
        self.starts_wrong = false;
    }

    /// Changes what is watched, and goes to where that was left.
    fn choose(&mut self, context: &mut Context, change: impl FnOnce(&mut Choice)) {
        self.choice.places[self.choice.view().0] = self.moment();
        let old = self.choice.clone();
        change(&mut self.choice);
        if self.choice != old || self.interrupted {
            let (show, job) = Show::new(&self.puzzle, &self.choice, context);
            (self.show, self.job) = (show, Some(job));
            (self.unanswered, self.interrupted, self.promised, self.rebased, self.revealed) = Default::default();
            self.tree.camera = Camera::default();
            self.go_to_place();
        }
    }

    fn go_to_place(&mut self) {
        self.transport.set_view(self.choice.search);
        self.transport.seek(self.show.film_mut(), self.choice.places[self.choice.view().0]);
    }

    fn take_in(&mut self, reply: Reply, context: &mut Context) {
        let output = match reply {
            Reply::Progress(_) => return,
            Reply::Part(output) => {
                self.unanswered += 1;
                output
            }
            Reply::Done(output) => {
                self.job = None;
                output
            }
            Reply::Lost => {
                (self.job, self.interrupted) = (None, true);
                return self.transport.halt();
            }
        };
        match (&mut self.show, output) {
            (Show::Logic(logic), Output::Explain(steps)) => logic.append(steps),
            (Show::Search(search), Output::Search(events)) => search.append(&events),
            _ => {}
        }
        self.transport.catch_up(self.show.film_mut());
        // A link's moment is its board. If the techniques or the search have changed since, its number is another's.
        let promised = self.promised.take_if(|_| !self.transport.is_waiting());
        if let Some(board) = promised.filter(|board| board.all != self.show.film().board().all) {
            self.start_from(Some(board), context);
            self.rebased = true;
        }
        self.ask_for_more(context);
    }

    /// Lets the worker go on, if there is room for what it will send.
    fn ask_for_more(&mut self, context: &mut Context) {
        if let Some(job) = self.job.as_ref().filter(|_| self.unanswered > 0 && self.show.film_mut().make_room()) {
            (0..std::mem::take(&mut self.unanswered)).for_each(|_| context.more(job));
        }
    }
}
