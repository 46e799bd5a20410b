//! Sharing the puzzle on the board: as a link, a file or a printed page.

mod export;
mod qr;
#[cfg(test)]
mod tests;
mod view;

use shima_core::formats::{self, View};
use shima_core::{Error, Phrase, Position, Puzzle};
use shima_jobs::JobId;

use crate::dialog::Dialog;
use crate::words::share as words;
use crate::{App, Effect, Outgoing};
use qr::Qr;

/// How long "Copied" shows, in milliseconds.
const COPIED: u32 = 2500;

/// How much of what is on the board is shared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Extent {
    Puzzle,
    Progress,
    Moment,
}

/// The state of the dialog. It keeps the board as it was when the dialog opened, though an animation may run on.
pub struct Share {
    puzzle: Puzzle,
    marks: Option<Position>,
    /// The view, and the marks that it started from.
    moment: Option<(View, Option<Position>)>,
    tatham: Result<String, Error>,
    extent: Extent,
    link: String,
    puzzlink: String,
    qr: Option<Qr>,
    copy: Option<Copying>,
    solution: Solution,
}

/// The last thing that was copied.
struct Copying {
    /// The button that was pressed.
    source: &'static Phrase,
    text: String,
    /// Whether the browser took it, once it has said.
    taken: Option<bool>,
    at: f64,
}

/// The search for a solution to print.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Solution {
    Idle,
    Sought(JobId),
    Absent,
}

impl Share {
    /// The marks that go with the puzzle.
    fn shared_marks(&self) -> Option<&Position> {
        match self.extent {
            Extent::Puzzle => None,
            Extent::Progress => self.marks.as_ref(),
            Extent::Moment => self.moment.as_ref()?.1.as_ref(),
        }
    }

    fn shared_view(&self) -> Option<View> {
        self.moment.as_ref().filter(|_| self.extent == Extent::Moment).map(|moment| moment.0)
    }
}

pub fn show(app: &mut App) {
    app.show_dialog(Dialog { closed, ..Dialog::new(&crate::words::SHARE, view::body) });
    let mode = app.mode();
    let (puzzle, view) = (mode.puzzle(app), mode.moment(app));
    app.share = Some(Share {
        tatham: formats::write_tatham(&puzzle),
        puzzle,
        marks: app.marks().cloned(),
        moment: view.map(|view| (view, app.watch.marks().cloned())),
        extent: Extent::Puzzle,
        link: String::new(),
        puzzlink: String::new(),
        qr: None,
        copy: None,
        solution: Solution::Idle,
    });
    set_extent(app, if view.is_some_and(|view| view != View::Edit) { Extent::Moment } else { Extent::Puzzle });
}

fn closed(app: &mut App) {
    export::stop_search(app);
    app.share = None;
}

fn set_extent(app: &mut App, extent: Extent) {
    let address = app.host.address();
    let Some(share) = &mut app.share else { return };
    share.extent = extent;
    let (puzzle, marks) = (&share.puzzle, share.shared_marks());
    // A query is whatever tracking brought this visitor here, and is not passed on.
    let address = address.split('?').next().unwrap_or_default();
    let link = format!("{address}#{}", formats::write_share(puzzle, marks, share.shared_view()));
    share.puzzlink = match marks {
        Some(marks) => formats::write_puzzlink_state(puzzle, marks),
        None => formats::write_puzzlink(puzzle),
    };
    (share.qr, share.link, share.copy) = (Qr::new(&link), link, None);
}

fn copy(app: &mut App, source: &'static Phrase, text: fn(&Share) -> String) {
    let Some(share) = &mut app.share else { return };
    let text = text(share);
    app.effects.push(Effect::Send(Outgoing::Copy(text.clone())));
    share.copy = Some(Copying { source, text, taken: None, at: app.now });
}

/// The browser has answered a request to copy.
pub fn copied(app: &mut App, taken: bool) {
    let Some(copy) = app.share.as_mut().and_then(|share| share.copy.as_mut()) else { return };
    copy.taken = Some(taken);
    let at = copy.at;
    if taken {
        app.after(COPIED, move |app| _ = app.share.as_mut().map(|share| share.copy.take_if(|copy| copy.at == at)));
    } else {
        app.effects.push(Effect::Send(Outgoing::Select(view::BY_HAND)));
    }
}

fn send(app: &mut App) {
    let Some(share) = &app.share else { return };
    let title = crate::words::board_name(&share.puzzle, app.language());
    app.effects.push(Effect::Send(Outgoing::ShareSheet { title, link: share.link.clone() }));
}
