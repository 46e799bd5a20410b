//! The editor's controls.

use super::{Editor, Message, findings, idea, painting, words};
use crate::context::Context;
use crate::mode::Parts;
use crate::profile;
use crate::ui::icons::{self, Icon};
use crate::ui::{el, fold, icon_button, labelled_button, text_field};
use crate::words::clues::{KEYBOARD, MOUSE};

const BRUSH: Icon = Icon("M20 4c-4 2-8 6-10 9l2 2c3-2 6.5-6.5 8-11zM9 15c-3 0-2 4-5 4.5 4 1.5 7 0 7-2.5");

impl Editor {
    pub fn view(&self, context: &Context) -> Parts<Message> {
        if let Some(painting) = &self.painting {
            return self.painting_view(painting, context);
        }
        let help = [&MOUSE, &KEYBOARD].map(|text| el("p").text(context.say(text)));
        let [paint, _] = &profile::of(self.board.puzzle().kind()).painting;
        let paint = labelled_button(BRUSH, context.say(paint)).id("paint").enabled(self.is_designable());
        let name = text_field(&self.brief.name, |name| Message::Idea(idea::Message::Name(name)))
            .attr("aria-label", context.say(&words::NAME))
            .attr("placeholder", context.say(&words::NAME));
        let bind = icon_button(icons::BOOK, context.say(&crate::words::book::ADD)).enabled(!self.board.is_blank());
        let own = el("div.draft")
            .child(paint.on_click(Message::Painting(painting::Message::Begin)))
            .child(name)
            .child(bind.on_click(Message::AddToBook));
        let panel = el("div")
            .child(findings::view(self, context))
            .child(own)
            .child(fold(context.say(&words::IDEA), false, self.idea_view(context).map(Message::Idea)))
            .child(fold(context.say(&words::BOARD), true, self.board.reshaper(context).map(Message::Clues)))
            .child(fold(context.say(&words::DRAFTS), false, self.other_drafts(context).map(Message::Shelf)))
            .child(fold(context.say(&words::HELP), false, el("div.stack.note").children(help)));
        let status = self.proposal_status(context).unwrap_or_else(|| findings::status(self, context));
        let tools = self.board.keypad(context, self.board.draft().can_travel()).map(Message::Clues);
        Parts { status, stepper: None, panel, tools, side: None, instructions: context.fill(KEYBOARD) }
    }
}
