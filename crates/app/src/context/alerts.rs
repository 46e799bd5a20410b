//! Messages about what went wrong. They stand above the board until they are dismissed, or no longer true.

use shima_core::Message;

/// The most messages that show at once.
const MOST: usize = 3;

/// What a message is about, so that it can be taken down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Open,
    Storage,
    /// Work that had to be kept as a copy.
    Copy,
    Worker,
    /// The rest of the page's code.
    Loading,
}

#[derive(Default)]
pub struct Alerts(Vec<(Topic, Message)>);

impl Alerts {
    pub fn add(&mut self, topic: Topic, words: impl Into<Message>) {
        let alert = (topic, words.into());
        self.0.retain(|other| *other != alert);
        self.0.push(alert);
        if self.0.len() > MOST {
            self.0.remove(0);
        }
    }

    pub fn dismiss(&mut self, topic: Topic) {
        self.0.retain(|alert| alert.0 != topic);
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.0.iter().any(|alert| alert.0 == topic)
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.0.iter().map(|(_, message)| message)
    }
}
