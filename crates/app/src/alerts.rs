//! Messages about what went wrong. They stand above the board until they are dismissed.

use shima_core::Message;

use crate::ui::{Node, el, icon, icon_button, icons};
use crate::{App, words};

/// The most messages that show at once.
const MOST: usize = 3;

/// What a message is about, so that it can be taken down when it is no longer true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Open,
    Storage,
    Worker,
}

#[derive(PartialEq)]
struct Alert {
    topic: Topic,
    message: Message,
}

#[derive(Default)]
pub struct Alerts(Vec<Alert>);

impl App {
    pub(crate) fn alert(&mut self, topic: Topic, words: impl Into<Message>) {
        self.alerts.add(Alert { topic, message: words.into() });
    }

    pub(crate) fn dismiss(&mut self, topic: Topic) {
        self.alerts.0.retain(|alert| alert.topic != topic);
    }

    /// Stores a record, and says so if it cannot be stored. Returns whether it was.
    pub(crate) fn store(&mut self, key: &str, text: &str) -> bool {
        let stored = self.host.save(key, text).is_ok();
        // Once is enough: every move would say it again.
        if !stored && !std::mem::replace(&mut self.storage_failed, true) {
            self.alert(Topic::Storage, words::STORAGE_FAILED);
        }
        stored
    }
}

impl Alerts {
    fn add(&mut self, alert: Alert) {
        self.0.retain(|other| *other != alert);
        self.0.push(alert);
        if self.0.len() > MOST {
            self.0.remove(0);
        }
    }
}

pub fn view(app: &App) -> Option<Node> {
    let lines = app.alerts.0.iter().map(|alert| el("p").text(alert.message.text(app.language())));
    (!app.alerts.0.is_empty()).then(|| {
        el("div.alerts")
            .child(icon(icons::WARNING))
            .child(el("div").attr("role", "alert").children(lines))
            .child(icon_button(icons::CLOSE, app.say(&words::DISMISS)).on_click(|app| app.alerts.0.clear()))
    })
}
