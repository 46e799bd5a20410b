//! What every feature may use: the time, the user's language and settings, storage, the worker, and effects.

mod alerts;
mod effect;
mod host;
mod record;
mod settings;
mod storage;
mod worker;

pub use alerts::{Alerts, Topic};
pub use effect::{Alarm, Effect, Entry, Outgoing, Picker, Standing, Travel};
pub use host::{Host, StorageError, System};
pub use record::Record;
pub use settings::{KEY as SETTINGS_KEY, Settings, Switch, Theme};
use shima_board::{Helps, Look};
use shima_core::{Language, Message, Phrase};
use shima_scene::Palette;
pub use worker::{Reply, Ticket};

pub struct Context {
    pub host: Box<dyn Host>,
    pub system: System,
    /// The time of the event in hand, in milliseconds.
    pub now: f64,
    pub alerts: Alerts,
    settings: Settings,
    storage: storage::Storage,
    worker: worker::Worker,
    announcement: String,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(host: Box<dyn Host>, system: System) -> Self {
        let (alerts, settings, storage, worker, announcement, effects) = Default::default();
        let mut context =
            Self { now: host.now(), host, system, alerts, settings, storage, worker, announcement, effects };
        context.read_settings();
        context
    }

    /// The colours of the canvases and of pictures in the view.
    pub fn palette(&self) -> &'static Palette {
        match (self.settings.theme, self.system.dark) {
            (Theme::Dark, _) | (Theme::System, true) => &Palette::DARK,
            _ => &Palette::LIGHT,
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system.language)
    }

    /// The address that opens a link. A query is whatever tracking brought this visitor here, and is not passed on.
    pub fn address_of(&self, link: &str) -> String {
        format!("{}#{link}", self.host.address().split('?').next().unwrap_or_default())
    }

    pub fn today(&self) -> chrono::NaiveDate {
        self.host.date(self.host.epoch())
    }

    /// How a board is shown now.
    pub fn look(&self) -> Look {
        let [errors, dim, tint, counts, possible] =
            [Switch::Errors, Switch::Dim, Switch::Tint, Switch::Counts, Switch::Possible]
                .map(|of| self.settings.is_on(of));
        let (now, reduced_motion, helps) =
            (self.now, self.system.reduced_motion, Helps { errors, dim, tint, counts, possible });
        Look { now, reduced_motion, language: self.language(), helps, pointed: Vec::new() }
    }

    /// A phrase in the user's language.
    pub fn say(&self, phrase: &Phrase) -> &'static str {
        phrase.text(self.language())
    }

    /// Words that may have arguments, in the user's language.
    pub fn fill(&self, words: impl Into<Message>) -> String {
        words.into().text(self.language())
    }

    /// Tells a screen reader something that others can see on the board.
    pub fn announce(&mut self, text: String) {
        // The same words twice would not be read again.
        self.announcement = if text == self.announcement { text + "\u{a0}" } else { text };
    }

    pub fn announcement(&self) -> &str {
        &self.announcement
    }

    pub fn perform(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn focus(&mut self, id: &'static str) {
        self.perform(Effect::Focus(id));
    }

    /// Scrolls the panel back to its status line.
    pub fn reveal_status(&mut self) {
        self.perform(Effect::Reveal("status"));
    }

    /// Ends an event, and returns what the shell is to do about it.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.post_to_worker();
        std::mem::take(&mut self.effects)
    }
}
