//! The list of steps. It holds only those around the current one, however many there are.

use shima_core::Phrase;

use super::transport::Transport;
use super::{Message, Node, Watch, words};
use crate::context::Context;
use crate::ui::el;

/// The id of the row that is on the board.
pub const CURRENT: &str = "watch-current";

/// How many rows to list on each side of the current one.
pub fn reach(watch: &Watch) -> usize {
    if watch.is_racing() { 5 } else { 16 }
}

/// `beyond` has the moments just before and after the items, where the list goes on.
pub fn view(name: &Phrase, items: impl IntoIterator<Item = Node>, beyond: [Option<u64>; 2], context: &Context) -> Node {
    let more = |beyond: Option<u64>, name| {
        let row = moment(beyond?, false).child(el("span.number")).child(el("span").text(context.say(name)));
        Some(el("li.ahead").child(row))
    };
    let list = el("ol.moments").attr("aria-label", context.say(name));
    let list = list.child(more(beyond[0], &words::EARLIER)).children(items).child(more(beyond[1], &words::LATER));
    list.on("arrow", |key| {
        Message::DriveList(if matches!(key, "ArrowDown" | "ArrowRight") { Transport::forward } else { Transport::back })
    })
}

/// A row that goes to a moment.
pub fn moment(moment: u64, is_current: bool) -> Node {
    row(is_current, Message::Show(moment, true))
}

/// A row of the list. Only the current one is a stop of the Tab key, and the focus stays with it.
pub fn row(is_current: bool, message: Message) -> Node {
    let row = el("button.moment").attr("type", "button").on_click(message);
    if is_current { row.id(CURRENT).attr("aria-current", "step") } else { row.attr("tabindex", "-1") }
}
