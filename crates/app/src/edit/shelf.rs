//! The saved drafts.

use std::cell::OnceCell;
use std::rc::Rc;

use shima_core::{Position, Puzzle};
use shima_scene::Palette;

use super::draft::Draft;
use super::words;
use crate::ui::{Node, button, el, icon_button, icons, picture, thumbnail};
use crate::{App, Effect};

/// The version is part of the key, so another version's record is never overwritten.
const PREFIX: &str = "shima.draft.1.";

/// Where the draft in hand is stored.
#[derive(Default)]
pub struct Slot {
    key: String,
    /// What this tab last read or wrote there.
    record: String,
}

/// A stored draft, as the list shows it.
struct Entry {
    key: String,
    saved: u64,
    puzzle: Puzzle,
    /// Light and dark.
    thumbnails: [OnceCell<Rc<str>>; 2],
}

#[derive(Default)]
pub struct Shelf {
    /// The latest first. A record that cannot be read is left out, and left alone.
    entries: Vec<Entry>,
    /// The last record deleted, which can be restored.
    deleted: Option<Slot>,
}

impl App {
    pub(super) fn read_shelf(&mut self) {
        let mut entries: Vec<Entry> = Vec::new();
        for key in self.host.keys(PREFIX) {
            if let Some((draft, saved)) = self.host.load(&key).and_then(|record| Draft::read(&record)) {
                let entry = Entry { key, saved, puzzle: draft.puzzle().clone(), thumbnails: Default::default() };
                entries.insert(entries.partition_point(|other| other.saved > saved), entry);
            }
        }
        self.editor.shelf.entries = entries;
    }

    /// Takes up the latest stored draft that is now this puzzle, or else starts one.
    pub(super) fn take_up(&mut self, puzzle: Puzzle) {
        let entry = self.editor.shelf.entries.iter().find(|entry| entry.puzzle == puzzle);
        let stored = entry.and_then(|entry| self.load_draft(&entry.key));
        let (draft, slot) = stored.unwrap_or_else(|| (Draft::new(puzzle), Slot::default()));
        self.editor.begin(draft, slot);
    }

    fn load_draft(&self, key: &str) -> Option<(Draft, Slot)> {
        let record = self.host.load(key)?;
        Some((Draft::read(&record)?.0, Slot { key: key.to_owned(), record }))
    }

    /// If another tab has changed the record meanwhile, this tab's draft becomes one of its own.
    pub(super) fn save_draft(&mut self) {
        let slot = &self.editor.slot;
        let key = match self.host.load(&slot.key) {
            Some(record) if record == slot.record => slot.key.clone(),
            _ => format!("{PREFIX}{}", self.host.random()),
        };
        let record = self.editor.draft.record(self.host.epoch());
        if self.store(&key, &record) {
            self.editor.slot = Slot { key, record };
        }
    }

    fn open_draft(&mut self, key: &str) {
        if let Some((draft, slot)) = self.load_draft(key) {
            self.editor.begin(draft, slot);
            self.show_draft();
        }
        self.read_shelf();
    }

    fn delete_draft(&mut self, key: &str) {
        self.editor.shelf.deleted = self.host.load(key).map(|record| Slot { key: key.to_owned(), record });
        self.host.remove(key);
        self.read_shelf();
        self.effects.push(Effect::Focus("restore-draft"));
    }

    fn restore_draft(&mut self) {
        if let Some(slot) = self.editor.shelf.deleted.take() {
            self.store(&slot.key, &slot.record);
        }
        self.read_shelf();
        self.effects.push(Effect::Focus("panel"));
    }
}

/// The drafts other than the one in hand.
pub fn view(app: &App) -> Node {
    let shelf = &app.editor.shelf;
    let others = shelf.entries.iter().filter(|entry| entry.key != app.editor.slot.key);
    let restore = || button(app.say(&words::RESTORE)).id("restore-draft").on_click(App::restore_draft);
    el("div.stack")
        .child(el("p.note").text(app.say(&words::SAVED_HERE)))
        .child(el("ul.recent").children(others.map(|entry| row(app, entry))))
        .child(shelf.deleted.is_some().then(restore))
}

fn row(app: &App, entry: &Entry) -> Node {
    let puzzle = &entry.puzzle;
    let thumbnail = entry.thumbnails[usize::from(*app.palette() == Palette::DARK)]
        .get_or_init(|| thumbnail(puzzle, &Position::start(puzzle), app.palette()));
    let (opened, deleted) = (entry.key.clone(), entry.key.clone());
    let open = el("button.quiet")
        .attr("type", "button")
        .child(picture(Rc::clone(thumbnail), None))
        .child(el("span.title").text(crate::words::board_name(puzzle, app.language())))
        .on_click(move |app| app.open_draft(&opened));
    let delete =
        icon_button(icons::TRASH, app.say(&words::DELETE_DRAFT)).on_click(move |app| app.delete_draft(&deleted));
    el("li").child(open).child(delete)
}
