//! The board with what stands right around it, and the lines that speak of it: the same in the page and in a guest.

use shima_board::{Viewport, Zoom};
use shima_core::formats::Credit;

use super::Message;
use super::event::Command;
use crate::context::Context;
use crate::mode::Mode;
use crate::ui::{self, canvas, el, icon_button, icons};
use crate::{Surface, words};

type Node = ui::Node<Message>;

pub struct Stage {
    pub heading: Option<Node>,
    /// What lies under the board's canvas, and over it.
    pub backdrop: Option<Node>,
    pub rulers: Option<Node>,
    pub side: Option<Node>,
    pub instructions: String,
    pub tools: Node,
    pub has_zoom: bool,
}

impl Stage {
    pub fn view(self, mode: &dyn Mode, context: &Context) -> Node {
        let board = canvas(Surface::Board)
            .id("board")
            .attr("tabindex", "0")
            .attr("role", "application")
            .attr(
                "aria-label",
                context.fill(words::Board { name: words::board_name(mode.puzzle(), context.language()) }),
            )
            .attr("aria-describedby", "instructions");
        let zoom = self.has_zoom.then(|| zoom_buttons(mode.viewport(Surface::Board), context).map(Message::Page));
        el("div.stage")
            .child(self.heading)
            .child(
                el("div.surfaces")
                    .child(el("div.board").child(self.backdrop).child(board).child(self.rulers))
                    .child(self.side.map(|side| el("div.side").child(side))),
            )
            .child(el("p").id("instructions").flag("hidden", true).text(self.instructions))
            .child(el("div.tools").child(self.tools).child(zoom))
    }
}

/// A puzzle's name, its author and its level, in one line.
pub fn credit(name: String, credit: &Credit, level: Option<&'static str>, context: &Context) -> Node {
    let byline = words::byline(credit, context.language());
    let line = el("p.credit").attr("title", format!("{name} {byline}")).child(el("bdi").text(name));
    line.child(el("span").text(byline)).child(level.map(|level| el("span.level").text(level)))
}

fn zoom_buttons(viewport: &Viewport, context: &Context) -> ui::Node<Command> {
    let zoomed = !viewport.is_fitted();
    let control = |icon, name, zoom| icon_button(icon, context.say(name)).on_click(Command::Zoom(zoom));
    el("div.zoom")
        .class_if("zoomed", zoomed)
        .child(control(icons::ZOOM_OUT, &words::ZOOM_OUT, Zoom::Out).class("zoom-out").enabled(zoomed).repeats())
        .child(control(icons::ZOOM_IN, &words::ZOOM_IN, Zoom::In).class("zoom-in").repeats())
        .child(control(icons::FIT, &words::FIT, Zoom::Fit).class("zoom-fit").enabled(zoomed))
}

/// The one line that says how things stand. It is not read out while it changes fast.
pub fn status(text: String, is_racing: bool) -> Node {
    let line = el("p.status").id("status").attr("role", "status");
    line.attr("aria-live", if is_racing { "off" } else { "polite" }).text(text)
}

/// What only a screen reader is told.
pub fn announcer(context: &Context) -> Node {
    el("div.unseen").id("announcer").attr("aria-live", "polite").text(context.announcement().to_owned())
}
