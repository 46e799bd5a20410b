//! Watch: the solver's reasoning, step by step, and its search, event by event.
//!
//! The worker streams either into a [`Film`]. The [`Transport`] moves about the film, and the views only read it.

mod choice;
mod controls;
mod film;
mod list;
mod logic;
mod mode;
mod recording;
mod search;
#[cfg(test)]
mod tests;
mod transport;
mod view;
mod words;

use shima_board::Pane;
use shima_core::explain::RuleSet;
use shima_core::formats::{Reading, Sketch};
use shima_core::solve::{Strategy, Switches};
use shima_core::{Position, Puzzle, check};
use shima_jobs::{Job, Output, job};

use self::choice::{Choice, Show, Subject};
use self::film::Film;
use self::logic::Logic;
use self::recording::{Pace, Recorder};
use self::search::side::Side;
use self::search::switches::Scores;
use self::search::{Camera, SearchView, tour};
use self::transport::Transport;
use crate::context::{Context, Reply, Ticket};
use crate::outcome::Outcome;
use crate::ui;

type Node = ui::Node<Message>;

/// How far a search is taken when a switch is thrown, to show its effect at once. Without some, it may never end.
const TRIAL: u64 = 200_000;

#[derive(Clone)]
pub enum Message {
    /// Works the transport.
    Drive(fn(&mut Transport, &mut dyn Film)),
    /// The same from within the list, which keeps the focus.
    DriveList(fn(&mut Transport, &mut dyn Film)),
    ToStart,
    Scrub(u64),
    Speed(usize),
    /// Plays a moment. The flag is set if it was picked from the list.
    Show(u64, bool),
    /// Plays one part of the Logic view's step, likewise.
    Beat(usize, bool),
    /// Shows why the event of a moment happened, without going there.
    Ask(u64),
    StopAsking,
    /// Works the tree's camera.
    Aim(fn(&mut Camera, &SearchView)),
    Graph(bool),
    SideInFront(bool),
    Search(bool),
    Subject(Subject),
    Rules(RuleSet),
    Switches(Switches),
    FromMarks(bool),
    /// Goes to a page of the tour, or leaves it.
    Tour(Option<usize>),
    /// Opens a puzzle that needs guesses.
    Harder,
    /// Types the first or the last moment of an animation.
    Stretch(usize, String),
    Pace(Pace),
    Record(bool),
    Retry,
}

impl Message {
    pub const STEP: Self = Self::Drive(Transport::forward);
}

/// Where Watch was left. It goes on from there if the game is as it was.
pub struct Bookmark {
    puzzle: Puzzle,
    player: Option<Sketch>,
    choice: Choice,
    transport: Transport,
    tour: Option<tour::Place>,
}

/// A job that streams one lane of the film.
struct Feed {
    /// It goes when the job ends.
    job: Option<Ticket>,
    /// The parts that the worker has sent and has not been asked to follow, for want of memory.
    unanswered: u32,
}

