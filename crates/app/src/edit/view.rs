//! The editor's controls.

use super::{Editor, Message, findings, words};
use crate::context::Context;
use crate::mode::Parts;
use crate::ui::{el, fold};
use crate::words::clues::{KEYBOARD, MOUSE};

impl Editor {
    pub fn view(&self, context: &Context) -> Parts<Message> {
        let help = [&MOUSE, &KEYBOARD].map(|text| el("p").text(context.say(text)));
        let panel = el("div")
            .child(findings::view(self, context))
            .child(fold(context.say(&words::BOARD), true, self.board.reshaper(context).map(Message::Clues)))
            .child(fold(context.say(&words::DRAFTS), false, self.other_drafts(context).map(Message::Shelf)))
            .child(fold(context.say(&words::HELP), false, el("div.stack.note").children(help)));
        let (status, instructions) = (findings::status(self, context), context.fill(KEYBOARD));
        let tools = self.board.keypad(context, self.board.draft().can_travel()).map(Message::Clues);
        Parts { status, stepper: None, panel, tools, side: None, instructions }
    }
}
