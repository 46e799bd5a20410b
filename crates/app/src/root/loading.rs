//! Starting before all the code has come.
//!
//! The build parts the page's code in two (`scripts/split.js`), and the first board waits only for what Play needs. The
//! rest begins at the other features, and at the functions of `later` and `dialog`, which are never inlined so that they
//! keep their names. Invariant: none of those is called before [`Event::Rest`], so whatever could lead there waits.

use shima_board::Input;
use shima_core::formats;

use super::event::Command;
use super::{App, Event, Message};
use crate::context::{Record, Topic};
use crate::{Entry, play, words};

impl App {
    /// Whether the page can open an entry of its history with Play alone.
    pub fn starts_in_play(Entry { fragment, state }: &Entry) -> bool {
        let is_plain = fragment.is_empty() || formats::read_share(fragment).is_some_and(|link| link.view.is_none());
        is_plain && Record(state.clone()).get("copy").is_none()
    }

    /// The events to handle now. Once one waits, so does all that the user does after it, unless the wait is
    /// known to be long.
    pub(super) fn admit(&mut self, event: Event) -> Vec<Event> {
        let Some(held) = &mut self.held else { return vec![event] };
        let is_users = matches!(event, Event::Control(_) | Event::Key(_) | Event::Input(_, Input::Contact(_)));
        match event {
            Event::Rest(true) => {
                self.context.alerts.dismiss(Topic::Loading);
                return self.held.take().unwrap_or_default();
            }
            Event::Rest(false) if held.is_empty() => {}
            Event::Rest(false) => self.context.alerts.add(Topic::Loading, words::REST_MISSING),
            _ if needs_rest(&event) || (is_users && !held.is_empty() && !self.context.alerts.has(Topic::Loading)) => {
                held.push(event)
            }
            _ => return vec![event],
        }
        Vec::new()
    }
}

fn needs_rest(event: &Event) -> bool {
    use Command::*;
    match event {
        Event::Control(Message::Play(message)) => matches!(message, play::Message::Ask(_)),
        Event::Control(Message::Page(command)) => {
            matches!(command, Step | Solve | Tab(_) | ShowOpen | ShowShare | ShowSettings)
        }
        Event::Control(_) | Event::Address(_) | Event::Incoming(_) | Event::BeforePrint => true,
        _ => false,
    }
}
