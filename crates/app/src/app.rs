//! The whole state of the page, and the one way in.

use shima_core::{Language, Message, Phrase};
use shima_scene::Palette;

use crate::alerts::Alerts;
use crate::course::Syllabus;
use crate::dialog::Dialog;
use crate::edit::Editor;
use crate::mode::Tab;
use crate::new::Form;
use crate::open::{self, Open};
use crate::play::Play;
use crate::print::Paper;
use crate::settings::{Settings, Theme};
use crate::share::{self, Share};
use crate::solve::Solution;
use crate::surface::Canvas;
use crate::watch::Watch;
use crate::within::Within;
use crate::worker::Worker;
use crate::{Effect, Event, Host, Key, System};

type Timer = (f64, Box<dyn FnOnce(&mut App)>);

/// The page. Each feature keeps its state in one field.
pub struct App {
    pub(crate) host: Box<dyn Host>,
    pub(crate) system: System,
    /// The time of the event in hand, in milliseconds.
    pub(crate) now: f64,
    pub(crate) visible: bool,
    pub(crate) effects: Vec<Effect>,
    timers: Vec<Timer>,
    animating: bool,
    pub(crate) announcement: String,
    pub(crate) alerts: Alerts,
    pub(crate) canvases: [Canvas; 2],
    pub(crate) dialog: Option<Dialog>,
    pub(crate) settings: Settings,
    /// Whether the panel is pulled up, on a phone.
    pub(crate) sheet_raised: bool,
    pub(crate) storage_failed: bool,
    pub(crate) tab: Tab,
    /// Whether the notice of a new version shows.
    pub(crate) update_ready: bool,
    pub(crate) worker: Worker,

    pub(crate) open: Open,
    pub(crate) paper: Paper,
    pub(crate) share: Option<Share>,
    pub(crate) editor: Editor,
    pub(crate) form: Form,
    pub(crate) play: Play,
    pub(crate) solution: Option<Solution>,
    pub(crate) syllabus: Syllabus,
    pub(crate) watch: Watch,
}

impl App {
    /// A page that waits for its first [`Event::Address`].
    pub fn new(host: Box<dyn Host>, system: System) -> Self {
        let mut app = Self {
            settings: Settings::load(&*host),
            now: host.now(),
            host,
            system,
            visible: true,
            effects: Vec::new(),
            timers: Vec::new(),
            animating: false,
            announcement: String::new(),
            alerts: Alerts::default(),
            canvases: Default::default(),
            dialog: None,
            sheet_raised: false,
            storage_failed: false,
            tab: Tab::Play,
            update_ready: false,
            worker: Worker::default(),

            open: Open::default(),
            paper: Paper::default(),
            share: None,
            editor: Editor::default(),
            form: Form::default(),
            play: Play::default(),
            solution: None,
            syllabus: Syllabus::default(),
            watch: Watch::default(),
        };
        app.start_worker();
        app
    }

    /// Takes in one event, and returns what the shell is to do about it.
    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        self.now = self.host.now();
        match event {
            Event::Address { fragment, state } => self.follow_address(&fragment, state.as_deref()),
            Event::Control(handler, value) => handler(self, &value),
            Event::Incoming(incoming) => open::receive(self, incoming),
            Event::Copied(taken) => share::copied(self, taken),
            Event::BeforePrint => self.prepare_paper(),
            Event::Key(key) => self.press(&key),
            Event::Pointer(surface, contact) => self.contact(surface, contact),
            Event::Wheel(surface, at, down) => self.wheel(surface, at, down),
            Event::Resize(surface, width, height) => self.viewport_mut(surface).resize(width, height),
            Event::Frame => self.animating = self.mode().frame(self),
            Event::Wake => self.wake(),
            Event::Visible(visible) => self.visible = visible,
            Event::System(system) => self.system = system,
            Event::UpdateReady => crate::update::ready(self),
            Event::Worker(message) => self.hear_worker(&message),
            Event::WorkerFailed => self.lose_worker(),
        }
        self.mind_clock();
        self.frame_surfaces();
        self.post_to_worker();
        std::mem::take(&mut self.effects)
    }

    /// Whether the last [`Event::Frame`] wants another.
    pub fn is_animating(&self) -> bool {
        self.animating
    }

    /// The colours of the canvases and of pictures in the view.
    pub fn palette(&self) -> &'static Palette {
        match (self.settings.theme, self.system.dark) {
            (Theme::Dark, _) | (Theme::System, true) => &Palette::DARK,
            _ => &Palette::LIGHT,
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system.language)
    }

    /// A phrase in the user's language.
    pub(crate) fn say(&self, phrase: &Phrase) -> &'static str {
        phrase.text(self.language())
    }

    /// Words that may have arguments, in the user's language.
    pub(crate) fn fill(&self, words: impl Into<Message>) -> String {
        words.into().text(self.language())
    }

    /// Tells a screen reader something that others can see on the board.
    pub(crate) fn announce(&mut self, text: String) {
        // The same words twice would not be read again.
        self.announcement = if text == self.announcement { text + "\u{a0}" } else { text };
    }

    /// How far a motion that began at `start` and lasts `millis` has got, from 0 to 1, easing out. With reduced
    /// motion it is always over.
    pub(crate) fn progress(&self, start: f64, millis: f64) -> f32 {
        let left = if self.system.reduced_motion { 0.0 } else { 1.0 - ((self.now - start) / millis).within(0.0, 1.0) };
        1.0 - (left * left) as f32
    }

    /// Does something later.
    pub(crate) fn after(&mut self, millis: u32, action: impl FnOnce(&mut Self) + 'static) {
        self.timers.push((self.now + f64::from(millis), Box::new(action)));
        self.effects.push(Effect::Wake(millis));
    }

    /// Each wake answers one timer. The browser's timers and its clock may disagree a little, so none is compared.
    fn wake(&mut self) {
        if let Some(first) = (0..self.timers.len()).min_by(|&a, &b| self.timers[a].0.total_cmp(&self.timers[b].0)) {
            self.timers.remove(first).1(self);
        }
    }

    fn press(&mut self, key: &Key) {
        if self.dialog.is_none() && (self.mode().key(self, key) || self.zoom_key(key)) {
            self.effects.push(Effect::KeyUsed);
        }
    }
}
