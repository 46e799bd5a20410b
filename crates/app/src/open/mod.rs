//! Opening a puzzle from pasted text or a file. Nothing here touches the game until a text has been read.

#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use shima_core::formats::{self, Reading};
use shima_core::{Error, ErrorCode, Kind, Position};
use shima_scene::Board;

use crate::alerts::Topic;
use crate::dialog::Dialog;
use crate::words::open as words;
use crate::{App, Effect};

/// The most bytes that are put in the box. A browser takes seconds to lay out much more.
pub const BOX_LIMIT: usize = 200_000;

/// Something that was pasted, dropped or picked.
pub enum Incoming {
    Text(String),
    /// A file of this many bytes was not read: it is too large, or a folder, or gone.
    Unread(u64),
}

/// The state of the dialog.
#[derive(Default)]
pub struct Open {
    /// What the box started with. From then on the browser keeps its text.
    start: String,
    /// Counts the times that the box was refilled.
    refills: usize,
    /// The box's text, if it is one line.
    line: Option<String>,
    found: Found,
    /// Whether the user has asked to open the text, so that a fault in it is an error rather than a remark.
    tried: bool,
}

/// What the text holds.
#[derive(Default)]
enum Found {
    #[default]
    Nothing,
    Puzzle(Preview),
    /// A puzzle that names no game, as each game reads it.
    Either(Box<[(Kind, Result<Preview, Error>); 2]>),
    Fault(Error),
    UnreadableFile,
}

struct Preview {
    reading: Reading,
    picture: Rc<str>,
}

pub fn show(app: &mut App) {
    app.dismiss(Topic::Open);
    app.show_dialog(Dialog { closed: forget, ..Dialog::new(&words::TITLE, view::body) });
    app.effects.push(Effect::Focus(view::BOX));
}

fn forget(app: &mut App) {
    app.open = Open { refills: app.open.refills + 1, ..Open::default() };
}

/// Opens what has come in, or else shows it in the dialog with the question or the error.
pub fn receive(app: &mut App, incoming: Incoming) {
    show(app);
    match incoming {
        Incoming::Text(text) => {
            app.open.found = examine(app, &text);
            app.open.start = if text.len() <= BOX_LIMIT { text } else { String::new() };
        }
        Incoming::Unread(bytes) => {
            app.open.found = formats::check_length(bytes).map_or_else(Found::Fault, |()| Found::UnreadableFile);
        }
    }
    submit(app);
}

fn examine(app: &App, text: &str) -> Found {
    let preview = |kind| {
        formats::read(text, kind).map(|reading| {
            let marks = reading.progress.clone().unwrap_or_else(|| Position::start(&reading.puzzle));
            Preview { picture: Board::new(&reading.puzzle, &marks).scene().svg(app.palette()).into(), reading }
        })
    };
    match preview(None) {
        Ok(preview) => Found::Puzzle(preview),
        Err(error) if error.code() == ErrorCode::Ambiguous => {
            Found::Either(Box::new([Kind::Hashi, Kind::Nurikabe].map(|kind| (kind, preview(Some(kind))))))
        }
        Err(error) => Found::Fault(error),
    }
}

fn edit(app: &mut App, text: &str) {
    // Enter after a link opens it. In a grid it starts the next row.
    let is_link = |line: &&str| line.contains(['/', ':']) && !line.trim().contains(' ');
    let entered = app.open.line.as_deref().filter(is_link).is_some_and(|line| text.strip_suffix('\n') == Some(line));
    app.open.line = (!text.contains('\n')).then(|| text.to_owned());
    app.open.found = if text.trim().is_empty() { Found::Nothing } else { examine(app, text) };
    app.open.tried = false;
    if entered {
        submit(app);
    }
}

fn submit(app: &mut App) {
    app.open.tried = true;
    match &app.open.found {
        Found::Puzzle(preview) => {
            let reading = preview.reading.clone();
            accept(app, reading);
        }
        Found::Either(_) => app.effects.push(Effect::Focus(view::QUESTION)),
        _ => app.effects.push(Effect::Focus(view::BOX)),
    }
}

fn choose(app: &mut App, kind: Kind) {
    let Found::Either(options) = &app.open.found else { return };
    if let Some((_, Ok(preview))) = options.iter().find(|option| option.0 == kind) {
        let reading = preview.reading.clone();
        accept(app, reading);
    }
}

fn accept(app: &mut App, reading: Reading) {
    let name = crate::words::board_name(&reading.puzzle, app.language());
    app.open_reading(reading);
    app.announce(app.fill(words::Opened { name }));
}
