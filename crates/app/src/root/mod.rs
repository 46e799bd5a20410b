//! The page: it holds the features, hands each event to the right one, and acts on their outcomes.

mod address;
mod caption;
mod coordinates;
mod dialog;
mod event;
mod guest;
mod later;
mod layout;
mod loading;
mod navigation;
mod notices;
mod program;
mod stage;
#[cfg(test)]
mod tests;

use shima_board::Viewport;
use shima_core::Puzzle;
use shima_core::formats::Credit;
use shima_scene::{Palette, Scene};

use self::address::Address;
use self::dialog::Dialog;
pub use self::event::{Event, Message};
pub use self::guest::{Guest, Order, Setup};
pub(crate) use self::navigation::Tab;
pub use self::program::{Document, Program};
use crate::coach::Coach;
use crate::context::{Alarm, Context, Record, Ticket};
use crate::days::Fetch;
use crate::edit::Editor;
use crate::finish::Finish;
use crate::games::Source;
use crate::mode::Mode;
use crate::outcome::Outcome;
use crate::play::Play;
use crate::review::Review;
use crate::solve::Solution;
use crate::transcribe::{self, Transcription};
use crate::ui::Node;
use crate::watch::{Bookmark, Watch};
use crate::{Effect, Entry, Host, Outgoing, Surface, System, play, profile, watch};

/// The mode that has the board. The game is always there, behind the others.
pub(crate) enum Front {
    Play,
    Solve(Box<Solution>),
    Watch(Box<Watch>),
    Edit(Box<Editor>),
    Transcribe(Box<Transcription>),
    Coach(Box<Coach>),
    Review(Box<Review>),
}

impl Front {
    /// Whether it is none of the tabs. It has an entry in the history, and closing it leads back to the game.
    fn is_aside(&self) -> bool {
        matches!(self, Self::Transcribe(_) | Self::Coach(_) | Self::Review(_))
    }
}

pub struct App {
    pub(crate) context: Context,
    pub(crate) play: Play,
    finish: Finish,
    pub(crate) front: Front,
    pub(crate) dialog: Option<Dialog>,
    /// The title and the author of the puzzle on the board.
    credit: Credit,
    /// Where Watch was left, and the editor as it was left.
    bookmark: Option<Bookmark>,
    editor: Option<Box<Editor>>,
    /// For each kind, the puzzle and the id of the game that this tab last left.
    left: Vec<(Puzzle, String)>,
    address: Address,
    /// The job that reads an address of another format, or a damaged one, and the state of its entry in the history.
    strange_address: Option<(Ticket, Record)>,
    /// What was said of the link or file that is open. It is said again after a reload, until it is dismissed.
    warnings: Vec<String>,
    /// What is printed, and whether the open dialog chose it: a phone asks again and again while its preview shows.
    pub(crate) paper: Option<Node<Outcome>>,
    paper_chosen: bool,
    lit: coordinates::Lit,
    visible: bool,
    animating: bool,
    /// Whether the panel is pulled up, on a phone.
    panel_raised: bool,
    /// Whether the notice of a new version shows.
    update_ready: bool,
    /// The day's puzzle that has been asked for, until it comes.
    awaited_day: Option<Fetch>,
    /// Whether the page was opened with no link, and still shows the game that it chose.
    is_first_screen: bool,
    /// Whether this tab has asked for storage that lasts, and whether the advice to install shows.
    has_asked_to_persist: bool,
    advises_installing: bool,
    /// Until the rest of the code has come: the events that wait for it.
    held: Option<Vec<Event>>,
}

impl App {
    /// The page at an entry of the browser's history.
    pub fn new(host: Box<dyn Host>, system: System, entry: Entry) -> Self {
        let mut context = Context::new(host, system);
        context.start_worker();
        let (dialog, bookmark, editor, left, address, warnings, paper, lit) = Default::default();
        let mut app = Self {
            play: Play::nothing(profile::of(profile::KINDS[0]).starter()),
            front: Front::Play,
            credit: Credit::default(),
            strange_address: None,
            paper_chosen: false,
            visible: true,
            animating: false,
            panel_raised: false,
            update_ready: false,
            finish: Finish::default(),
            awaited_day: None,
            is_first_screen: false,
            has_asked_to_persist: false,
            advises_installing: false,
            held: Some(Vec::new()),
            context,
            dialog,
            bookmark,
            editor,
            left,
            address,
            warnings,
            paper,
            lit,
        };
        let has_no_link = entry.fragment.is_empty();
        app.arrive(entry);
        app.is_first_screen = has_no_link;
        app
    }

