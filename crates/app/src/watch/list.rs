//! The list of steps. It holds only those around the current one, however many there are.

use super::transport::Transport;
use crate::ui::{Node, el};
use crate::{App, Effect};

/// The id of the row that is on the board.
pub const CURRENT: &str = "watch-current";

/// How many rows to list on each side of the current one.
pub fn reach(app: &App) -> usize {
    if app.watch.transport.is_racing() { 5 } else { 16 }
}

pub fn view(name: &'static str, items: impl IntoIterator<Item = Node>) -> Node {
    let list = el("ol.moments").attr("aria-label", name).children(items);
    list.on("arrow", |app, key| {
        app.watch.drive(if matches!(key, "ArrowDown" | "ArrowRight") { Transport::forward } else { Transport::back });
        app.effects.push(Effect::Focus(CURRENT));
    })
}

/// A row that goes to a moment.
pub fn moment(moment: u64, is_current: bool) -> Node {
    row(is_current, move |app| app.watch.drive(|transport, film| transport.show(film, moment)))
}

/// A row of the list. Only the current one is a stop of the Tab key, and the focus stays with it.
pub fn row(is_current: bool, action: impl Fn(&mut App) + 'static) -> Node {
    let row = el("button.moment").attr("type", "button").on_click(move |app| {
        action(app);
        app.effects.push(Effect::Focus(CURRENT));
    });
    if is_current { row.id(CURRENT).attr("aria-current", "step") } else { row.attr("tabindex", "-1") }
}
