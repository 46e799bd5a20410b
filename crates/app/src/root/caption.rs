//! What stands above the board: the line of welcome on the first screen, and the game's name beside Today.

use super::{App, Front, Message, stage};
use crate::names;
use crate::outcome::Outcome;
use crate::ui::{Node, button, el, icon_button, icons};
use crate::words;

impl App {
    pub(super) fn welcome(&self) -> Option<Node<Message>> {
        let (context, kind) = (&self.context, self.play.board().puzzle().kind());
        let link = |name, outcome| button(context.say(name)).class("link").on_click(Message::Outcome(outcome));
        self.is_first_screen.then(|| {
            let links = [
                link(&words::course::TITLE, Outcome::ShowCourse(kind)),
                link(&words::manual::TITLE, Outcome::ShowManual),
            ];
            el("div.welcome").child(el("p").text(context.say(&words::ABOUT))).child(el("div").children(links))
        })
    }

    /// The line has its height from the start, so the board does not move when the level comes.
    pub(super) fn caption(&self) -> Option<Node<Message>> {
        let (context, puzzle) = (&self.context, self.mode().puzzle());
        let game = match self.front {
            Front::Transcribe(_) | Front::Coach(_) => return None,
            Front::Edit(_) => None,
            _ => Some(&self.finish),
        };
        let name = names::name(puzzle, &self.credit, game.and_then(|game| game.occasion.as_ref()), context.language());
        let level = game.and_then(|game| game.level).map(|level| context.say(words::level(level)));
        let today = button(context.say(&words::TODAY)).class("quiet").on_click(Outcome::PlayDay(puzzle.kind(), None));
        let calendar = icon_button(icons::CALENDAR, context.say(&words::CALENDAR)).on_click(Outcome::ShowCalendar);
        let days = el("div.today").child(today).child(calendar).map(Message::Outcome);
        Some(el("div.masthead").child(stage::credit(name, &self.credit, level, context)).child(days))
    }
}
