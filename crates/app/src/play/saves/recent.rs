//! The dialog of recent games.

use std::rc::Rc;

use shima_core::{Puzzle, check};

use super::record::Record;
use super::{PREFIX, Source, key};
use crate::App;
use crate::dialog::Dialog;
use crate::play::clock;
use crate::ui::{Node, button, el, icon, icon_button, icons, picture, thumbnail};
use crate::words::recent as words;

/// How many games are added to the list at a time.
const PAGE: usize = 12;

#[derive(Default)]
pub struct Recent {
    entries: Vec<Entry>,
    /// The records that are not listed yet, the next one last.
    rest: Vec<Record>,
    unreadable: usize,
}

struct Entry {
    record: Record,
    puzzle: Puzzle,
    thumbnail: Rc<str>,
    millis: f64,
    solved: bool,
    deleted: bool,
}

pub fn show_recent(app: &mut App) {
    app.stop_clock();
    app.show_dialog(Dialog {
        closed: |app| app.play.shelf.recent = Recent::default(),
        ..Dialog::new(&words::TITLE, body)
    });
    let mut rest = app.records();
    rest.reverse();
    let unreadable = app.host.keys(PREFIX).len().saturating_sub(rest.len());
    app.play.shelf.recent = Recent { entries: Vec::new(), rest, unreadable };
    list_more(app);
}

fn list_more(app: &mut App) {
    let (palette, recent) = (app.palette(), &mut app.play.shelf.recent);
    for record in std::iter::from_fn(|| recent.rest.pop()).take(PAGE) {
        let Some(game) = record.game() else {
            recent.unreadable += 1;
            continue;
        };
        let position = game.history.marks().position(&game.puzzle);
        let thumbnail = thumbnail(&game.puzzle, &position, palette);
        let solved = check::is_solution(&game.puzzle, &position);
        recent.entries.push(Entry {
            record,
            puzzle: game.puzzle,
            thumbnail,
            millis: game.millis,
            solved,
            deleted: false,
        });
    }
}

/// Deletes a game, or puts it back.
fn toggle_deleted(app: &mut App, index: usize) {
    let Some(Entry { record, deleted, .. }) = app.play.shelf.recent.entries.get(index) else { return };
    let (id, text, deleted) = (record.id.clone(), record.text.clone(), *deleted);
    if deleted && !app.store(&key(&id), &text) {
        return;
    }
    if !deleted {
        app.host.remove(&key(&id));
        app.play.shelf.left.retain(|game| game.id != id);
    }
    app.play.shelf.recent.entries[index].deleted = !deleted;
}

fn body(app: &App) -> Node {
    let recent = &app.play.shelf.recent;
    let entries = recent.entries.iter().enumerate().map(|(index, entry)| item(app, index, entry));
    let note = |text: String| el("p.note").text(text);
    el("div.stack")
        .child(if recent.entries.is_empty() {
            note(app.say(&words::NONE).into())
        } else {
            el("ul.recent").children(entries)
        })
        .child((!recent.rest.is_empty()).then(|| button(app.say(&words::MORE)).on_click(list_more)))
        .child((recent.unreadable > 0).then(|| note(app.fill(words::Unreadable { count: recent.unreadable }))))
}

fn item(app: &App, index: usize, entry: &Entry) -> Node {
    let Entry { record, puzzle, .. } = entry;
    let name = format!("{} {}×{}", app.say(crate::words::game(puzzle.kind())), puzzle.width(), puzzle.height());
    let time = clock::format(entry.millis);
    let state = if entry.solved { app.fill(words::Finished { time }) } else { app.fill(words::Unfinished { time }) };
    let lines = el("span.lines")
        .child(el("span.title").child(el("span").text(name)).child(entry.solved.then(|| icon(icons::TICK))))
        .child(el("span.note").text(state))
        .child(el("span.note").text(age(app, record)))
        .child(record.is_shared().then(|| el("span.note").text(app.say(&words::SHARED))));
    let (puzzle, id) = (puzzle.clone(), record.id.clone());
    let is_open = id == app.play.game.id;
    let open = el("button.quiet")
        .attr("type", "button")
        .attr("aria-current", if is_open { "true" } else { "false" })
        .enabled(!entry.deleted)
        .child(picture(Rc::clone(&entry.thumbnail), None))
        .child(lines)
        .on_click(move |app| app.open_game(Source::Saved(puzzle.clone(), id.clone()), None, true));
    let (symbol, action) = if entry.deleted { (icons::UNDO, &words::RESTORE) } else { (icons::TRASH, &words::DELETE) };
    // The open game would only be saved again.
    let delete = icon_button(symbol, app.say(action)).enabled(!is_open).on_click(move |app| toggle_deleted(app, index));
    el("li").child(open).child(delete)
}

fn age(app: &App, record: &Record) -> String {
    match app.host.epoch().saturating_sub(record.played()) / 60 {
        0..2 => app.say(&words::JUST_NOW).to_owned(),
        minutes @ 2..120 => app.fill(words::MinutesAgo { minutes }),
        minutes @ 120..2880 => app.fill(words::HoursAgo { hours: minutes / 60 }),
        minutes => app.fill(words::DaysAgo { days: minutes / 1440 }),
    }
}
