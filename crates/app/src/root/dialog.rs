//! The one modal dialog. Closing it drops its state, and so cancels its jobs.

use super::Message;
use super::event::Command;
use crate::book::Book;
use crate::calendar::Calendar;
use crate::context::Context;
use crate::course::Course;
use crate::new::Form;
use crate::open::Open;
use crate::outcome::Outcome;
use crate::recent::Recent;
use crate::settings::Preferences;
use crate::share::Share;
use crate::ui::{Node, el, icon_button, icons};
use crate::{manual, words};

pub enum Dialog {
    Book(Box<Book>),
    New(Form),
    Open(Open),
    Share(Box<Share>),
    Course(Course),
    Recent(Recent),
    Calendar(Calendar),
    Manual,
    Settings(Preferences),
}

impl Dialog {
    #[inline(never)] // See `loading`.
    pub(super) fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        match self {
            Self::Book(book) => book.hear(context),
            Self::New(form) => form.hear(context),
            Self::Share(share) => share.hear(context),
            Self::Open(open) => open.hear(context),
            Self::Calendar(_) | Self::Course(_) | Self::Manual | Self::Recent(_) | Self::Settings(_) => None,
        }
    }

    #[inline(never)]
    pub fn view(&self, context: &Context) -> Node<Message> {
        let (title, body) = match self {
            Self::Book(book) => (words::book::TITLE, book.view(context).map(Message::Book)),
            Self::New(form) => (words::new::TITLE, form.view(context).map(Message::New)),
            Self::Open(open) => (words::open::TITLE, open.view(context).map(Message::Open)),
            Self::Share(share) => (words::SHARE, share.view(context).map(Message::Share)),
            Self::Course(course) => (words::course::TITLE, course.view(context).map(Message::Outcome)),
            Self::Recent(recent) => (words::recent::TITLE, recent.view(context).map(Message::Recent)),
            Self::Calendar(calendar) => (words::calendar::TITLE, calendar.view(context).map(Message::Calendar)),
            Self::Manual => (words::manual::TITLE, manual::view(context).map(Message::Outcome)),
            Self::Settings(settings) => (words::SETTINGS, settings.view(context).map(Message::Settings)),
        };
        let close = || Message::Page(Command::CloseDialog);
        let head = el("div.dialog-head")
            .child(el("h2").id("dialog-title").text(context.say(&title)))
            .child(icon_button(icons::CLOSE, context.say(&words::CLOSE)).on_click(close()));
        el("dialog")
            .key(title.text(Default::default()))
            .attr("aria-labelledby", "dialog-title")
            .on("close", move |_| close())
            .child(head)
            .child(el("div.dialog-body").child(body))
    }
}