    pub(crate) fn mode(&self) -> &dyn Mode {
        match &self.front {
            Front::Play => &self.play,
            Front::Solve(solution) => &**solution,
            Front::Watch(watch) => &**watch,
            Front::Edit(editor) => &**editor,
            Front::Transcribe(copy) => &**copy,
            Front::Coach(coach) => &**coach,
            Front::Review(review) => &**review,
        }
    }

    fn mode_mut(&mut self) -> (&mut dyn Mode, &mut Context) {
        let mode: &mut dyn Mode = match &mut self.front {
            Front::Play => &mut self.play,
            Front::Solve(solution) => &mut **solution,
            Front::Watch(watch) => &mut **watch,
            Front::Edit(editor) => &mut **editor,
            Front::Transcribe(copy) => &mut **copy,
            Front::Coach(coach) => &mut **coach,
            Front::Review(review) => &mut **review,
        };
        (mode, &mut self.context)
    }

    fn route(&mut self, event: Event) -> Option<Outcome> {
        let (mode, context) = self.mode_mut();
        match event {
            Event::Control(Message::Page(command)) => return self.obey(command),
            Event::Control(Message::Play(message)) => return self.tell_play(message),
            Event::Control(message) => return self.deliver(message),
            Event::Input(surface, input) => mode.input(surface, input, context),
            Event::Frame => self.animating = mode.frame(context),
            Event::Key(key) => {
                self.dialog.is_none().then_some(())?;
                let (mode, context) = self.mode_mut();
                let outcome = mode.key(&key, context).or_else(|| mode.pane().key(&key).then_some(Outcome::Handled));
                return outcome.inspect(|_| context.perform(Effect::KeyUsed));
            }
            Event::Address(entry) => self.arrive(entry),
            Event::Incoming(_) | Event::Copied(_) | Event::Pixels(_) | Event::BeforePrint | Event::Reader(_) => {
                return self.take_in(event);
            }
            Event::Wake(Alarm::Clock) => self.play.tick(),
            Event::Wake(Alarm::Address) => self.address.wake(),
            Event::Wake(Alarm::View) | Event::Stored | Event::Order(_) | Event::Rest(_) => {}
            Event::Visible(visible) => self.visible = visible,
            Event::System(system) => context.system = system,
            Event::Evictable => self.advises_installing |= self.context.is_first_time("installing"),
            Event::UpdateReady => {
                context.announce(notices::update_text(context).into());
                self.update_ready = true;
            }
            Event::Wake(Alarm::Worker) => return self.hear(Context::take_pulse),
            Event::Worker(message) => return self.hear(|context| context.hear_worker(&message)),
            Event::WorkerFailed => return self.hear(Context::lose_worker),
        }
        None
    }

    /// Lets the features take in what the worker's news means for their jobs.
    fn hear(&mut self, news: impl FnOnce(&mut Context)) -> Option<Outcome> {
        let (mode, context) = self.mode_mut();
        news(context);
        let outcome = mode.hear(context);
        self.follow_up(outcome);
        self.hear_of_address();
        if self.awaited_day.is_some() {
            self.look_for_day();
        }
        self.dialog.as_mut()?.hear(&mut self.context)
    }

    /// Takes up what other tabs have stored. A `thorough` look also finds new records, and new settings.
    fn follow_storage(&mut self, thorough: bool) {
        if thorough {
            self.context.write_unsaved();
            self.context.read_settings();
        }
        self.play.follow_storage(thorough, &mut self.context);
        match &mut self.front {
            Front::Edit(editor) => editor.follow_storage(thorough, &mut self.context),
            Front::Transcribe(copy) => copy.follow_storage(&self.context),
            _ => {}
        }
    }

    fn tell_play(&mut self, message: play::Message) -> Option<Outcome> {
        matches!(self.front, Front::Play).then(|| self.play.update(message, &mut self.context))?
    }