pub struct Watch {
    puzzle: Puzzle,
    /// The player's marks.
    player: Option<Sketch>,
    choice: Choice,
    show: Show,
    transport: Transport,
    feeds: Vec<Feed>,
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
    side: Side,
    scores: Scores,
    /// Whether a switch has been thrown, so that they stay in view.
    has_switched: bool,
    tour: Option<tour::Place>,
    recorder: Recorder,
    /// The time of the last frame, while frames follow each other.
    last_frame: Option<f64>,
    /// The moment and the part of it that the list and the board were last scrolled to, and the list's reach then.
    revealed: Option<(u64, usize, usize)>,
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
        let (show, jobs) = Show::new(puzzle, &choice);
        let mut watch = Self {
            puzzle: puzzle.clone(),
            tour: tour::Place::resume(bookmark.as_ref().and_then(|left| left.tour), puzzle, &choice, link.is_some()),
            transport: bookmark.map(|left| left.transport).unwrap_or_default(),
            feeds: feeds(jobs, context),
            promised: link.and_then(|link| link.moment.clone()),
            player,
            choice,
            show,
            interrupted: false,
            rebased: false,
            review: None,
            starts_wrong: false,
            pane: Pane::default(),
            side: Side::default(),
            scores: Scores::default(),
            has_switched: false,
            recorder: Recorder::default(),
            last_frame: None,
            revealed: None,
        };
        watch.go_to_place();
        watch.review_marks(context);
        watch
    }

    pub fn bookmark(mut self) -> Bookmark {
        self.stop_recording();
        *self.choice.place() = self.moment();
        let Self { puzzle, player, choice, transport, tour, .. } = self;
        Bookmark { puzzle, player, choice, transport, tour }
    }

    /// The marks in ink at the moment on show.
    pub fn ink(&self) -> Position {
        self.show.film().board().ink
    }

    pub fn seek(&mut self, moment: u64) {
        self.drive(|transport, film| transport.seek(film, moment));
    }

    pub fn is_racing(&self) -> bool {
        self.transport.is_racing() || self.recorder.is_busy()
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        self.stop_recording();
        if let Message::DriveList(_)
        | Message::Show(_, true)
        | Message::Beat(_, true)
        | Message::Ask(_)
        | Message::StopAsking = message
        {
            context.focus(list::CURRENT);
        }
        match message {
            Message::Drive(action) | Message::DriveList(action) => self.drive(action),
            Message::ToStart if self.show.searches().iter().any(SearchView::lacks_start) => {
                *self.choice.place() = 0;
                self.start_again(context);
            }
            Message::ToStart => self.drive(|transport, film| transport.seek(film, 0)),
            Message::Show(moment, _) => self.drive(|transport, film| transport.show(film, moment)),
            Message::Scrub(moment) => self.drive(|transport, film| transport.scrub(film, moment)),
            Message::Speed(speed) => self.transport.set_speed(speed),
            Message::Beat(beat, _) => self.turn(|logic| logic.pick_beat(beat)),
            Message::Ask(moment) => self.ask(|search| search.ask(moment)),
            Message::StopAsking => self.ask(SearchView::stop_asking),
            Message::Aim(action) => _ = self.aim(action),
            Message::Graph(graph) => self.show.searches().iter().for_each(|search| self.side.choose(graph, search)),
            Message::SideInFront(in_front) => self.side.is_in_front = in_front,
            Message::Search(false) => self.turn_to(Subject::Logic, context),
            Message::Search(true) if self.choice.subject != Subject::Logic => {}
            Message::Search(true) => {
                self.turn_to(self.choice.last_search.unwrap_or(Subject::Search(Strategy::Learning)), context)
            }
            Message::Subject(subject) => self.turn_to(subject, context),
            // It goes to the end, to show at once how far the rules that are on get.
            Message::Rules(rules) => {
                self.choose(context, |choice| (choice.rules, choice.places[0]) = (rules, u64::MAX))
            }
            Message::Switches(switches) => {
                self.has_switched = true;
                self.choose(context, |choice| {
                    choice.places[1..].fill(TRIAL);
                    choice.switches = switches;
                });
            }
            Message::FromMarks(on) => self.start_from(self.player.clone().filter(|_| on), context),
            Message::Tour(page) => {
                self.tour = page.map(tour::Place::at);
                return Some(Outcome::Open(Box::new(self.tour?.link()?), Vec::new()));
            }
            Message::Harder => {
                return Some(Outcome::Open(
                    Box::new(tour::harder(self.puzzle.kind(), self.choice.subject)?),
                    Vec::new(),
                ));
            }
            Message::Stretch(end, typed) => self.recorder.typed[end] = Some(typed),
            Message::Pace(pace) => self.recorder.pace = pace,
            Message::Record(true) => self.start_recording(context),
            Message::Record(false) => {}
            Message::Retry => self.choose(context, |_| {}),
        }
        None
    }

    /// The moment that shows, or that will as soon as it has arrived.
    pub fn moment(&self) -> u64 {
        self.transport.destination().unwrap_or_else(|| self.show.film().moment())
    }

    /// Whether the worker waits for the viewer to go on.
    fn is_full(&self) -> bool {
        self.feeds.iter().any(|feed| feed.job.is_some() && feed.unanswered > 0)
    }

    fn drive(&mut self, action: impl FnOnce(&mut Transport, &mut dyn Film)) {
        self.stop_recording();
        self.promised = None;
        self.show.searches().iter_mut().filter(|search| search.is_asked()).for_each(SearchView::stop_asking);
        action(&mut self.transport, self.show.film_mut());
    }

    fn aim<T>(&mut self, action: impl FnOnce(&mut Camera, &SearchView) -> T) -> Option<T> {
        let Show::Search(search) = &self.show else { return None };
        Some(action(&mut self.side.camera, search))
    }

    /// Puts a question to the Search view, and plays its answer.
    fn ask(&mut self, action: impl FnOnce(&mut SearchView)) {
        self.stop_recording();
        if let Show::Search(search) = &mut self.show {
            action(search);
            self.transport.settle();
        }
    }

    /// Plays one part of the Logic view's step.
    fn turn(&mut self, action: impl FnOnce(&mut Logic)) {
        self.stop_recording();
        if let Show::Logic(logic) = &mut self.show {
            action(logic);
            self.transport.settle();
        }
    }

    fn turn_to(&mut self, subject: Subject, context: &mut Context) {
        self.choose(context, |choice| {
            choice.last_search =
                [subject, choice.subject].into_iter().find(|&own| own != Subject::Logic).or(choice.last_search);
            choice.subject = subject;
        });
    }

    fn start_from(&mut self, marks: Option<Sketch>, context: &mut Context) {
        self.scores = Scores::default();
        self.choose(context, |choice| (choice.marks, choice.places) = (marks, [0; 4]));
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
        *self.choice.place() = self.moment();
        let old = self.choice.clone();
        change(&mut self.choice);
        if self.choice != old || self.interrupted {
            self.start_again(context);
        }
    }

    fn start_again(&mut self, context: &mut Context) {
        let (show, jobs) = Show::new(&self.puzzle, &self.choice);
        (self.show, self.feeds) = (show, feeds(jobs, context));
        (self.interrupted, self.promised, self.rebased, self.revealed, self.recorder) = Default::default();
        self.side.clear();
        self.go_to_place();
    }

    fn go_to_place(&mut self) {
        self.transport.set_view(self.choice.subject != Subject::Logic);
        self.transport.seek(self.show.film_mut(), *self.choice.place());
    }

    fn take_in(&mut self, lane: usize, reply: Reply, context: &mut Context) {
        let output = match reply {
            Reply::Progress(_) => return,
            Reply::Part(output) => {
                self.feeds[lane].unanswered += 1;
                output
            }
            Reply::Done(output) => {
                self.feeds[lane].job = None;
                output
            }
            Reply::Lost => {
                (self.feeds[lane].job, self.interrupted) = (None, true);
                return self.transport.halt();
            }
        };
        match (&mut self.show, output) {
            (Show::Logic(logic), Output::Explain(steps)) => logic.append(steps),
            (show, Output::Search(events)) => {
                let search = &mut show.searches()[lane];
                search.append(&events);
                self.scores.note(self.choice.switches, search);
            }
            _ => {}
        }
        self.transport.catch_up(self.show.film_mut());
        if self.show.film().is_complete()
            && let Some(moment) = self.tour.as_mut().and_then(|place| place.take_cue(self.show.searches().first()?))
        {
            self.transport.show(self.show.film_mut(), moment);
        }
        // A link's moment is its board. If the techniques or the search have changed since, its number is another's.
        let promised = self.promised.take_if(|_| !self.transport.is_waiting());
        if let Some(board) = promised.filter(|board| board.all != self.show.film().board().all) {
            self.start_from(Some(board), context);
            self.rebased = true;
        }
        self.ask_for_more(context);
    }

    /// Lets the worker go on with each lane that has room for what it will send.
    fn ask_for_more(&mut self, context: &mut Context) {
        for (lane, feed) in self.feeds.iter_mut().enumerate().filter(|(_, feed)| feed.unanswered > 0) {
            let has_room = match self.show.searches().get_mut(lane) {
                Some(search) => search.make_room(),
                None => self.show.film_mut().make_room(),
            };
            if let Some(job) = feed.job.as_ref().filter(|_| has_room) {
                (0..std::mem::take(&mut feed.unanswered)).for_each(|_| context.more(job));
            }
        }
    }
}

fn feeds(jobs: Vec<Job>, context: &mut Context) -> Vec<Feed> {
    jobs.into_iter().map(|job| Feed { job: Some(context.start(job)), unanswered: 0 }).collect()
}
