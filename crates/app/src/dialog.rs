//! The one modal dialog.

use shima_core::Phrase;

use crate::ui::{Node, el, icon_button, icons};
use crate::{App, words};

/// A dialog. Its state is a field of [`App`].
#[derive(Clone, Copy)]
pub struct Dialog {
    pub title: &'static Phrase,
    pub body: fn(&App) -> Node,
    /// Called however the dialog closes: cancel its jobs.
    pub closed: fn(&mut App),
}

impl Dialog {
    pub const fn new(title: &'static Phrase, body: fn(&App) -> Node) -> Self {
        Self { title, body, closed: |_| {} }
    }
}

impl App {
    pub(crate) fn show_dialog(&mut self, dialog: Dialog) {
        self.close_dialog();
        self.dialog = Some(dialog);
    }

    pub(crate) fn close_dialog(&mut self) {
        if let Some(dialog) = self.dialog.take() {
            self.paper.chosen = false;
            (dialog.closed)(self);
        }
    }
}

pub fn view(app: &App) -> Option<Node> {
    let dialog = app.dialog?;
    let head = el("div.dialog-head")
        .child(el("h2").id("dialog-title").text(app.say(dialog.title)))
        .child(icon_button(icons::CLOSE, app.say(&words::CLOSE)).on_click(App::close_dialog));
    Some(
        el("dialog")
            .key(dialog.title.text(Default::default()))
            .attr("aria-labelledby", "dialog-title")
            .on("close", |app, _| app.close_dialog())
            .child(head)
            .child(el("div.dialog-body").child((dialog.body)(app))),
    )
}