    fn obey(&mut self, command: event::Command) -> Option<Outcome> {
        use event::Command;
        match command {
            Command::Hint => {
                self.switch_to(Tab::Play);
                return self.tell_play(play::Message::Hint);
            }
            Command::Step => {
                self.switch_to(Tab::Watch);
                return self.deliver(Message::Watch(watch::Message::STEP));
            }
            Command::Solve => {
                self.switch_to(Tab::Play);
                self.enter(|app| {
                    Front::Solve(Box::new(Solution::new(app.play.puzzle(), app.play.marks(), &mut app.context)))
                });
            }
            Command::Tab(tab) => self.switch_to(tab),
            Command::Game(kind) if matches!(self.front, Front::Transcribe(_)) => {
                return self.deliver(Message::Transcribe(transcribe::Message::Game(kind)));
            }
            Command::Game(kind) if kind == self.mode().puzzle().kind() => {}
            Command::Game(kind) => {
                let left = self.left.iter().find(|(puzzle, _)| puzzle.kind() == kind).cloned();
                self.open_game(left.map_or(Source::Latest(Some(kind)), |(puzzle, id)| Source::Saved(puzzle, id)));
                self.address.push();
            }
            Command::Zoom(zoom) => self.mode_mut().0.pane().zoom(zoom),
            Command::Focus(id) => self.context.focus(id),
            Command::Hover(_) => {}
            Command::Light(cell) => self.mode_mut().0.pane().viewport.look_at(cell),
            Command::RaisePanel(raised) => self.panel_raised = raised,
            Command::ShowOpen => return self.show_open(None),
            Command::ShowShare => self.show_share(),
            Command::ShowSettings => self.show_dialog(Dialog::Settings(Default::default())),
            Command::CloseDialog => self.close_dialog(),
            Command::DismissAlerts => (self.context.alerts, self.warnings) = Default::default(),
            Command::DismissUpdate => self.update_ready = false,
            Command::DismissAdvice => self.advises_installing = false,
            Command::Reload => self.context.perform(Effect::Reload),
        }
        None
    }

    fn handle(&mut self, event: Event) {
        let is_glance = event.is_glance();
        let is_background = matches!(event, Event::Frame | Event::Worker(_) | Event::Pixels(_));
        // A tab that was asleep has missed what others stored, so it looks before it does anything.
        if !is_glance && !is_background {
            self.follow_storage(matches!(event, Event::Stored | Event::Visible(true)));
        }
        self.lit.follow(&event);
        let (is_gesture, depth) =
            (matches!(event, Event::Input(..) | Event::Key(_) | Event::Worker(_)), self.play.board().history().depth());
        let outcome = self.route(event);
        self.follow_up(outcome);
        if is_gesture
            && self.play.board().history().depth() > depth
            && !std::mem::replace(&mut self.has_asked_to_persist, true)
        {
            self.context.perform(Effect::Send(Outgoing::Persist));
        }
        if !is_glance {
            self.finish.follow(self.play.details(), self.play.board(), &mut self.context);
            self.play.set_level(self.finish.level);
        }
        if let Front::Edit(editor) = &self.front {
            self.credit.clone_from(editor.credit());
        }
        let is_played = self.visible && matches!(self.front, Front::Play) && self.dialog.is_none();
        self.play.mind_clock(is_played, &mut self.context);
        if !is_glance {
            self.show_address(is_background);
        }
    }

    fn follow_up(&mut self, outcome: Option<Outcome>) {
        if let Some(outcome) = outcome.filter(|outcome| !matches!(outcome, Outcome::Handled)) {
            self.act(outcome);
        }
    }
}

impl Program for App {
    fn update(&mut self, event: Event) -> Vec<Effect> {
        self.context.now = self.context.host.now();
        self.admit(event).into_iter().for_each(|event| self.handle(event));
        self.context.take_effects()
    }

    fn is_animating(&self) -> bool {
        self.animating
    }

    fn palette(&self) -> &'static Palette {
        self.context.palette()
    }

    fn picture(&self, surface: Surface) -> Scene {
        let mut scene = self.mode().scene(surface, &self.context);
        if surface == Surface::Board {
            self.lit.paint(&mut scene);
        }
        scene
    }

    fn viewport(&self, surface: Surface) -> &Viewport {
        self.mode().viewport(surface)
    }

    fn view(&self) -> Node<Message> {
        self.page()
    }

    fn document(&self) -> Document {
        Document::new(self.mode().puzzle(), &self.credit, &self.context)
    }
}
